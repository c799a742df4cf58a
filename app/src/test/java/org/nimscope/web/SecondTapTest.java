package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.web.Browser.Screen;
import org.openqa.selenium.Point;

/** A second tap, or a second Enter, does not act on what the first brought up; and controls stay where they are. */
class SecondTapTest extends PageTest {
    @ParameterizedTest
    @EnumSource(names = {"PHONE", "LAPTOP"})
    void theResultOutlastsADoubleTapOnTheLastMove(Screen screen) {
        page.use(screen);
        openGame("/#v=1&heaps=2");
        Answers answers = new Answers(page);
        page.choose(1, 1);
        page.doubleTap("#confirm", () -> page.sees("#status", "You win"));
        assertThat(answers.timesAsked("game/rematch")).isZero();
        page.click("#next");
        page.sees("#status", "Your move.");
    }

    @Test
    void theResultOutlastsADoubledEnter() {
        openGame("/#v=1&heaps=2");
        Answers answers = new Answers(page);
        page.type("a", "2");
        page.doubleEnter(() -> page.sees("#status", "You win"));
        assertThat(answers.timesAsked("game/rematch")).isZero();
        assertThat(page.driver.switchTo().activeElement()).isEqualTo(page.find("#next"));
    }

    @Test
    void aDrillsVerdictOutlastsADoubleTap() {
        page.use(Screen.PHONE);
        openGame("/#v=1&heaps=2");
        page.click("#mode-drill");
        page.sees("#status", "Board 1 of");
        Answers answers = new Answers(page);
        page.click(".within");
        page.doubleTap("#confirm", () -> page.sees("#next", "Next board"));
        assertThat(answers.timesAsked("drill/next")).isZero();
    }

    @Test
    void aStepperCountsEveryTap() {
        page.use(Screen.PHONE);
        openGame("/#v=1&heaps=5");
        page.doubleTap(".stepper button:last-child", () -> {});
        page.sees("#confirm", "Take 2 from A");
    }

    @Test
    void aDoubleTapAtStep4LeavesTheVisitorsTurnAndTheMachinesMove() {
        page.use(Screen.PHONE);
        openReadyGame("short");
        WholeGames.press(page, "remove 1 from group A");
        Answers answers = new Answers(page);
        page.doubleTap("#activate", () -> page.sees("#remark", "The machine took"));
        assertThat(answers.timesAsked("whirlwind")).isOne();
        page.sees("#task", "Step 3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"#activate", "#activate-too"})
    void aDoubleTapOnTheRedButtonIsOnePressAtEveryStep(String button) {
        page.use(Screen.PHONE);
        page.open("/whirlwind");
        page.sees("#task", "Step 1");
        Answers answers = new Answers(page);
        page.doubleTap(button, () -> page.sees("#task", "fill group A"));
        page.doubleTap(button, () -> page.sees("#task", "fill group B"));
        answers.release();
        assertThat(answers.timesAsked("whirlwind")).isEqualTo(2);

        openReadyGame("full");
        answers = new Answers(page);
        page.doubleTap(button, () -> page.sees("#remark", "You removed 1 from group A"));
        answers.release();
        assertThat(answers.timesAsked("whirlwind")).isOne();
        assertThat(page.text("#paper")).isEmpty();
    }

    @Test
    void aDoubleTapOnAToggleDoesNotUndoItself() {
        page.use(Screen.PHONE);
        page.open("/whirlwind");
        page.sees("#ff2-reads", "n = 3");
        page.doubleTap("#ff2 input[value='4']", () -> page.sees("#ff2-reads", "n = 7"));
        assertThat(page.find("#ff2 input[value='4']").isSelected()).isTrue();
    }

    @Test
    void aSecondReturnDoesNotAnswerTheNextQuestion() {
        openTeletype("");
        Answers answers = new Answers(page);
        page.type("1");
        page.doubleEnter(() -> page.sees("#paper", "FOR THE COLUMN"));
        assertThat(answers.timesAsked("focal")).isOne();
    }

    @ParameterizedTest
    @EnumSource(names = {"PHONE", "SIDEWAYS", "LAPTOP"})
    void theRedButtonStaysPutAndTheConsoleFitsOneScreen(Screen screen) {
        page.use(screen);
        Set<Point> places = new HashSet<>();
        Runnable look = () -> {
            places.add(page.find("#activate").getLocation());
            assertThat(List.of("#scope", "#words", "#activate", "#next-press", "#paper"))
                    .allMatch(page::isInSight);
        };
        page.open("/whirlwind");
        page.sees("#task", "Step 1");
        look.run();
        page.click("#ready-full");
        page.sees("#task", "Step 3");
        for (String press : List.of("remove 1 from group A", "Choose a group")) {
            look.run();
            WholeGames.press(page, press);
        }
        look.run();
        WholeGames.remove(page, 'B', 2);
        look.run();
        WholeGames.press(page, "let the machine move");
        look.run();
        assertThat(places).hasSize(1);
    }

    @ParameterizedTest
    @EnumSource(names = {"PHONE", "LAPTOP"})
    void takeStaysPutThroughAGame(Screen screen) {
        page.use(screen);
        openGame("/#v=1&heaps=3,4,5,6&maxHeaps=3");
        Point place = page.find("#confirm").getLocation();
        for (int heap = 1; heap <= 3; heap++) {
            page.choose(heap, 3);
            assertThat(page.find("#confirm").getLocation()).isEqualTo(place);
        }
        page.click("#confirm");
        page.sees("#status", "The computer takes");
        assertThat(page.find("#confirm").getLocation()).isEqualTo(place);
    }
}
