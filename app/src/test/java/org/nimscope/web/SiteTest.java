package org.nimscope.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nimscope.json.Json;
import org.nimscope.router.SiteSettings;
import org.nimscope.rules.Rules;
import org.nimscope.site.Site;
import org.nimscope.site.SiteFolder;
import org.openqa.selenium.Keys;

/** The pages with no nimscope behind them, in the whole browser: from a file server, offline, and from one file. */
class SiteTest extends PageTest {
    private static final Site SITE = Site.alone(SiteSettings.USUAL);
    private static final String PERFECT_GAME = "#v=1&heaps=3,4,5";

    /** No theorem covers this board, so the reply needs a table. */
    private static final String NEEDS_A_TABLE = "#v=1&heaps=1,1,1,1,5&maxTake=3&maxHeaps=2&players=computer-first";

    @TempDir
    Path folder;

    private static Browser whole;

    private FileServer files;

    SiteTest() {
        super(whole);
    }

    @BeforeAll
    static void startTheBrowser(@TempDir Path profile) {
        whole = Browser.start(profile);
    }

    @AfterAll
    static void closeTheBrowser() {
        if (whole != null) {
            whole.close();
        }
    }

    @BeforeEach
    void serveAnEmptyFolder() throws IOException {
        files = new FileServer(folder, 0);
    }

    @AfterEach
    void stopServing() {
        files.close();
    }

    @Test
    void everyPagePlaysAWholeGameUnderASubPath() {
        publish(SITE);
        page.open(address(PERFECT_GAME));
        WholeGames.play(page);
        page.click("nav a[href*=whirlwind]");
        WholeGames.whirlwind(page);
        page.click("nav a[href*=focal]");
        WholeGames.focal(page);
        assertThat(page.driver
                        .executeCdpCommand("Page.getInstallabilityErrors", Map.of())
                        .get("installabilityErrors"))
                .asString()
                .isEqualTo("[]");
        assertThat(page.complaints()).isEmpty();
    }

    @Test
    void theOneFileHoldsEveryPageAndNeedsNothingBesideIt() throws IOException {
        publish(SITE);
        Path stick = Files.createDirectory(folder.resolve("memory stick"));
        String alone = Files.copy(folder.resolve("school/nim/nimscope.html"), stick.resolve("Nim #2.html"))
                .toUri()
                .toString();
        files.close();
        assertThat(Files.size(folder.resolve("school/nim/nimscope.html"))).isLessThan(1_100_000);
        page.open(folder.resolve("school/nim/focal.html").toUri() + "#v=1&keys=1%0A");
        page.sees("#paper", "FOR THE COLUMN");
        // The folder's page had no way to load its scripts, and handed over to the one file.
        page.complaints();
        page.open(alone + NEEDS_A_TABLE);
        page.sees("#status", "The computer takes");
        assertThat(page.text("#status")).doesNotContain("guess");
        page.open(alone + PERFECT_GAME);
        WholeGames.play(page);
        page.checkAccessibility();
        page.click("nav a[href*=whirlwind]");
        WholeGames.whirlwind(page);
        page.driver.navigate().refresh();
        page.sees("#paper", "Congratulations");
        page.click("nav a[href*=focal]");
        WholeGames.focal(page);
        page.click("nav a[href*=index]");
        page.sees("#status", "You win");
        page.click("#mode-learn");
        page.sees("#lessons-done", "0 of 8");
        page.click("#for-teachers");
        page.await("the teacher's page", () -> page.link().startsWith("work/"));
        page.click("#make-work");
        page.click("#try-work");
        page.click("#hand-in-now");
        page.find("[name=pupil]").sendKeys("Pupil A", Keys.ENTER);
        page.sees("#result", "Copy link");
        page.sees("#result", "not from web mail");
        page.go(page.linkIn("#result"));
        page.click("#who-teacher");
        page.sees("#class-table", "Pupil A");
        assertThat(page.complaints()).isEmpty();
    }

