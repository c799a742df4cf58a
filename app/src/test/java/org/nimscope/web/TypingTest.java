package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** A typed move is played as it was typed, or refused. */
class TypingTest extends PageTest {
    @ParameterizedTest
    @CsvSource({"a12, has only 11", "a1b2, one heap only", "e3, no heap 'E'", "a1a2, named twice", "b, not a move"})
    void whatIsNoLegalMoveIsRefusedAndTheNextIsPlayed(String typed, String why) {
        openGame("/#v=1&heaps=11,30");
        page.type(typed, Keys.ENTER);
        page.sees("#objection", why);
        page.sees("#confirm", "Choose pieces");
        page.type("b24", Keys.BACK_SPACE, "3", Keys.ENTER);
        page.sees("#moves li", "You take 23 from B");
    }

    @Test
    void aPauseDoesNotSplitTheDigits() {
        openGame("/#v=1&heaps=30");
        new Actions(page.driver).sendKeys("a1").pause(1_100).sendKeys("2").perform();
        page.sees("#confirm", "Take 12 from A");
        page.sees("#typed", "A12");
    }

    @Test
    void aMoveBegunInTheComputersTurnIsNotPlayedInPart() {
        openGame("/#v=1&heaps=20,20");
        Answers answers = new Answers(page);
        answers.hold("game/reply");
        page.type("a1", Keys.ENTER);
        page.sees("#status", "thinking");
        page.type("b1");
        answers.release();
        page.sees("#status", "Your move.");
        page.type("2", Keys.ENTER);
        page.sees("#objection", "before your turn");
        assertThat(page.all("#moves li")).hasSize(2);
    }

    @Test
    void theKeyboardLeavesTheListOfLevelsAndAnEmptiedHeap() {
        openGame("/#v=1&heaps=1,9,9,9,9&level=medium");
        page.find("#level").sendKeys(Keys.ARROW_DOWN);
        page.sees("#opponent", "Hard");
        page.type("e3");
        page.sees("#confirm", "Take 3 from E");
        page.type(Keys.ESCAPE, "a1", Keys.ENTER);
        page.sees("#moves li:nth-child(2)", "The computer takes");
        page.sees("#opponent", "Hard");
        assertThat(page.driver.switchTo().activeElement().getDomAttribute("aria-label"))
                .startsWith("Heap")
                .doesNotContain(" 0 left");
    }
}
