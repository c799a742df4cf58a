package org.nimscope.web;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nimscope.notation.GameLink;
import org.nimscope.router.SiteSettings;
import org.nimscope.rules.Board;
import org.nimscope.site.Site;
import org.nimscope.site.SiteFolder;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.support.ui.WebDriverWait;

/** A second browser, so that nothing comes to depend on Chromium's ways. */
class FirefoxTest {
    @TempDir
    Path folder;

    @Test
    void aWholeGameFromTheOneFileAndAReplyFromTheSite() throws IOException {
        File binary = Browser.required("firefox-esr", "firefox");
        File geckodriver = Browser.required("geckodriver");
        SiteFolder.write(Site.alone(SiteSettings.USUAL), folder);
        FirefoxDriver firefox = new FirefoxDriver(
                new GeckoDriverService.Builder()
                        .usingDriverExecutable(geckodriver)
                        .build(),
                new FirefoxOptions()
                        .setBinary(binary.toPath())
                        .addArguments("-headless")
                        .addPreference("ui.prefersReducedMotion", 1));
        try (FileServer files = new FileServer(folder, 0)) {
            firefox.get(folder.resolve("nimscope.html").toUri()
                    + "#v=1&heaps=1,1,1,4&maxTake=3&maxHeaps=2&players=computer-first");
            // The board is won only by way of a table, and the machine's move leaves three single pieces.
            sees(firefox, "The computer takes");
            String heap = Board.nameOf(
                    GameLink.read(firefox.getCurrentUrl().replaceFirst(".*#", ""))
                                            .game()
                                            .board()
                                            .heap(0)
                                    > 0
                            ? 0
                            : 1);
            new Actions(firefox).sendKeys(heap + "1" + Keys.ENTER).perform();
            sees(firefox, "The computer wins");

            firefox.get(files.address("#v=1&heaps=5,6,7&players=computer-first"));
            sees(firefox, "The computer takes");
        } finally {
            firefox.quit();
        }
    }

    private static void sees(FirefoxDriver firefox, String text) {
        new WebDriverWait(firefox, Duration.ofMinutes(1), Duration.ofMillis(50))
                .ignoring(StaleElementReferenceException.class)
                .withMessage(() -> "waiting for '" + text + "' on: "
                        + firefox.findElement(By.tagName("body")).getText())
                .until(page -> page.findElement(By.id("status")).getText().contains(text));
    }
}
