package org.nimscope.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.nimscope.router.SiteSettings;
import org.nimscope.rules.Rules;
import org.nimscope.server.Server;
import org.nimscope.site.Site;
import org.nimscope.web.Browser.Screen;

/** A kiosk has no way out, and keeps nothing. */
class KioskTest extends PageTest {
    private static final String WAYS_OUT =
            "a[href], input[type=file], #send, #download, #paste, #hand-in, #map-csv, #for-teachers";

    /** The idle minutes pass when the test calls leaveAlone. */
    static final String HASTY_CLOCK = """
            const wait = setTimeout;
            window.setTimeout = (action, time, ...rest) => {
              if (time >= 100000) window.leaveAlone = action;
              return wait(action, time, ...rest);
            };
            """;

    @Test
    void whatAKioskForbidsIsInNoneOfItsFilesAndItsTeachersPageIsTheFrontPage() {
        Site site = Site.served(new SiteSettings(true, Rules.PLAIN));
        for (String name : List.of("index", "whirlwind", "focal", "teach")) {
            assertThat(new String(site.files().get(name + ".html"), UTF_8))
                    .doesNotContain("teach\"", "teach.html", "type=\"file\"", "Download", "Send link");
        }
        try (Server server = Browser.serve(0, true)) {
            page.open("http://127.0.0.1:" + server.port() + "/teach");
            page.sees("#status", "Your move.");
            assertThat(page.all(WAYS_OUT)).isEmpty();
            page.doubleTap("nav [data-page=focal]", () -> page.sees("#paper", "TO GO FIRST"));
            assertThat(page.all("#work-form")).isEmpty();
            page.open("about:blank");
        }
    }

    @Test
    void itReturnsToItsOwnPageWithNoNetworkAndNothingOfTheLastVisitor() {
        page.use(Screen.PHONE);
        page.withScriptFirst(HASTY_CLOCK, () -> {
            page.open("/whirlwind?kiosk");
            page.sees("#task", "Step 1");
            page.run("localStorage.setItem('nimscope.kept', 'true')");
            Object entries = page.run("return history.length");
            provokes(NO_SERVER);
            page.withoutTheServer(() -> {
                page.click("#ready-short");
                page.click("nav [data-page=index]");
                page.take(1, 2);
                page.sees("#status", "The computer takes");
                assertThat(page.all(WAYS_OUT)).isEmpty();
                assertThat(
                                page.run(
                                        "return document.body.dispatchEvent(new Event('contextmenu', {bubbles: true, cancelable: true}))"))
                        .isEqualTo(false);
                page.click("#new-game");
                page.driver.executeCdpCommand("Emulation.setPageScaleFactor", Map.of("pageScaleFactor", 2));
                page.await("the zoom", () -> (Boolean) page.run("return visualViewport.scale > 1.5"));

                page.run("leaveAlone()");
                page.sees("#task", "Step 1");
                page.await("the page to be unzoomed", () -> (Boolean) page.run("return visualViewport.scale === 1"));
                page.click("nav [data-page=index]");
                page.sees("#welcome", "New to Nim?");
                page.sees("#status", "Your move.");
                assertThat(page.heaps()).isEqualTo("5 6 7");
            });
            assertThat(page.run("return history.length")).isEqualTo(entries);
            assertThat(page.run("return localStorage.length"))
                    .as("what the device's owner has kept")
                    .isEqualTo(1L);
            page.run("sessionStorage.clear()");
        });
    }
}
