package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A kiosk in a tab that has a history. These need the whole browser, which has a back/forward cache. */
class KioskHistoryTest extends PageTest {
    /** Counts how often the cache has given this document back, which proves that it is on. */
    private static final String WATCHED = KioskTest.HASTY_CLOCK + """
            window.timesWoken = 0;
            addEventListener("pageshow", ({ persisted }) => (timesWoken += persisted));
            """;

    private static Browser whole;

    KioskHistoryTest() {
        super(whole);
    }

    @BeforeAll
    static void startTheBrowser(@TempDir Path profile) {
        whole = Browser.start(profile);
        // When the offline copy takes over, the browser empties the cache.
        whole.open("/");
        whole.await("the offline copy", () -> (Boolean) whole.run("return !!navigator.serviceWorker.controller"));
    }

    @AfterAll
    static void closeTheBrowser() {
        if (whole != null) {
            whole.close();
        }
    }

    @Test
    void backDoesNotBringBackTheOrdinaryPage() {
        page.withScriptFirst(WATCHED, () -> {
            page.open("/teach");
            page.sees("#work-form", "");
            page.go("/whirlwind?kiosk&language=fr");
            page.sees("#task", "1");
            backIntoTheCache();
            page.sees("#task", "1");
            assertThat(page.all("#work-form, #for-teachers, #paste, a[href]")).isEmpty();
            assertThat(page.run("return document.documentElement.lang")).isEqualTo("fr");

            page.click("nav [data-page=index]");
            page.take(1, 2);
            page.sees("#moves li", "");
            page.run("leaveAlone()");
            page.sees("#task", "1");
            assertThat(page.run("return Object.values(localStorage).join()"))
                    .asString()
                    .doesNotContain("A4");
            page.run("sessionStorage.clear()");
        });
    }

    @Test
    void noEntryOfTheHistoryShowsTheLastVisitorsGame() {
        page.withScriptFirst(WATCHED, () -> {
            // Three entries, of which the first two are one document.
            openGame("/?kiosk#v=1&heaps=3,4,5");
            page.take(1, 2);
            page.sees("#status", "The computer takes");
            page.go("/?kiosk#v=1&heaps=2,4,7");
            page.await("the typed game", () -> page.heaps().equals("2 4 7"));
            page.go("/index.html?kiosk=200");
            page.take(1, 2);
            page.sees("#status", "The computer takes");
            page.run("leaveAlone()");
            seesAFreshBoard();

            backIntoTheCache();
            seesAFreshBoard();
            page.back();
            seesAFreshBoard();
            page.reload();
            seesAFreshBoard();
            page.run("sessionStorage.clear()");
        });
    }

    @Test
    void theLastTypedAddressIsTheExhibitAndAReloadIsNot() {
        page.withScriptFirst(WATCHED, () -> {
            page.open("/whirlwind?kiosk");
            page.sees("#task", "Step 1");
            page.go("/focal?kiosk");
            page.click("nav [data-page=index]");
            page.take(1, 2);
            page.sees("#status", "The computer takes");
            String heaps = page.heaps();
            page.reload();
            page.await("the visitor's own game", () -> page.heaps().equals(heaps));
            page.run("leaveAlone()");
            page.sees("#paper", "TO GO FIRST");

            page.click("nav [data-page=index]");
            page.sees("#status", "Your move.");
            page.go("/index.html?kiosk#learn/");
            page.click("#mode-map");
            page.sees("#map-cursor", "");
            page.run("leaveAlone()");
            page.sees("#lesson-title", "1.");
            page.run("sessionStorage.clear()");
        });
    }

    private void backIntoTheCache() {
        page.back();
        page.await("a page from the cache", () -> page.run("return timesWoken").equals(1L));
    }

    private void seesAFreshBoard() {
        page.sees("#status", "Your move.");
        assertThat(page.heaps()).isEqualTo("5 6 7");
        assertThat(page.link()).doesNotContain("moves");
    }
}
