package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.web.Browser.Screen;
import org.openqa.selenium.Keys;

/** A phone sees what matters, and is spoken to as one who has only a finger. */
class PhoneTest extends PageTest {
    @ParameterizedTest
    @EnumSource(names = {"PHONE", "SIDEWAYS", "LAPTOP"})
    void theReplyTheBadgeAndTakeStayInSightOnLargeHeaps(Screen screen) {
        page.use(screen);
        openGame("/#v=1&heaps=97,98,99,95,94,93,91,90&maxHeaps=3&players=computer-first");
        for (int heap : new int[] {1, 8}) {
            page.click(".heap:nth-child(" + heap + ") .stepper button:last-child");
            assertThat(List.of("#status", "#proof", "#confirm")).allMatch(page::isInSight);
        }
    }

    @Test
    void heldSidewaysEachPageShowsItsBoardWithItsControls() {
        page.use(Screen.SIDEWAYS);
        openGame("/");
        assertThat(List.of("#heaps", "#status", "#confirm", "#undo")).allMatch(page::isInSight);
        assertThat(page.find(".piece").getRect().width).isGreaterThan(30);
        page.click("#mode-learn");
        page.click("#lesson-even-columns");
        page.sees("#lesson-table", "count");
        assertThat(List.of("#heaps", "#lesson-prompt", "#lesson-table", "#confirm"))
                .allMatch(page::isInSight);
        page.click("#mode-map");
        page.sees("#map-cell", " is ");
        assertThat(List.of("#map-canvas", "#map-play", "#map-shade")).allMatch(page::isInSight);
        page.click("nav [data-page=whirlwind]");
        page.click("#ready-full");
        page.sees("#task", "Step 3");
        assertThat(List.of("#scope", "#words", "#easy", "#activate")).allMatch(page::isInSight);
        page.click("nav [data-page=focal]");
        page.sees("#paper", "TO GO FIRST");
        assertThat(List.of("#roll", "#answers", "#return")).allMatch(page::isInSight);
    }

    @Test
    void largeTextDoesNotWidenAnyPage() {
        page.use(Screen.PHONE);
        openGame("/");
        page.run("document.documentElement.style.fontSize = '200%'");
        WholeGames.tour(
                page,
                place -> assertThat((Long) page.run("return document.documentElement.scrollWidth"))
                        .as(place)
                        .isLessThanOrEqualTo(Screen.PHONE.width));
    }

    @Test
    void aSetUpErrorIsInSight() {
        page.use(Screen.PHONE);
        openGame("/#v=1&heaps=5,6");
        page.click("#new-game");
        page.click("[name=heaps]");
        page.type(" many");
        page.click("#start");
        page.sees("#setup-error", "many");
        assertThat(List.of("#setup-error", "#start")).allMatch(page::isInSight);
        page.checkAccessibility();
    }

    @Test
    void aTapOnTheMapReadsASquareOutAndAButtonPlaysIt() {
        page.use(Screen.PHONE);
        openGame("/#v=1&heaps=5,6,7");
        page.click("#mode-map");
        page.sees("#map-cell", "5 6 7 is won");
        Answers answers = new Answers(page);
        page.click("#map-canvas");
        page.sees("#map-cell", "5 1");
        assertThat(answers.timesAsked("game/from-map")).isZero();
        assertThat(page.text("#map-x-numbers").split("\\s+")).contains("0", "16", "28");
        assertThat(List.of("#map-canvas", "#map-cell", "#map-play", "#map-across"))
                .allMatch(page::isInSight);
        page.click("#map-play");
        page.sees("#status", "Your move.");
        assertThat(page.link()).contains("heaps=5,1");
    }

    @Test
    void theEmptySquareOfAMapOffersNoGame() {
        page.use(Screen.PHONE);
        openGame("/#v=1&heaps=1,0&players=human-first");
        page.click("#mode-map");
        page.sees("#map-cell", "1 0 is won");
        page.find("#map-canvas").sendKeys(Keys.ARROW_LEFT, Keys.ENTER);
        page.sees("#map-cell", "No piece is left to play with.");
        assertThat(page.isEnabled("#map-play")).isFalse();
        assertThat(page.text("#trouble")).isEmpty();
        page.await("the square's link", () -> page.link().contains("heaps=0,0"));
        page.reload();
        page.sees("#map-cell", "No piece is left to play with.");
        assertThat(page.isEnabled("#map-play")).isFalse();
        page.find("#map-canvas").sendKeys(Keys.ARROW_UP);
        page.click("#map-play");
        page.sees("#status", "Your move.");
    }

    @Test
    void noPageSpeaksOfAMouseOrAKeyboard() {
        page.use(Screen.PHONE);
        openGame("/");
        WholeGames.tour(
                page,
                place -> assertThat(page.text("main"))
                        .as(place)
                        .doesNotContainPattern("[Cc]lick|Enter|arrow|Type each"));
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 300_000})
    void aFileThatIsNoGameIsRefusedInPlainWords(int size) throws IOException {
        Path file = Files.writeString(page.downloads.resolve("holiday.json"), "x".repeat(size));
        openGame("/#v=1&heaps=5,6");
        page.find("#file").sendKeys(file.toString());
        page.sees("#trouble", "game");
        assertThat(page.text("#trouble")).doesNotContain("KiB", "'save'", "`save`", "JSON");
    }
}
