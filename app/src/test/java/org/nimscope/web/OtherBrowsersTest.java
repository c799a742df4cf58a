package org.nimscope.web;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nimscope.Programs;
import org.nimscope.notation.GameLink;
import org.nimscope.router.SiteSettings;
import org.nimscope.site.Site;
import org.nimscope.site.SiteFolder;
import org.openqa.selenium.By;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.JavascriptExecutor;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriver;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.net.UrlChecker;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.WebDriverWait;

/** The main jobs in Firefox and in WebKit, so that nothing comes to depend on Chromium's ways. */
class OtherBrowsersTest {
    /** The board is won only by way of a table, and the machine's move leaves three single pieces. */
    private static final String NEEDS_A_TABLE = "#v=1&heaps=1,1,1,4&maxTake=3&maxHeaps=2&players=computer-first";

    /** One script, since WebKit's driver fails on an element that is replaced between finding it and reading it. */
    private static final String SHOWN_TEXT =
            "const it = document.querySelector(arguments[0]); return it?.getClientRects().length ? it.innerText : ''";

    @TempDir
    Path folder;

    private WebDriver browser;

    @Test
    void firefox() throws IOException {
        File binary = Programs.required("firefox-esr", "firefox");
        browser = new FirefoxDriver(
                new GeckoDriverService.Builder()
                        .usingDriverExecutable(Programs.required("geckodriver"))
                        .build(),
                new FirefoxOptions()
                        .setBinary(binary.toPath())
                        .addArguments("-headless")
                        .addPreference("ui.prefersReducedMotion", 1));
        doTheMainJobs();
    }

    @Test
    void webKit() throws IOException, UrlChecker.TimeoutException {
        int port = PortProber.findFreePort();
        Process driver = new ProcessBuilder(
                        Programs.required("xvfb-run").toString(),
                        "-a",
                        Programs.required("WebKitWebDriver").toString(),
                        "--port=" + port)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("webkit.log").toFile())
                .start();
        try {
            URI address = URI.create("http://127.0.0.1:" + port);
            new UrlChecker()
                    .waitUntilAvailable(
                            30, TimeUnit.SECONDS, address.resolve("/status").toURL());
            browser = new RemoteWebDriver(
                    address.toURL(), new ImmutableCapabilities("browserName", "MiniBrowser"), false);
            doTheMainJobs();
        } finally {
            driver.descendants().forEach(ProcessHandle::destroy);
        }
    }

    private void doTheMainJobs() throws IOException {
        SiteFolder.write(Site.alone(SiteSettings.USUAL), folder.resolve("site"));
        try (FileServer files = new FileServer(folder.resolve("site"), 0)) {
            browser.get(files.address(NEEDS_A_TABLE));
            finishTheGame();
            press("#review", "#verdict", "turning point");
            press("#mode-learn", "#lesson-title", "1.");
            new Actions(browser).sendKeys("a3" + Keys.ENTER).perform();
            sees("#status", "You win!");
            press("#mode-map", "#map-summary", "are proved");
            press("nav [data-page=whirlwind]", "#task", "Step 1");
            press("#ready-short", "#task", "Step 3");
            press("nav [data-page=focal]", "#hint", "to go first");
            press("#for-teachers", "h1", "Teach");
            press("#make-work", "#kept", "0 results");
            press("#try-work", "#status", "Board 1 of 6");
            press("#other", "#next", "Next board");
            press("#hand-in-now", "#hand-in", "Your name");
            browser.findElement(By.name("pupil")).sendKeys("Zoë" + Keys.ENTER);
            sees("#result", "Copy code");
            browser.get(
                    browser.findElement(By.cssSelector("[data-copies*='#']")).getDomAttribute("data-copies"));
            sees("#who", "Zoë");
            press("#who-teacher", "#class-table", "Zoë");

            browser.get(folder.resolve("site/nimscope.html").toUri() + NEEDS_A_TABLE);
            finishTheGame();
            press("nav [data-page=focal]", "#hint", "to go first");
        } finally {
            browser.quit();
        }
    }

    private void finishTheGame() {
        sees("#status", "The computer takes");
        boolean isAEmpty = GameLink.read(browser.getCurrentUrl()).game().board().heap(0) == 0;
        new Actions(browser).sendKeys((isAEmpty ? "b1" : "a1") + Keys.ENTER).perform();
        sees("#status", "The computer wins");
    }

    /** By script, since a driver's clicks come faster than a person's and can pass for double taps. */
    private void press(String control, String place, String text) {
        ((JavascriptExecutor) browser).executeScript("document.querySelector(arguments[0]).click()", control);
        sees(place, text);
    }

    private void sees(String place, String text) {
        new WebDriverWait(browser, Duration.ofMinutes(1), Duration.ofMillis(50))
                .withMessage(() -> "waiting for '" + text + "' on: "
                        + browser.findElement(By.tagName("body")).getText())
                .until(page -> String.valueOf(((JavascriptExecutor) page).executeScript(SHOWN_TEXT, place))
                        .contains(text));
    }
}
