package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.nimscope.notation.DrillLink;
import org.nimscope.setwork.Help;
import org.openqa.selenium.Keys;

/** What a visitor has made or chosen outlasts links, reloads and Back. */
class NothingLostTest extends PageTest {
    @Test
    void eachPageKeepsItsGameWhileTheOthersAreVisited() {
        openGame("/#v=1&heaps=2,3");
        page.take(1, 2);
        page.sees("#status", "The computer takes 2 from B");
        page.click("nav a:nth-child(2)");
        page.sees("#task", "Step 1");
        page.click("#ready-short");
        page.sees("#task", "Step 3");
        for (int visits = 0; visits < 2; visits++) {
            page.click("nav a:nth-child(1)");
            page.sees("#status", "The computer takes 2 from B");
        }
        page.click("nav a:nth-child(2)");
        page.sees("#task", "Step 3");
    }

    @Test
    void newGameOpensOnThePresentSettings() {
        openGame("/#v=1&heaps=9,8,2&maxTake=4&maxHeaps=2&misere=1&level=easy&players=computer-first");
        page.click("#new-game");
        page.sees("#custom", "Heaps");
        assertThat(List.of("heaps", "maxTake", "maxHeaps", "level", "players"))
                .map(name -> page.find("#setup [name=" + name + "]").getDomProperty("value"))
                .containsExactly("9 8 2", "4", "2", "easy", "computer-first");
        assertThat(page.find("#setup [name=misere]").isSelected()).isTrue();
    }

    @Test
    void aLinkThatEndsASentenceOpens() {
        openGame("/#v=1&heaps=5,6,7&moves=A1,B2).");
        page.sees("#status", "The computer takes 2 from B");
    }

    @Test
    void aDamagedLinkNeitherDropsTheGameNorTrapsBack() {
        openTeletype("");
        page.go("/#v=1&heaps=2,3");
        page.sees("#status", "Your move.");
        page.go("/#v=1&heaps=5,6,7&moves=A9");
        page.sees("#trouble", "That link cannot be opened");
        assertThat(page.link()).contains("heaps=2,3");
        page.driver.navigate().back();
        page.driver.navigate().back();
        page.sees("#paper", "TO GO FIRST");
    }

    @Test
    void backFromAGameStartedOnTheMapReturnsToThatSquare() {
        openGame("/#v=1&heaps=5,6,7");
        page.click("#mode-map");
        page.sees("#map-cell", "5 6 7 is won");
        page.find("#map-canvas").sendKeys(Keys.ARROW_RIGHT, Keys.ENTER);
        page.sees("#status", "Your move.");
        page.driver.navigate().back();
        page.sees("#map-cell", "5 7 7 is won");
    }

    @Test
    void aDrillOutlastsAReloadAndALookAtTheGame() {
        openGame("/#v=1&heaps=5,6,7");
        page.click("#mode-drill");
        page.click("#other");
        page.click("#next");
        page.sees("#status", "Board 2 of");
        page.driver.navigate().refresh();
        page.sees("#status", "Board 2 of");
        page.click("#mode-game");
        page.sees("#status", "Your move.");
        page.click("#mode-drill");
        page.sees("#status", "Board 2 of");
    }

    @Test
    void theMachinesMoveOutlastsAReloadAndAChangeOfOpponentAsksFirst() {
        openReadyGame("short");
        WholeGames.press(page, "remove 1 from group A");
        WholeGames.press(page, "let the machine move");
        String move = page.text("#remark");
        String groups = scope();
        assertThat(move).startsWith("The machine took");
        page.driver.navigate().refresh();
        page.sees("#remark", move);

        page.click("#tape");
        page.checkAccessibility();
        page.click("#question-no");
        assertThat(scope()).isEqualTo(groups);
        page.click("#tape");
        page.click("#question-yes");
        page.sees("#task", "Step 1");
        assertThat(page.find("#tape").getDomAttribute("aria-pressed")).isEqualTo("true");
    }

    @Test
    void thePacingChoiceOutlastsAReload() {
        openTeletype("#v=1&keys=1%0A");
        page.click("#paced");
        page.driver.navigate().refresh();
        page.sees("#paper", "FOR THE COLUMN");
        assertThat(page.find("#paced").isSelected()).isTrue();
    }

    @Test
    void comingBackOffersTheLastGameDrillAndLessonAndWinsSuggestTheNextLevel() {
        openGame("/#v=1&heaps=2&level=easy");
        page.take(1, 1);
        page.sees("#back", "Try the next level: Medium");
        page.click("#back");
        page.sees("#opponent", "Medium");
        page.take(1, 5);
        page.sees("#moves li:nth-child(2)", "The computer takes");
        String board = page.heaps();
        page.click("#mode-learn");
        page.click("#lesson-copying");
        page.sees("#lesson-title", "2.");
        page.click("#mode-drill");
        page.click("#other");
        page.sees("#next", "Next board");

        page.inAnotherTab("/", () -> {
            page.sees("#wins", "1 against Easy");
            page.sees("#welcome", "Welcome back");
            assertThat(page.texts("#welcome button"))
                    .containsExactly("Go on with your game", "Go on with lesson 2", "Go on with your drill");
            page.checkAccessibility();
            page.click("#welcome-game");
            page.await("the last game", () -> page.heaps().equals(board));
        });
    }

