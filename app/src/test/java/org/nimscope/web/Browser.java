package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.deque.html.axecore.selenium.AxeBuilder;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.nimscope.router.SiteSettings;
import org.nimscope.rules.Rules;
import org.nimscope.server.Address;
import org.nimscope.server.Server;
import org.nimscope.solver.Solver;
import org.openqa.selenium.By;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.support.ui.WebDriverWait;

/** Headless Chromium, pointed at a server of its own. */
final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("browser.patience", 30));

    /** The three screens that the pages are made for. The phone's is a touch screen. */
    enum Screen {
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
    private Screen screen = Screen.LAPTOP;
    private Server server = serve(0, false);
    private final int port = server.port();

    private Browser(File browser, File chromedriver, Path downloads) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(browser)
                .addArguments(
                        "--headless=new",
                        "--window-size=1280,900",
                        "--no-first-run",
                        "--no-proxy-server",
                        "--disable-dev-shm-usage",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync");
        if (System.getProperty("user.name").equals("root")) {
            // Chromium will not start as root with its sandbox on.
            options.addArguments("--no-sandbox");
        }
        options.setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "WARNING"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver)
                        .build(),
                options);
        this.downloads = downloads;
        hand = new Hand(driver);
    }

    static Browser start(Path downloads) {
        return new Browser(
                required("chromium", "chromium-browser", "google-chrome"), required("chromedriver"), downloads);
    }

    /** Finds a program by any of its names. Skips the tests if there is none, unless {@code -Dbrowser.required} forbids that. */
    static File required(String... names) {
        Optional<File> program = onPath(names);
        if (program.isEmpty()) {
            String reason = "these tests of the pages need " + names[0] + " on the PATH";
            assertThat(System.getProperty("browser.required"))
                    .withFailMessage(reason)
                    .isNull();
            System.err.println("SKIPPED: " + reason);
            assumeTrue(false, reason);
        }
        return program.orElseThrow();
    }

    private static Optional<File> onPath(String... names) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
    }

    static Server serve(int port, boolean kiosk) {
        return new Server(Address.loopback(port), new SiteSettings(kiosk, Rules.PLAIN), Solver.builder());
    }

    void stopServer() {
        server.close();
    }

    void startServer(boolean kiosk) {
        server = serve(port, kiosk);
    }

    /** Opens an address as a new visitor would, in a tab that remembers nothing. */
    void open(String address) {
        if (!driver.getCurrentUrl().matches("(about|data):.*")) {
            run("sessionStorage.clear(); localStorage.clear()");
        }
        driver.get("about:blank");
        driver.executeCdpCommand("Page.resetNavigationHistory", Map.of());
        go(address);
    }

    /** Goes on to an address of the server's, or to a whole one. */
    void go(String address) {
        driver.get(address.startsWith("/") ? "http://127.0.0.1:" + port + address : address);
    }

    void use(Screen wanted) {
        screen = wanted;
        boolean touch = screen == Screen.PHONE;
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

    String text(String selector) {
        return find(selector).getText();
    }

    String link() {
        return (String) run("return location.hash.slice(1)");
    }

    /** Clicks or taps something as soon as it is offered. */
    void click(String selector) {
        hand.tap(offered(selector));
    }

    /** Taps, waits for what that brings up, and gives the same spot the second half of a double tap. */
    void doubleTap(String selector, Runnable between) {
        hand.tap(offered(selector));
        between.run();
        hand.tapAgain();
    }

    /** As {@link #doubleTap}, with the Enter key. */
    void doubleEnter(Runnable between) {
        hand.enter();
        between.run();
        hand.enterAgain();
    }

    private WebElement offered(String selector) {
        await(
                selector,
                () -> find(selector).isDisplayed()
                        && driver.findElements(By.cssSelector("main[inert]")).isEmpty()
                        && !"true".equals(find(selector).getDomAttribute("aria-disabled")));
        return find(selector);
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
        for (CharSequence key : keys) {
            driver.switchTo().activeElement().sendKeys(key);
        }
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
        await(
                selector + " to say '" + text + "'",
                () -> find(selector).getText().contains(text));
    }

    void await(String what, BooleanSupplier condition) {
        new WebDriverWait(driver, PATIENCE, Duration.ofMillis(20))
                .ignoring(StaleElementReferenceException.class)
                .withMessage(
                        () -> "waiting for " + what + " on: " + find("main").getText())
                .until(page -> condition.getAsBoolean());
    }

    /** Checks the page as it stands, in dark on a phone and in light on a laptop. */
    void checkAccessibility() {
        Screen before = screen;
        for (Screen checked : List.of(Screen.PHONE, Screen.LAPTOP)) {
            use(checked);
            emulate(checked == Screen.PHONE, false);
            var results = new AxeBuilder().analyze(driver);
            assertThat(results.getPasses()).isNotEmpty();
            assertThat(results.getViolations().stream()
                            .flatMap(
                                    rule -> rule.getNodes().stream().map(node -> rule.getId() + ": " + node.getHtml())))
                    .isEmpty();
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
