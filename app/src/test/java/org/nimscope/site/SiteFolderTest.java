package org.nimscope.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.router.SiteSettings;
import org.nimscope.rules.BadInputException;

class SiteFolderTest {
    private static final Site SITE = Site.alone(SiteSettings.USUAL);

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

    /** The manifest's text is frozen: every later release must know a version 1 folder as its own. */
    @Test
    void aVersion1ManifestIsKnownAndCannotReachOutsideItsFolder() throws IOException {
        Path site = Files.createDirectory(folder.resolve("site"));
        Path outside = Files.writeString(folder.resolve("outside.txt"), "mine");
        Files.writeString(site.resolve("index.html"), "old");
        Files.writeString(site.resolve(Site.MANIFEST), """
                {"format": "nimscope-site", "version": 1, "edition": "0", "files": ["index.html", "../outside.txt"]}""");
        SiteFolder.write(SITE, site);
        assertThat(site.resolve("index.html")).content().contains("<html");
        assertThat(outside).exists();
    }
}
