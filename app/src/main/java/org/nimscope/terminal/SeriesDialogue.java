package org.nimscope.terminal;

import org.nimscope.api.Engine;
import org.nimscope.api.GameSetup;
import org.nimscope.api.GameView;
import org.nimscope.api.Reviews;
import org.nimscope.match.Match;

/** Games one after another, for as long as the player wants a rematch. */
public record SeriesDialogue(Printer printer, Prompter prompter, Engine engine, GameSaver saver) {
    public void play(Match first, GameSetup setup) {
        Match start = first;
        while (true) {
            new GameView(start).notice().ifPresent(printer::say);
            GameDialogue game = new GameDialogue(printer, prompter, engine, saver, start);
            game.introduce();
            if (!game.playToTheEnd() || !wantsAnother(game)) {
                return;
            }
            saver.stop();
            start = engine.games().rematch(game.match(), setup.after(game.match()));
        }
    }

    private boolean wantsAnother(GameDialogue game) {
        while (true) {
            Match match = game.match();
            TypedLine typed = prompter.ask("Play again? (yes, no, undo, review, save FILE) ", "no");
            switch (typed.word()) {
                case "y", "yes", "again", "n", "no", "q", "quit", "exit" -> {
                    if (saver.mayLeave(match, typed.word())) {
                        return typed.firstWordIs("y", "yes", "again");
                    }
                }
                case "u", "undo" -> {
                    game.obey(TypedLine.of("undo"));
                    if (!game.match().isOver() && !game.playToTheEnd()) {
                        return false;
                    }
                }
                case "r", "review" -> new ReviewDialogue(printer, prompter, engine, match).run(Reviews.USUAL_TIME);
                case "save" -> saver.command(match, typed.rest());
                default -> printer.say("Type yes for another game, review to go over this one, or no to leave.");
            }
        }
    }
}
