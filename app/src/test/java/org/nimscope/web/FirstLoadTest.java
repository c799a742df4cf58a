package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.router.SiteSettings;
import org.nimscope.site.Site;
import org.nimscope.site.SiteFolder;

/** A first visit has no offline copy to fall back on. A file that it loses is fetched again, or else named. */
class FirstLoadTest extends PageTest {
    @TempDir
    static Path folder;

    /** The pauses between tries take a tenth of their time. */
    private static final String HASTY_TRIES = """
            const wait = setTimeout;
            window.setTimeout = (action, time, ...rest) => wait(action, time <= 3000 ? time / 10 : time, ...rest);
            """;

    private FileServer files;

    @BeforeAll
    static void publish() {
        SiteFolder.write(Site.alone(SiteSettings.USUAL), folder);
    }

    @BeforeEach
    void serve() throws IOException {
        files = new FileServer(folder, 0);
        provokes("Failed to load (resource|module script)");
    }

    @AfterEach
    void stopServing() {
        page.open("about:blank");
        files.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"js/kit/dom.js", "css/board.css", "js/engine/worker.js", "wasm/engine.wasm", "languages/de.json"
            })
    void aFileThatIsLostOnceIsFetchedAgain(String path) {
        files.fail(path, 503, 1);
        page.open(files.address("?language=de"));
        page.await(
                "the board's styles",
                () -> (Boolean)
                        page.run(
                                "const heap = document.querySelector('.heap'); return !!heap && getComputedStyle(heap).display === 'grid'"));
        page.sees("#status", "Du bist dran.");
        assertThat(files.failuresLeft()).isZero();
        assertThat(page.texts("#trouble, #lost-file")).containsOnly("");
    }

    /** The first answer stands for what a cache has kept from before an update. */
    @ParameterizedTest
    @CsvSource({
        "index.html, name=\"build\", ''",
        "js/engine/settings.js, (?<=const )build, ''",
        "js/engine/settings.js, (?<=const )build, await fetch(\"js/gone.js\")"
    })
    void markupAndScriptsOfTwoBuildsAreFetchedAgain(String path, String mark, String more) throws IOException {
        files.answerOnce(path, Files.readString(folder.resolve(path)).replaceFirst(mark, "earlier") + more);
        provokes("does not provide an export");
        page.open(files.address("#v=1&heaps=3,4,5"));
        page.await(
                "a reload",
                () -> "reload".equals(page.run("return performance.getEntriesByType('navigation')[0].type")));
        page.sees("#status", "Your move.");
    }

    @ParameterizedTest
    @CsvSource({"503, could not be fetched", "404, is missing", "200, came as text/html"})
    void aScriptThatStaysLostIsNamedUntilItComes(int status, String cause) {
        files.fail("js/play/stage.js", status, Integer.MAX_VALUE);
        page.withScriptFirst(HASTY_TRIES, () -> {
            page.open(files.address("#v=1&heaps=3,4,5"));
            page.sees("#lost-file", "js/play/stage.js " + cause);
            assertThat(page.text("body")).doesNotContain("browser", "Safari");
            files.fail("", status, 0);
            page.sees("#status", "Your move.");
            assertThat(page.heaps()).isEqualTo("3 4 5");
        });
    }

    @Test
    void aWorkerThatStaysLostIsNamed() {
        files.fail("js/engine/worker.js", 503, Integer.MAX_VALUE);
        page.withScriptFirst(HASTY_TRIES, () -> {
            page.open(files.address(""));
            page.sees("#trouble", "js/engine/worker.js could not be fetched");
            files.fail("", 503, 0);
            page.click("#trouble button");
            page.sees("#status", "Your move.");
        });
    }

    /** It is served by nimscope, whose content security policy has to let the page's own script run. */
    @Test
    void onlyABrowserThatIsTooOldIsBlamed() {
        page.withScriptFirst("delete self.HTMLDialogElement", () -> {
            page.open("/");
            page.sees("#too-old", "Safari 15.4");
        });
    }
}
