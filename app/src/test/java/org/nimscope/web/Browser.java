package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import org.nimscope.router.SiteSettings;
import org.nimscope.rules.Rules;
import org.nimscope.server.Address;
import org.nimscope.server.Server;
import org.nimscope.solver.Solver;
import org.openqa.selenium.By;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.support.ui.Select;
import org.openqa.selenium.support.ui.WebDriverWait;

/** Headless Chromium, pointed at a server of its own. Starting one takes seconds, so most tests share a light one. */
final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("browser.patience", 30));

    private static Browser shared;

    /** The screens that the pages are made for. Those of phones are touch screens. */
    enum Screen {
        SMALL_PHONE(320, 640),
        CHEAP_PHONE(360, 640),
        SIDEWAYS(844, 360),
        TABLET(1024, 768),
        PHONE(390, 720),
        LAPTOP(1366, 768),
        PROJECTOR(1920, 1080);

        final int width;
        final int height;

        Screen(int width, int height) {
            this.width = width;
            this.height = height;
        }
    }

    final ChromeDriver driver;
    final Path downloads;
    private final Hand hand;
    private final boolean isLight;
    private final Set<String> origins = new HashSet<>();
    private Screen screen = Screen.LAPTOP;
    private Server server = serve(0, false);
    private final int port = server.port();

    private Browser(Path folder, boolean isLight) {
        this.isLight = isLight;
        downloads = folder.resolve("downloads");
        try {
            Files.createDirectories(downloads);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        driver = isLight ? Chromium.light(downloads) : Chromium.whole(downloads, folder.resolve("profile"));
        hand = new Hand(driver);
        prepareTab();
    }

    /** Starts the whole browser on the profile in a folder. Another that is started there finds what this one stored. */
    static Browser start(Path folder) {
        return new Browser(folder, false);
    }

    /**
     * Returns a browser that keeps no offline copy, and is Chromium's headless shell if that is installed. It has the
     * same engine, and opens a page for less than half of the work.
     */
    static Browser shared() {
        if (shared == null) {
            Path folder = Path.of("target/browsers", UUID.randomUUID().toString());
            shared = new Browser(folder.toAbsolutePath(), true);
            Runtime.getRuntime().addShutdownHook(new Thread(shared::close));
        }
        return shared;
    }

    private void prepareTab() {
        use(screen);
        emulate(false, false);
        if (isLight) {
            addScriptFirst("delete Navigator.prototype.serviceWorker");
        }
    }

    private Map<String, Object> addScriptFirst(String source) {
        return driver.executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", source));
    }

    static Server serve(int port, boolean kiosk) {
        return new Server(Address.loopback(port), new SiteSettings(kiosk, Rules.PLAIN), Solver.builder());
    }

    void withoutTheServer(Runnable test) {
        server.close();
        try {
            test.run();
        } finally {
            server = serve(port, false);
        }
    }

    /** Runs part of a test in a second tab, and comes back to the first. */
    void inAnotherTab(String address, Runnable test) {
        String first = driver.getWindowHandle();
        driver.switchTo().newWindow(WindowType.TAB);
        try {
            prepareTab();
            go(address);
            test.run();
        } finally {
            driver.close();
            driver.switchTo().window(first);
        }
    }

    /** Runs a test with a script that comes before each page's own. */
    void withScriptFirst(String source, Runnable test) {
        Map<String, Object> added = addScriptFirst(source);
        try {
            test.run();
        } finally {
            driver.executeCdpCommand("Page.removeScriptToEvaluateOnNewDocument", added);
            driver.get("about:blank");
        }
    }

    /** Waits for a download, and moves it out of the way of the next with its name. */
    Path downloaded(String name) throws IOException {
        Path file = downloads.resolve(name);
        await(name, () -> file.toFile().length() > 0);
        return Files.move(file, Files.createTempDirectory(downloads, "kept").resolve(name));
    }

    /** Opens an address as a new visitor would, in a tab that remembers nothing. */
    void open(String address) {
        if (!driver.getCurrentUrl().matches("(about|data):.*")) {
            run("sessionStorage.clear()");
        }
        driver.get("about:blank");
        for (String origin : origins) {
            driver.executeCdpCommand(
                    "Storage.clearDataForOrigin", Map.of("origin", origin, "storageTypes", "local_storage"));
        }
        origins.clear();
        driver.executeCdpCommand("Page.resetNavigationHistory", Map.of());
        go(address);
    }

    /** Goes on to an address of the server's, or to a whole one. */
    void go(String address) {
        String whole = address.startsWith("/") ? "http://127.0.0.1:" + port + address : address;
        origins.add(whole.startsWith("file:") ? "file://" : whole.replaceFirst("(//[^/]*).*", "$1"));
        driver.get(whole);
    }

    void reload() {
        driver.navigate().refresh();
    }

    void back() {
        driver.navigate().back();
    }

    void use(Screen wanted) {
        screen = wanted;
        boolean touch = screen.width < Screen.TABLET.width;
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", screen.width, "height", screen.height, "deviceScaleFactor", 1, "mobile", touch));
        driver.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", touch));
        hand.useFinger(touch);
    }

    /** Animations are off, to keep the tests quick, until a test asks for them. */
    void emulate(boolean dark, boolean animations) {
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of(
                        "features",
                        List.of(
                                Map.of("name", "prefers-color-scheme", "value", dark ? "dark" : "light"),
                                Map.of(
                                        "name",
                                        "prefers-reduced-motion",
                                        "value",
                                        animations ? "no-preference" : "reduce"))));
    }

    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    List<WebElement> all(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    List<String> texts(String selector) {
        List<?> texts = (List<?>)
                run("return [...document.querySelectorAll(arguments[0])].map((each) => each.innerText)", selector);
        return texts.stream().map(String::valueOf).toList();
    }

    String value(String selector) {
        return find(selector).getDomProperty("value");
    }

    boolean isEnabled(String selector) {
        return !"true".equals(find(selector).getDomAttribute("aria-disabled"));
    }

    void select(String selector, String value) {
        new Select(offered(selector)).selectByValue(value);
    }

    /** Returns the heaps on show, as in "5 6 7". */
    String heaps() {
        return (String)
                run("return [...document.querySelectorAll('.label')].map((label) => label.lastChild.data).join(' ')");
    }

    /** Returns what the button "Copy link" in a box would copy. */
    String linkIn(String box) {
        return offered(box + " [data-copies*='#']").getDomAttribute("data-copies");
    }

    String text(String selector) {
        return find(selector).getText();
    }

    String link() {
        return (String) run("return location.hash.slice(1)");
    }

    /** Clicks or taps something as soon as it is offered. */
    void click(String selector) {
        // Any click may start a download. The headless shell keeps neither this nor the preference as tabs come and go.
        driver.executeCdpCommand(
                "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", downloads.toString()));
        hand.tap(offered(selector));
    }

    /** Taps, waits for what that brings up, and gives the same spot the second half of a double tap. */
    void doubleTap(String selector, Runnable between) {
        hand.tap(offered(selector));
        between.run();
        hand.tapAgain();
    }

    /** Taps one spot again and again, a quarter of a second apart. */
    void tapInARun(String selector, int taps) {
        hand.tap(offered(selector));
        for (int tap = 1; tap < taps; tap++) {
            hand.tapAgain();
        }
    }

    /** As {@link #doubleTap}, with the Enter key. */
    void doubleEnter(Runnable between) {
        hand.enter();
        between.run();
        hand.enterAgain();
    }

    private WebElement offered(String selector) {
        WebElement[] found = {null};
        await(selector, () -> {
            found[0] = (WebElement) run("""
                    const it = document.querySelector(arguments[0]);
                    // The cards under the tutor's table move when it arrives, and a tap aimed before that would miss.
                    const willMove = it?.closest("#tutor ~ .card") && document.querySelector("#live-table[aria-busy=true]");
                    return it?.checkVisibility({visibilityProperty: true}) && it.ariaDisabled !== "true" && !willMove ? it : null;
                    """, selector);
            return found[0] != null;
        });
        return found[0];
    }

    /** Takes a piece, counting from 1, and those after it. */
    void take(int heap, int piece) {
        choose(heap, piece);
        click("#confirm");
    }

    void choose(int heap, int piece) {
        click(".heap:nth-child(" + heap + ") .within:nth-child(" + piece + ")");
    }

    void type(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    /** Whether all of something is on the screen, with nothing over its middle and none of its text cut off. */
    boolean isInSight(String selector) {
        return (Boolean) run("""
                const element = arguments[0], box = element.getBoundingClientRect();
                return box.height > 0 && box.top >= 0 && box.bottom <= innerHeight + 1
                    && (getComputedStyle(element).overflowY === "visible" || element.scrollHeight <= element.clientHeight + 1)
                    && element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
                """, find(selector));
    }

    void sees(String selector, String text) {
        await(selector + " to say '" + text + "'", () -> (Boolean) run(
                "const it = document.querySelector(arguments[0]); return !!it?.checkVisibility() && it.innerText.includes(arguments[1])",
                selector,
                text));
    }

    void await(String what, BooleanSupplier condition) {
        new WebDriverWait(driver, PATIENCE, Duration.ofMillis(20))
                .ignoring(StaleElementReferenceException.class)
                .withMessage(
                        () -> "waiting for " + what + " on: " + find("body").getText())
                .until(page -> condition.getAsBoolean());
    }

    /** Checks the page as it stands, in dark on a phone and in light on a laptop. */
    void checkAccessibility() {
        Screen before = screen;
        for (Screen checked : List.of(Screen.PHONE, Screen.LAPTOP)) {
            use(checked);
            emulate(checked == Screen.PHONE, false);
            assertThat(Axe.violations(this)).isEmpty();
            assertThat((Long) run("return document.documentElement.scrollWidth"))
                    .as("the page's width")
                    .isLessThanOrEqualTo(checked.width);
        }
        use(before);
    }

    /** Returns the console's warnings and errors since the last call. */
    List<String> complaints() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
        server.close();
    }
}
