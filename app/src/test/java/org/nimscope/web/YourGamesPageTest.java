package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class YourGamesPageTest extends PageTest {
    @Test
    void aGameIsReviewedFromTheListAndStaysDeleted() {
        openGame("/#v=1&heaps=5,6,7&moves=A1,B1");
        page.go("/#v=1&heaps=1,2&moves=A1,B2");
        page.sees("#status", "The computer wins");
        page.click("#mode-games");
        page.sees("#games-open", "2 moves. Your move.");
        page.checkAccessibility();
        page.click("#games-done .review");
        page.sees("#status", "Move 1 threw away a win");
        page.reload();
        page.sees("#status", "Move 1 threw away a win");

        page.click("#mode-games");
        page.click("#games-done .delete");
        page.click("#question-yes");
        page.await("one game", () -> page.all("#games li").size() == 1);
        page.click("#mode-game");
        page.sees("#welcome-game", "Go on");
        page.click("#mode-games");
        page.sees("#games-open", "2 moves");
        assertThat(page.all("#games li")).hasSize(1);
        page.click("#games-delete");
        page.click("#question-yes");
        page.sees("#games-none", "Nothing is here yet");
        assertThat(page.run("return localStorage.length")).isEqualTo(0L);
    }

    @Test
    void twoTabsThatPlayOneGameDifferentlyKeepBothWaysEvenWhileAnAnswerIsLate() {
        String address = "/#v=1&heaps=5,6,7&players=two-players&moves=A1";
        page.open(address);
        page.sees("#status", "Player 2 to move");
        Answers answers = new Answers(page);
        answers.hold("kept/game");
        page.take(2, 1);
        page.await("the question", () -> answers.timesAsked("kept/game") == 1);
        page.inAnotherTab(address, () -> {
            page.sees("#status", "Player 2 to move");
            page.take(3, 1);
            page.sees("#status", "Player 1 to move");
        });
        answers.release();
        page.click("#mode-games");
        page.sees("#games-open", "2 moves");
        assertThat(page.run("return Object.values(localStorage).join()"))
                .asString()
                .contains("A1,B6", "A1,C7");
    }

    @Test
    void theNextPupilCannotGoBackIntoTheLastOnesGameAndClearsOnlyWhatWasLeft() {
        openGame("/#v=1&heaps=5,6,7&moves=A1,B1");
        page.click("#mode-learn");
        page.click("[data-sections=learn] [data-next-pupil]");
        page.click("#question-yes");
        page.await(
                "the next pupil", () -> page.run("return history.state.visitor").equals(1L));
        page.sees("#lesson-title", "1.");
        page.back();
        page.await("the lesson's address", () -> page.link().startsWith("learn/"));

        page.go("/#v=1&heaps=3,4&moves=A1,B1");
        page.sees("#status", "Your move.");
        page.click("#mode-games");
        page.click("#games-aside-group summary");
        page.click("#games-aside-delete");
        page.click("#question-yes");
        page.await("one game", () -> page.all("#games li").size() == 1);
        page.sees("#games-open", "Heaps: 3 4.");
    }

    @Test
    void aKioskHasNoListAndOffersNoVisitorAnothersGame() {
        openGame("/?kiosk#v=1&heaps=5,6,7&moves=A1,B1");
        page.go("/?kiosk#v=1&heaps=3,4&level=easy");
        page.sees("#welcome", "New to Nim?");
        assertThat(page.all("#mode-games, #games, #welcome-game")).isEmpty();
    }

    @Test
    void aFullBrowserKeepsWhatAnEarlierVersionStoredAndSaysThatItIsNotStoring() {
        openTeletype("");
        page.run("""
                localStorage["nimscope.play.game"] = '"v=1&heaps=5,6&moves=A1,B1"';
                Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); };
                """);
        page.click("nav [data-page=index]");
        page.click("#mode-games");
        page.sees("#games-unkept", "not storing");
        assertThat(page.all("#games li")).hasSize(1);
        page.reload();
        page.sees("#games-open", "2 moves");
    }
}
