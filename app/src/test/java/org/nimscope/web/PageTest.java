package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.nimscope.web.Browser.Screen;

/** Gives each test the shared browser. It starts on a laptop, and must leave the console clean. */
abstract class PageTest {
    /** Too large to prove under its rules, and the computer moves first. */
    static final String UNPROVED = "/#v=1&heaps=97,98,99,95,94,93,91,90&maxTake=3&maxHeaps=2&players=computer-first";

    final Browser page = Browser.shared();

    @BeforeEach
    void useALaptop() {
        page.use(Screen.LAPTOP);
        page.emulate(false, false);
        page.complaints();
    }

    /** The browser logs a refusal that came over HTTP, and the page logs an answer that a test spoiled. */
    @AfterEach
    void theConsoleIsClean() {
        assertThat(page.complaints())
                .allMatch(line -> line.matches("(?s).*(status of 40[04]|spoiled|ERR_CONNECTION_REFUSED|ERR_FAILED).*"));
    }

    void openGame(String address) {
        page.open(address);
        page.sees("#status", "Your move.");
    }

    void openReadyGame(String name) {
        page.open("/whirlwind");
        page.sees("#task", "Step 1");
        page.click("#ready-" + name);
        page.sees("#task", "Step 3");
    }

    void openTeletype(String link) {
        page.open("/focal" + link);
        page.sees("#paper", "TO GO FIRST");
    }

    String scope() {
        return page.find("#scope").getDomAttribute("aria-label");
    }
}
