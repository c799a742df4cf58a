package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.nimscope.web.Browser.Screen;
import org.nimscope.whirlwind.Console;
import org.openqa.selenium.interactions.Actions;

/** The two consoles and the kiosk. */
class MuseumTest extends PageTest {
    @Test
    void aVisitorBeatsThe1955MachineOnAPhone() {
        page.use(Screen.PHONE);
        page.open("/whirlwind");
        WholeGames.whirlwind(page);
        page.driver.navigate().refresh();
        page.sees("#paper", Console.HUMAN_WON);
        page.checkAccessibility();
    }

    @ParameterizedTest
    @EnumSource(names = {"PHONE", "LAPTOP"})
    void aReadyGamesSwitchesAreSeenToSetThemselves(Screen screen) {
        page.use(screen);
        page.emulate(false, true);
        page.open("/whirlwind");
        page.sees("#task", "Step 1");
        page.run("""
                window.seen = new Set();
                new MutationObserver(() => {
                  for (const reading of document.querySelectorAll("[data-setting-up] output")) {
                    const { top, bottom } = reading.parentElement.parentElement.getBoundingClientRect();
                    if (top > 0 && bottom <= innerHeight) seen.add(reading.textContent);
                  }
                }).observe(document.body, { subtree: true, childList: true });
                """);
        page.click("#ready-short");
        page.sees("#task", "Step 3");
        assertThat(page.text("#how-to")).doesNotContain("Step");
        assertThat((String) page.run("return [...seen].join()")).contains("m = 1", "0003: 3", "0004: 4", "0005: 5");
        assertThat(scope()).startsWith("Scope: A 3, B 4, C 5, D 0");
    }

    @Test
    void theSwitchesAloneSetUpAndPlayAGameAsTheMemoHasIt() {
        page.open("/whirlwind");
        page.sees("#next-press", "read n = 3 and m = 2");
        assertThat(page.text("#ff2 .triad:last-child").split("\\s+")).containsExactly("4", "2", "1");
        page.click("#ff2 input[value='1']");
        page.click("#easy-n + button");
        page.sees("#ff2-reads", "n = 3");
        WholeGames.press(page, "read n = 3 and m = 2");
        setAmount(3);
        WholeGames.press(page, "put 3 in group A");
        setAmount(0);
        for (char group = 'B'; group <= 'H'; group++) {
            WholeGames.press(page, "put 0 in group " + group);
        }
        setAmount(4);
        WholeGames.press(page, "be a wrong move");
        page.sees("#paper", Console.WRONG_MOVE);
        page.checkAccessibility();
        setAmount(3);
        WholeGames.press(page, "remove 3 from group A");
        page.sees("#task", "finish the turn with zeros");
        assertThat(page.text("#paper")).isEmpty();
        page.click("[name=left-0][value='1']");
        setAmount(0);
        WholeGames.press(page, "remove 0 from group B");
        WholeGames.press(page, "claim your win");
        page.sees("#paper", Console.HUMAN_WON);
    }

    @Test
    void aTapOnTheScopeChoosesThatGroup() {
        page.use(Screen.PHONE);
        openReadyGame("full");
        new Actions(page.driver)
                .moveToElement(page.find("#scope"), 50, 25)
                .click()
                .perform();
        page.sees("#next-press", "from group G");
    }

    /** A move in all eight groups, and switches whose fault takes the most words to explain. */
    @ParameterizedTest
    @EnumSource(names = {"PHONE", "SIDEWAYS", "LAPTOP", "PROJECTOR"})
    void theLongestGuidanceFitsItsPlace(Screen screen) {
        page.use(screen);
        page.open(
                "/whirlwind#v=2&step=2&n=99&m=8&groups=9,9,9,9,9,9,9,9&right=25&last=10,11,12,13,14,15,16,17&grounds=1");
        page.sees("#next-press", "for 31, set 0301");
        assertThat(List.of("#words", "#next-press")).allMatch(page::isInSight);
        WholeGames.press(page, "be a wrong move");
        assertThat(List.of("#words", "#paper")).allMatch(page::isInSight);
    }

    @Test
    void theTeletypeIsPlayedOnItsOwnKeysAndStopsWithAStar() {
        page.use(Screen.PHONE);
        openTeletype("");
        page.sees("#hint", "Return alone counts as 0");
        assertThat(List.of("#hint", "#answers", "#return")).allMatch(page::isInSight);
        WholeGames.focal(page);
        page.sees("#hint", "Only YES plays again");
        page.checkAccessibility();
        WholeGames.answer(page, "NO");
        assertThat(page.text("#paper")).endsWith("*");
        page.click("#return");
        page.sees("#hint", "to go first");
    }

    /** The link is frozen: every later release must open it. */
    @Test
    void aVersion1TeletypeLinkOpensAndItsPacingCanBeSkipped() {
        openTeletype("#v=1&keys=1%0A1%0A4%0A");
        page.sees("#paper", "0      6      7");
        page.click("#paced");
        WholeGames.answer(page, "2");
        WholeGames.answer(page, "1");
        page.click("#skip");
        page.sees("#paper", "0      5      5");
    }

    @Test
    void pressesThatOutrunTheEngineAllCountAndTheGuideSpeaksOfTheLatest() {
        page.use(Screen.PHONE);
        page.open("/whirlwind");
        WholeGames.press(page, "read n = 3");
        setAmount(2);
        page.sees("#next-press", "put 2 in group A");
        assertThat(page.isInSight("#activate-too"))
                .as("a button beside the switches")
                .isTrue();
        Answers answers = new Answers(page);
        answers.hold("whirlwind");
        for (int group = 0; group < Console.GROUPS; group++) {
            page.click("#activate-too");
        }
        answers.release();
        page.sees("#task", "Step 3");
        assertThat(scope()).endsWith("G 2, H 2");
        WholeGames.press(page, "remove 2 from group A");
        page.sees("#remark", "You removed 2 from group A");
        assertThat(page.text("#next-press")).doesNotContain("wrong move");
    }

    @Test
    void theTogglesShareALineOnATablet() {
        page.use(Screen.TABLET);
        page.open("/whirlwind");
        page.sees("#task", "Step 1");
        assertThat(page.all("#ff2 input").stream()
                        .map(toggle -> toggle.getRect().y)
                        .distinct())
                .hasSize(1);
    }

    private void setAmount(int amount) {
        page.click("[name=right-0][value='" + amount + "']");
    }
}