    @Test
    void backTakesNoAnswerOrHelpAwayAndAReloadKeepsTheOptions() {
        page.open("/#drill/");
        page.click("#drill-rules summary");
        page.find("#drill-form [name=heapCount]").sendKeys("5");
        page.click("#deal");
        page.await("five heaps", () -> page.all(".heap").size() == 5);
        page.click("#mode-game");
        page.sees("#status", "Your move.");
        page.click("#mode-drill");
        page.sees("#status", "Board 1 of");
        page.click("#hint");
        page.sees("#advice", "winning move");
        page.click("#other");
        page.click("#next");
        page.sees("#status", "Board 2 of");
        page.back();
        page.sees("#status", "Your move.");
        page.back();
        page.sees("#status", "Board 2 of");
        page.reload();
        page.sees("#status", "Board 2 of");
        assertThat(page.value("#drill-form [name=heapCount]")).isEqualTo("5");
        assertThat((String)
                        page.run("return Object.values(localStorage).filter((kept) => kept.includes('NIM')).join()"))
                .satisfies(kept -> assertThat(Stream.of(kept.split("},", -1)).map(DrillLink::read))
                        .anyMatch(sheet -> sheet.helpOn(0).contains(Help.HINT)));
    }

    @Test
    void backClosesADialogAndLeavesTheGameBehindIt() {
        openGame("/#v=1&heaps=2,3");
        page.take(1, 2);
        page.sees("#status", "The computer takes");
        String link = page.link();
        page.click("#new-game");
        page.sees("#setup", "Opponent");
        page.back();
        page.await("the dialog to close", () -> page.all("dialog[open]").isEmpty());
        assertThat(page.link()).isEqualTo(link);
        page.back();
        page.await("the start", () -> page.heaps().equals("2 3"));
    }

    @Test
    void aBrowserThatRefusesChangesOfAddressLosesNothing() {
        openGame("/#v=1&heaps=2,3");
        page.run(
                "history.pushState = history.replaceState = () => { throw new DOMException('too many', 'SecurityError'); }");
        page.take(1, 2);
        page.sees("#status", "The computer takes 2 from B");
        page.reload();
        page.sees("#status", "The computer takes 2 from B");
    }

    @Test
    void withoutStorageAllStillWorksAndTheTeacherIsTold() {
        String forbidden = "for (const name of ['localStorage', 'sessionStorage'])"
                + " Object.defineProperty(window, name, { get() { throw new DOMException('forbidden', 'SecurityError'); } });";
        page.withScriptFirst(forbidden, () -> {
            page.go("/teach");
            page.click("#make-work");
            page.sees("#unkept", "will not keep");
            page.click("#try-work");
            page.click("#other");
            page.click("#next");
            page.sees("#status", "Board 2 of");
            page.reload();
            page.sees("#status", "Board 2 of");
        });
    }

    /** What a device stores is frozen: every later release must find it. */
    @Test
    void version1OfWhatADeviceKeepsOpens() {
        openGame("/#v=1&heaps=1");
        page.run("""
                localStorage["nimscope.register.1.NIM1eouj49jec5mmafagelo6ir1084j64rr1e9i76f9h5op2ocpe6cj78qbkdhijqm9n4pkm8f9o0be519adEND"] = "1798000000000";
                localStorage["nimscope.attempt.1.NIM1eouj49j2dtgn4p3j7koischc6cn369jkd5q6op9tb4rg542f674eEND"] = '{"link":"NIM1eouj49j2dtgn4p3j7koischc6cn369jkd5q6op9tb4ricobeedrmasjj7l1329j1eguj29j9cgujea59cb1daEND","isSetWork":true,"since":1798000000000}';
                localStorage["nimscope.play.lastDrill"] = '"NIM1eouj49j2dtgn4p3j7koischc6cn369jkd5q6op9tb4rg542f674eEND"';
                localStorage["nimscope.play.game"] = '"v=1&heaps=5,6&moves=A1,B1"';
                localStorage["nimscope.play.wins"] = '"v=1&hard=2"';
                """);
        page.inAnotherTab("/", () -> {
            page.sees("#wins", "2 against Hard");
            page.sees("#welcome-game", "your game");
            page.click("#welcome-drill");
            page.click("#question-no");
            page.sees("#status", "Board 2 of 2");
            page.click("#for-teachers");
            page.click("#mode-results");
            page.sees("#class-table", "Pupil A");
        });
    }
}