    @Test
    void afterOneVisitEveryPageWorksOfflineAndAnUpdateReplacesTheCopy() throws IOException {
        publish(SITE);
        page.open(address(""));
        awaitOneCopyOf(SITE);
        provokes(NO_SERVER);
        files.close();
        page.open(address("focal.html?kiosk"));
        WholeGames.focal(page);
        page.open(address("nimscope.html" + PERFECT_GAME));
        page.sees("#status", "Your move.");
        Site updated = changed("index.html", html -> html.replace("Play and learn Nim", "Second edition"));
        publish(updated);
        files = new FileServer(folder, files.port());
        page.open(address(""));
        page.sees("main", "Second edition");
        awaitOneCopyOf(updated);
        files.close();
        page.open(address(NEEDS_A_TABLE));
        page.sees("#status", "The computer takes");
        page.sees("main", "Second edition");
    }

    /** The files are those of serve. Their host is asked, since the console does not show all that the copy fetches. */
    @Test
    void aFirstVisitAsksForNothingThatServeLacks() throws IOException {
        Site served = Site.served(SiteSettings.USUAL);
        publish(served);
        Files.delete(folder.resolve("school/nim/nimscope.html"));
        page.open(address(""));
        awaitOneCopyOf(served);
        assertThat(files.missing()).isEmpty();
    }

    @Test
    void aServedPageCanBeReloadedWhileTheServerIsAway() {
        page.open("/");
        page.run("return navigator.serviceWorker.ready.then(() => true)");
        provokes(NO_SERVER);
        page.withoutTheServer(() -> {
            page.open("/whirlwind");
            WholeGames.whirlwind(page);
        });
    }

    @Test
    void aBrowserWhoseWebAssemblyIsTooOldPlaysOnTheSiteAndIsToldSoByTheOneFile() {
        publish(changed("js/engine/worker.js", script -> "delete self.WebAssembly;\n" + script));
        page.open(address(NEEDS_A_TABLE));
        page.sees("#status", "The computer takes");
        assertThat(page.text("#trouble")).isEmpty();
        page.open(address("nimscope.html"));
        page.sees("#trouble", "Firefox 120");
    }

    @Test
    void aMissingEngineIsNamed() throws IOException {
        publish(SITE);
        provokes("wasm/engine.wasm.* 404");
        Files.delete(folder.resolve("school/nim/wasm/engine.wasm"));
        page.open(address(PERFECT_GAME));
        page.sees("#status", "Your move.");
        page.sees("#trouble", "wasm/engine.wasm is missing");
    }

    @Test
    void theOfflineCopyGivesWayToTheNextProgramAtItsAddress() throws IOException {
        publish(SITE);
        page.open(address(""));
        awaitOneCopyOf(SITE);
        files.close();
        provokes("(nimscope-files.json|favicon.ico) .* 404");
        Path other = Files.createDirectories(folder.resolve("other/school/nim"));
        Files.writeString(other.resolve("index.html"), "<main>Another program</main>");
        files = new FileServer(folder.resolve("other"), files.port());
        page.open(address(""));
        page.sees("main", "Another program");
        assertThat(
                        page.run(
                                "return Promise.all([caches.keys(), navigator.serviceWorker.getRegistrations()]).then((all) => all.flat().length)"))
                .isEqualTo(0L);
    }

    @Test
    void aSiteCanBeAKioskWithRulesOfItsOwn() {
        publish(Site.alone(new SiteSettings(true, Rules.PLAIN.withMisere(true))));
        page.open(address(""));
        page.await("the opening game", () -> page.link().contains("misere=1"));
        assertThat(page.run("return document.documentElement.className"))
                .asString()
                .contains("kiosk");
        assertThat(page.all("#download")).isEmpty();
    }

    private void publish(Site site) {
        SiteFolder.write(site, folder.resolve("school/nim"));
    }

    private String address(String rest) {
        return files.address("school/nim/" + rest);
    }

    private static Site changed(String path, UnaryOperator<String> change) {
        Map<String, byte[]> contents = new HashMap<>(SITE.files());
        contents.put(path, change.apply(new String(contents.get(path), UTF_8)).getBytes(UTF_8));
        return Site.of(contents);
    }

    private void awaitOneCopyOf(Site site) {
        String edition = Json.read(new String(site.files().get(Site.MANIFEST), UTF_8), "the manifest")
                .text("edition");
        page.await("the offline copy", () -> (Boolean) page.run("""
                return navigator.serviceWorker.ready.then(() => caches.keys())
                    .then((names) => names.length === 1 && names[0].endsWith(arguments[0]));
                """, edition));
    }
}
