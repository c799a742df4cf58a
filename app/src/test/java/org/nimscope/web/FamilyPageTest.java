package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.nimscope.match.Player;
import org.nimscope.notation.GameLink;
import org.nimscope.play.Game;
import org.nimscope.rules.Move;
import org.nimscope.solver.Solver;
import org.nimscope.web.Browser.Screen;
import org.openqa.selenium.Keys;

/** Nim's family on the main page and the teacher's. */
class FamilyPageTest extends PageTest {
    private final Solver solver = new Solver();

    static Stream<String> aGameOfEachKind() {
        return Stream.of(
                "take:1,3,4&heaps=6,3",
                "kayles&heaps=6",
                "grundy&heaps=6",
                "lasker&heaps=3",
                "wythoff&heaps=5,4",
                "staircase&heaps=1,1,2",
                "take:1,3,4+kayles+nim&heaps=4,3,2");
    }

    @ParameterizedTest
    @MethodSource("aGameOfEachKind")
    void aGameIsWonByTouchOnTheSmallestPhoneAndAgainByKeyboard(String game) {
        page.use(Screen.SMALL_PHONE);
        openGame("/#v=5&game=" + game);
        assertThat(Axe.violations(page)).isEmpty();
        assertThat(page.run("return document.documentElement.scrollWidth")).isEqualTo((long) Screen.SMALL_PHONE.width);
        win(BoardHand::tap);
        page.use(Screen.LAPTOP);
        page.click("#next");
        page.sees("#status", "Your move.");
        win(BoardHand::press);
    }

    private void win(BiConsumer<BoardHand, Move> make) {
        for (Game game = game(); !game.isOver(); game = game()) {
            Move best = solver.solve(game.ruleset(), game.board()).move().orElseThrow();
            make.accept(new BoardHand(page, game), best);
            page.sees("#moves li:nth-child(" + (game.length() + 1) + ")", Player.YOU.takes(best));
            page.await("the reply", () -> !page.text("#status").contains("thinking"));
        }
        page.sees("#status", "You win");
    }

    private Game game() {
        return GameLink.read(page.link()).game();
    }

    /** Returns the rows of pins, with a dot for each gap. */
    private Object pins() {
        return page.run(
                "return [...document.querySelectorAll('.line')].map((line) => [...line.querySelectorAll('.piece')].map((pin) => pin.matches('.gone') ? '.' : pin.matches('.chosen') ? 'x' : 'i').join('')).join(' ')");
    }

    @Test
    void aGapStaysWhereThePinFellThroughUndoAndAReload() {
        page.use(Screen.PHONE);
        page.open("/#v=5&heaps=7&game=kayles&players=two-players");
        page.doubleTap(".run > :nth-child(1)", () -> {});
        assertThat(pins()).isEqualTo("xiiiiii");
        page.click("#confirm");
        page.sees("#status", "Player 2 to move");
        for (int pin : List.of(6, 3, 4)) {
            page.click(".run > :nth-child(" + pin + ")");
        }
        assertThat(pins()).isEqualTo(".iixxii");
        page.sees("#live-table tbody", "A 2 → 2");
        page.sees("#confirm", "Take 2, leave 2 and 2");
        page.click("#confirm");
        page.sees("#status", "Player 1 to move");
        page.reload();
        page.sees("#status", "Player 1 to move");
        assertThat(pins()).isEqualTo(".ii..ii");
        page.type("b=0+1", Keys.ENTER);
        page.sees("#status", "Player 2 to move");
        assertThat(pins()).isEqualTo(".ii...i");
        page.click("#undo");
        page.sees("#status", "Player 1 to move");
        assertThat(pins()).isEqualTo(".ii..ii");
    }

    @Test
    void aNewcomerSeesOnlyNimUntilTheyAskAndTheTutorThenFollowsTheGame() {
        openGame("/");
        page.click("#new-game");
        page.sees("#setup", "Plain Nim");
        assertThat(page.text("#setup")).doesNotContain("Kayles");
        page.click("#family summary");
        page.checkAccessibility();
        page.click("#family-games [value=grundy]");
        page.select("#setup [name=level]", "perfect");
        page.find("#setup [name=heaps]").clear();
        page.find("#setup [name=heaps]").sendKeys("6", Keys.ENTER);
        page.sees("#rules", "different sizes");
        page.click("#why");
        page.sees("#advice", "Split A into 4 and 2.");
        page.click(".run > :nth-child(2) .cut");
        page.click("#confirm");
        page.sees("#moves", "The computer splits B into 4 and 1");
        page.click("#review");
        page.sees("#status", "threw away a win");
        page.click(".run > :nth-child(3) .cut");
        page.click("#confirm");
        page.sees("#status", "Right: that leaves 2 4");
        page.click("#mode-map");
        page.sees("#map-summary", "All 1024 boards are proved.");
        assertThat(page.find("#map-overlay").isDisplayed()).isFalse();
        page.click("#mode-drill");
        page.sees("#status", "Board 1 of 10");
        page.sees("#rules", "different sizes");
        page.click("#mode-games");
        page.sees("#games-open", "different sizes");
    }

    @Test
    void workInKaylesIsSetDoneAndMarked() {
        page.open("/teach");
        page.select("#work-form [name=family]", "wythoff");
        page.click("#make-work");
        page.sees("#work-rules", "one of the two heaps");
        page.select("#work-form [name=family]", "kayles");
        assertThat(page.value("#work-form [name=heapCount]")).isEqualTo("3");
        assertThat(page.find("#work-form [name=maxTake]").isDisplayed()).isFalse();
        page.click("#own-choice");
        page.find("[name=boards]").sendKeys("5");
        page.click("#make-work");
        page.go(page.linkIn("#work-link"));
        page.click(".run > :nth-child(3)");
        page.click("#confirm");
        page.sees("#status", "Right: that leaves 2 2");
        page.click("#next");
        page.type("Pupil A", Keys.ENTER);
        page.go(page.linkIn("#result"));
        page.click("#who-teacher");
        page.sees("#class-table td.right", "A=2+2");
        page.click("#mode-markbook");
        page.sees("#markbook-table", "Pupil A");
    }

    @Test
    void aHeapPastZIsTypedByItsNumber() {
        page.open("/#v=5&game=grundy&players=two-players&heaps=" + "7,".repeat(25) + "7&moves=A=2+5");
        page.sees("#status", "Player 2 to move");
        page.type("#27=3+2", Keys.ENTER);
        page.sees("#moves", "Player 2 splits #27 into 3 and 2");
    }

    @Test
    void aBoardBeyondTheSearchIsCalledUnproved() {
        page.open("/#v=5&heaps=300,299,280&game=kayles&misere=1&players=computer-first");
        page.sees("#status", "which is a guess");
        page.sees("#proof", "only guesses");
    }
}
