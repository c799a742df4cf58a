package org.nimscope.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.router.SiteSettings;
import org.nimscope.rules.BadInputException;

class SiteFolderTest {
    private static final Site SITE = Site.alone(SiteSettings.USUAL);
    private static final FileTime LONG_AGO = FileTime.fromMillis(1_000_000_000_000L);

    @TempDir
    Path folder;

    @Test
    void writesThePagesAndOneSmallFile() throws IOException {
        Path deep = folder.resolve("school/nim");
        SiteFolder.write(SITE, deep);
        for (String page : List.of("index.html", "whirlwind.html", "focal.html")) {
            assertThat(deep.resolve(page)).content().contains("<html");
        }
        assertThat(Files.size(deep.resolve("nimscope.html"))).isLessThan(2_000_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"index.html", "nimscope.html", "js", Site.MANIFEST})
    void somebodyElsesFileStopsItBeforeAnythingIsWritten(String name) throws IOException {
        Path theirs = Files.writeString(folder.resolve(name), "mine");
        assertThatThrownBy(() -> SiteFolder.write(SITE, folder))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(theirs.toString());
        assertThat(folder.toFile().list()).containsExactly(name);
        assertThat(theirs).hasContent("mine");
    }

    @Test
    void anUpdateReplacesItsOwnFilesAndLeavesTheRest() throws IOException {
        Map<String, byte[]> older = new HashMap<>(SITE.files());
        older.put("js/retired.js", new byte[1]);
        older.put("index.html", new byte[1]);
        SiteFolder.write(Site.of(older), folder);
        Path theirs = Files.writeString(folder.resolve("js/timetable.js"), "mine");
        SiteFolder.write(SITE, folder);
        assertThat(folder.resolve("index.html")).hasBinaryContent(SITE.files().get("index.html"));
        assertThat(folder.resolve("js/retired.js")).doesNotExist();
        assertThat(theirs).hasContent("mine");
    }

    @Test
    void aRunThatWasCutShortCanBeRepeated() throws IOException {
        SiteFolder.write(SITE, folder);
        Files.delete(folder.resolve(Site.MANIFEST));
        SiteFolder.write(SITE, folder);
        assertThat(folder.resolve(Site.MANIFEST)).exists();
    }

    @ParameterizedTest
    @ValueSource(strings = {"index.html", "nimscope.html", "css/theme.css"})
    void aFileThatWasEditedStopsAnUpdate(String name) throws IOException {
        SiteFolder.write(SITE, folder);
        Path edited = Files.writeString(folder.resolve(name), "our school's colours");
        Files.setLastModifiedTime(edited, LONG_AGO);
        assertThatThrownBy(() -> SiteFolder.write(SITE, folder)).hasMessageContaining(edited + " was edited");
        assertThat(edited).hasContent("our school's colours");
    }

    /** These texts are frozen: every later release must know such a folder as its own. */
    static List<String> frozenManifests() {
        return List.of("""
                {"format": "nimscope-site", "version": 1, "edition": "077a343637db4aa79ea170c5",
                 "files": ["index.html", "retired.js", "../outside.txt"]}""", """
                {"format": "nimscope-site", "version": 2, "edition": "077a343637db4aa79ea170c5",
                 "files": ["index.html", "retired.js", "../outside.txt"],
                 "fingerprints": {"index.html": "cba06b5736faf67e54b07b56", "nimscope.html": "cba06b5736faf67e54b07b56",
                  "retired.js": "cba06b5736faf67e54b07b56", "../outside.txt": "cba06b5736faf67e54b07b56"}}""");
    }

    @ParameterizedTest
    @MethodSource("frozenManifests")
    void anEarlierFolderIsKnownAndCannotReachOutside(String manifest) throws IOException {
        Path site = earlierSite(manifest);
        Path outside = Files.writeString(folder.resolve("outside.txt"), "old");
        SiteFolder.write(SITE, site);
        assertThat(site.resolve("index.html")).content().contains("<html");
        assertThat(site.resolve("retired.js")).doesNotExist();
        assertThat(outside).exists();
    }

    @ParameterizedTest
    @MethodSource("frozenManifests")
    void anEditedOneFileInAnEarlierFolderIsKept(String manifest) throws IOException {
        Path site = earlierSite(manifest);
        Path page = Files.writeString(site.resolve("nimscope.html"), "mine");
        assertThatThrownBy(() -> SiteFolder.write(SITE, site)).hasMessageContaining(page.toString());
        assertThat(page).hasContent("mine");
    }

    @Test
    void anEditedFileThatIsNoLongerNeededIsKept() throws IOException {
        Path site = earlierSite(frozenManifests().get(1));
        Path retired = Files.writeString(site.resolve("retired.js"), "mine");
        SiteFolder.write(SITE, site);
        assertThat(retired).hasContent("mine");
    }

    @Test
    void anEditInAVersion1FolderIsKeptWhateverItsTimeAndWhateverIsMovedAway() throws IOException {
        Path site = earlierSite(frozenManifests().get(0));
        Path page = Files.setLastModifiedTime(Files.writeString(site.resolve("index.html"), "mine"), LONG_AGO);
        assertThatThrownBy(() -> SiteFolder.write(SITE, site)).hasMessageContaining("name a new folder");
        Files.delete(site.resolve("retired.js"));
        assertThatThrownBy(() -> SiteFolder.write(SITE, site)).hasMessageContaining("name a new folder");
        assertThat(page).hasContent("mine");
    }

    private Path earlierSite(String manifest) throws IOException {
        Path site = Files.createDirectory(folder.resolve("site"));
        for (String name : List.of("index.html", "nimscope.html", "retired.js", Site.MANIFEST)) {
            Files.writeString(site.resolve(name), name.equals(Site.MANIFEST) ? manifest : "old");
            Files.setLastModifiedTime(site.resolve(name), LONG_AGO);
        }
        return site;
    }
}
