package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.web.Browser.Screen;
import org.openqa.selenium.Keys;

/** An answer that comes late, or not at all, lands on nothing else. */
class LateAnswerTest extends PageTest {
    @Test
    void aLoadingMapGivesNoVerdict() {
        page.use(Screen.PHONE);
        openGame("/#v=1&heaps=5,6,7");
        page.click("#mode-map");
        page.sees("#map-cell", "5 6 7 is won");
        Answers answers = new Answers(page);
        answers.hold("map");
        page.click("#map-disorder");
        page.sees("#map-cell", "Solving…");
        page.click("#map-canvas");
        assertThat(page.text("#map-cell")).isEqualTo("Solving…");
        assertThat(page.text("#map-summary")).isEmpty();
        page.click("#map-fractal");
        answers.release();
        assertThat(page.text("#map-cell")).startsWith("21 10 31 is lost");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCancelledNewGameNeverStarts(boolean byEscape) {
        openGame("/#v=1&heaps=2,3");
        String link = page.link();
        Answers answers = new Answers(page);
        answers.hold("game/new");
        page.click("#new-game");
        page.click("[value=marienbad]");
        page.click("#start");
        if (byEscape) {
            page.type(Keys.ESCAPE);
        } else {
            page.click("#cancel");
        }
        answers.release();
        assertThat(answers.timesAsked("game/new")).isOne();
        assertThat(page.link()).isEqualTo(link);
    }

    @Test
    void aReplyDoesNotFollowTheVisitorElsewhere() {
        openGame("/#v=1&heaps=2,3");
        Answers answers = new Answers(page);
        answers.hold("game/reply");
        page.take(1, 2);
        page.sees("#status", "thinking");
        page.click("#mode-drill");
        page.sees("#status", "Board 1 of");
        answers.release();
        assertThat(page.text("#status")).startsWith("Board 1 of");
        page.click("#mode-game");
        page.sees("#status", "The computer takes 2 from B");
    }

    @Test
    void pressesMadeWhileTheMachineWorksAreNotPlayedLater() {
        page.use(Screen.PHONE);
        openReadyGame("short");
        WholeGames.press(page, "remove 1 from group A");
        Answers answers = new Answers(page);
        answers.hold("whirlwind");
        for (String control : List.of("#activate", "[name=left-0][value='2']", "#activate", "#activate")) {
            page.click(control);
        }
        answers.release();
        assertThat(answers.timesAsked("whirlwind")).isOne();
        assertThat(page.text("#task")).startsWith("Step 3");
        assertThat(page.find("[name=left-0][value='0']").isSelected()).isTrue();
    }

    @Test
    void aFailedReplySaysSoAndCanBeAskedForAgain() {
        openGame("/#v=1&heaps=2,3");
        Answers answers = new Answers(page);
        provokes("spoiled");
        answers.spoil("game/reply");
        page.take(1, 2);
        page.sees("#status", "The computer could not move.");
        page.sees("#trouble", "did not answer");
        page.checkAccessibility();
        answers.release();
        page.click("#next");
        page.sees("#status", "The computer takes 2 from B. Your move.");
        assertThat(page.text("#trouble")).isEmpty();
    }

    @Test
    void aFailedPressIsRepeatedByTryAgain() {
        openReadyGame("short");
        Answers answers = new Answers(page);
        provokes("spoiled");
        answers.spoil("whirlwind");
        page.click("#activate");
        page.sees("#trouble", "did not answer");
        answers.release();
        page.click("#trouble button");
        page.sees("#task", "Step 4");
        assertThat(scope()).startsWith("Scope: A 2, B 4");
    }
}
