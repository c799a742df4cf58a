package org.nimscope.web;

import java.util.function.Consumer;
import org.nimscope.notation.GameLink;
import org.nimscope.notation.MoveNotation;
import org.nimscope.play.Game;
import org.nimscope.rules.Move;
import org.nimscope.solver.Solver;
import org.nimscope.whirlwind.Console;
import org.openqa.selenium.Keys;

/** A game to its end on each page, whoever serves it. The page must be open already. */
final class WholeGames {
    private WholeGames() {}

    /** Wins by keyboard, from any board that can be won a heap at a time. */
    static void play(Browser page) {
        page.sees("#status", "Your move.");
        while (!page.text("#status").contains("You win")) {
            Game game = GameLink.read(page.link()).game();
            Move best = new Solver().solve(game.rules(), game.board()).move().orElseThrow();
            String typed = MoveNotation.write(best);
            page.type(typed.substring(0, 1), typed.substring(1), Keys.ENTER);
            page.sees("#moves li:nth-child(" + (game.length() + 1) + ")", "You take " + best);
            page.await("the reply", () -> !page.text("#status").contains("thinking"));
        }
    }

    /** Goes from the front page through every section of every page, in any language, and has each looked at. */
    static void tour(Browser page, Consumer<String> look) {
        String[][] stops = {
            {"#mode-game", "#live-table table"},
            {"#why", "#advice p"},
            {"#new-game", "#setup[open]"},
            {"#family summary", "#family-games .sketch"},
            {"#family-games [value*='+']", "#custom"},
            {"#start", "body:has(.own-rule) #live-table:not([aria-busy=true]) table"},
            {"#mode-learn", "#lessons li"},
            {"#lesson-even-columns", "#lesson-table table"},
            {"#second-course summary", "#family-lessons li"},
            {"#lesson-values", "#answer-0"},
            {"#lesson-queen", "#cell-9"},
            {"#mode-drill", "#drill-marks li"},
            {"#drill-rules summary", "#deal"},
            {"#mode-games", "#games-note"},
            {"#mode-map", "#map-cursor"},
            {"#map-golden-lines", "#map-cursor"},
            {"#paste", "#pasting[open]"},
            {"#pasting-close", "#map-cursor"},
            {"#mode-learn", "#cell-9"},
            {"#second-course [data-invent]", "#findings p"},
            {"nav [data-page=whirlwind]", "#easy-n"},
            {"#ready-full", "#easy-group"},
            {"nav [data-page=focal]", "#hint:not(:empty)"},
            {"nav [data-page=teach]", "#work-form"},
            {"#make-work", "#kept-works li"},
            {"#mode-results", "#pasted"},
            {"#mode-markbook", "#markbook-summary"},
            {"#add-class", "#list[open]"},
            {"#list-close", "#add-class"}
        };
        for (String[] stop : stops) {
            page.click(stop[0]);
            page.sees(stop[1], "");
            look.accept(stop[0]);
        }
    }

    /** Beats the tape, as the manual does. */
    static void whirlwind(Browser page) {
        page.sees("#task", "Step 1");
        page.click("#ready-beat");
        remove(page, 'C', 1);
        remove(page, 'D', 3);
        press(page, "let the machine move");
        page.sees("#remark", "The tape took 1 from A");
        remove(page, 'B', 1);
        remove(page, 'D', 1);
        press(page, "claim your win");
        page.sees("#paper", Console.HUMAN_WON);
    }

    /** Sets a won board and a lost one on the teacher's page, and returns the pupils' link. */
    static String setWork(Browser page, boolean help) {
        page.click("[name=heading]");
        page.type("Year 7");
        page.click("#own-choice");
        page.find("[name=boards]").sendKeys("1. 1 2\n2. 3 3");
        if (!help) {
            page.click("[name=help]");
        }
        page.click("#make-work");
        return page.linkIn("#work-link");
    }

    /** Loses on the page's own keys. */
    static void focal(Browser page) {
        page.sees("#paper", "TO GO FIRST");
        for (String answer : new String[] {"0", "1", "5", "2", "3"}) {
            answer(page, answer);
        }
        page.sees("#paper", "I WIN");
    }

    static void remove(Browser page, char group, int amount) {
        page.click("[data-letter=" + group + "]");
        page.click("#easy-amount");
        page.type(String.valueOf(amount));
        press(page, "remove " + amount + " from group " + group);
    }

    static void press(Browser page, String toDo) {
        page.sees("#next-press", toDo);
        page.click("#activate");
        page.await("the press", () -> !"true".equals(page.find("#activate").getDomAttribute("aria-busy")));
    }

    static void answer(Browser page, String key) {
        String before = page.link();
        page.click("#answers [value='" + key + "']");
        page.click("#return");
        page.await("the answer", () -> !page.link().equals(before));
    }
}
