package org.nimscope.web;

import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import org.nimscope.Programs;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;

/** Starts Chromium, headless. */
final class Chromium {
    private static final String[] CHROMIUM = {"chromium", "chromium-browser", "google-chrome"};

    private Chromium() {}

    static ChromeDriver whole(Path downloads, Path profile) {
        return start(Programs.required(CHROMIUM), downloads, "--user-data-dir=" + profile);
    }

    /** Starts the headless shell, if that is installed. It has no back/forward cache. */
    static ChromeDriver light(Path downloads) {
        return start(
                Programs.onPath("chromium-headless-shell").orElseGet(() -> Programs.required(CHROMIUM)), downloads);
    }

    private static ChromeDriver start(File browser, Path downloads, String... arguments) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(browser)
                .addArguments(
                        "--headless=new",
                        "--window-size=1280,900",
                        "--no-first-run",
                        // The browser ends when this pipe closes, even if a wrapper script hides it from its driver.
                        "--remote-debugging-pipe",
                        "--no-proxy-server",
                        "--disable-dev-shm-usage",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        // Chromium's own work, on its window and on a new process for each page, was a third of the
                        // tests' time.
                        "--disable-gpu",
                        "--disable-site-isolation-trials",
                        "--disable-features=SpareRendererForSitePerProcess,RenderDocument,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton");
        options.addArguments(arguments);
        if (System.getProperty("user.name").equals("root")) {
            // Chromium will not start as root with its sandbox on.
            options.addArguments("--no-sandbox");
        }
        options.setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "WARNING"));
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(Programs.required("chromedriver"))
                        .build(),
                options);
    }
}
