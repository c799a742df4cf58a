package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.nimscope.notation.DrillLink;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.setwork.Sheet;
import org.nimscope.setwork.Work;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.support.ui.Select;

/** The pages say nothing that is not so. */
class ClaimsTest extends PageTest {
    @Test
    void askingForTheWinningSideSaysWhenItCannotBeTold() {
        openGame("/#v=1&heaps=5,6,7&maxTake=3&maxHeaps=2");
        page.click("#new-game");
        page.find("[name=heaps]").clear();
        page.find("[name=heaps]").sendKeys("97 98 99 95 94 93 91 90");
        new Select(page.find("[name=players]")).selectByValue("");
        page.click("#start");
        page.sees("#status", "Nothing proves in time which side wins");
        page.reload();
        page.sees("#status", "Nothing proves in time which side wins");
    }

    @Test
    void aGuessStaysAGuessThroughReloadAndUndo() {
        page.open(UNPROVED);
        page.sees("#status", "which is a guess");
        page.sees("#proof", "only guesses");
        page.driver.navigate().refresh();
        page.sees("#status", "which is a guess");
        page.type("a", "1", Keys.ENTER);
        page.sees("#moves li:nth-child(3)", "a guess");
        page.click("#undo");
        page.await(
                "the undo",
                () -> page.driver.findElements(By.cssSelector("#moves li")).size() == 1);
        page.sees("#status", "which is a guess");
        page.sees("#moves", "a guess");
    }

    @Test
    void aMapWithNothingProvedSaysNothingOfTheResidueRule() {
        page.open("/#map/v=1&heaps=970,981,992,953,944,935,916,907,5,5&maxTake=7&maxHeaps=2&across=8&up=9&side=16");
        page.sees("#map-cell", " is ");
        assertThat(page.text("#map-summary")).startsWith("None of these 256").doesNotContain("residue");
    }

    @Test
    void theMapKeepsItsBoardOrSaysThatItIsOffTheEdge() {
        openGame("/#v=1&heaps=5,6,7");
        page.click("#mode-map");
        page.sees("#map-cell", "5 6 7 is won");
        new Select(page.find("#map-across")).selectByValue("0");
        page.sees("#map-rules", "B is 6");
        page.sees("#map-cell", "5 6 7 is won");

        openGame("/#v=1&heaps=5,6,150");
        page.click("#mode-map");
        page.sees("#map-cell", "5 6 150 lies off this map, which stops at 99.");
    }

    @Test
    void aNumberTooLargeForItsBoxIsNamedAndNotPressed() {
        page.open("/whirlwind");
        page.click("#easy-n");
        page.type("100", Keys.ENTER);
        page.sees("#next-press", "n must be 0 to 99, not 100.");
        page.click("#easy-n");
        page.type("9");
        WholeGames.press(page, "read n = 9");
        page.click("#easy-amount");
        page.type("150", Keys.ENTER);
        page.sees("#next-press", "Pieces must be 0 to 99, not 150.");
        page.checkAccessibility();
        assertThat(page.text("#task")).contains("fill group A");
        assertThat(scope()).startsWith("Scope: A 0,");
    }

    @Test
    void hintAndWhySpeakOfTheBoardThatWasAsked() {
        page.open("/#"
                + DrillLink.write(
                        Sheet.blank(new Work(Rules.PLAIN, List.of(Board.of(1, 3), Board.of(2, 5)), true, ""))));
        page.take(2, 2);
        page.sees("#status", "Right");
        page.click("#hint");
        page.sees("#advice", "There is a winning move.");
        page.click("#next");
        page.take(1, 1);
        page.sees("#status", "Here is the answer");
        page.click("#why");
        page.sees("#advice", "take 3 from B");

        openGame("/#v=1&heaps=1,3&moves=A1,B1");
        page.click("#review");
        page.sees("#status", "Move 1 threw away");
        page.take(2, 2);
        page.sees("#status", "Right");
        page.click("#hint");
        page.sees("#advice", "There is a winning move.");
        page.sees("#tutor-subject", "1 3");
    }

    @Test
    void aResignedGameLooksOverAndItsReviewSaysSo() {
        openGame("/#v=1&heaps=5,6,7");
        page.click("#resign");
        page.sees("#proof", "Game over");
        assertThat(List.of("#hint", "#why")).noneMatch(page::isEnabled);
        page.click("#review");
        page.sees("#verdict", "The game was resigned");
        page.select("#level", "hard");
        page.sees("#opponent", "Hard");
    }

    @Test
    void aLongReviewShowsHowFarItHasGot() {
        page.open(UNPROVED.replace("computer-first", "two-players") + "&moves=A1,B2");
        page.sees("#status", "Player 1 to move");
        new Answers(page).hold("game/review");
        page.click("#review");
        page.sees("#reviewing", "of 2");
        page.sees("#moves", "unproved");
    }
}
