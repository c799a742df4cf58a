package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.nimscope.web.Browser.Screen;

/** Gives each test a browser, as a rule the shared one. It starts on a laptop, and must leave the console clean. */
abstract class PageTest {
    /** Too large to prove under its rules, and the computer moves first. */
    static final String UNPROVED = "/#v=1&heaps=97,98,99,95,94,93,91,90&maxTake=3&maxHeaps=2&players=computer-first";

    /** How the console words a request to a server that has stopped, without and with an offline copy in between. */
    static final String NO_SERVER = "ERR_CONNECTION_REFUSED|ERR_FAILED";

    final Browser page;
    private final List<Pattern> provoked = new ArrayList<>();

    PageTest() {
        this(Browser.shared());
    }

    PageTest(Browser page) {
        this.page = page;
    }

    @BeforeEach
    void useALaptop() {
        page.use(Screen.LAPTOP);
        page.emulate(false, false);
        page.complaints();
    }

    @AfterEach
    void theConsoleIsClean() {
        assertThat(page.complaints())
                .filteredOn(line -> provoked.stream()
                        .noneMatch(pattern -> pattern.matcher(line).find()))
                .isEmpty();
    }

    /** Allows, in this test alone, the console's lines about an error that the test itself causes. */
    void provokes(String pattern) {
        provoked.add(Pattern.compile(pattern));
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
