package org.nimscope.terminal;

import org.nimscope.api.Engine;
import org.nimscope.api.GameView;
import org.nimscope.api.Games;
import org.nimscope.api.Reviews;
import org.nimscope.match.Match;
import org.nimscope.match.Ponderer;
import org.nimscope.match.Seats;
import org.nimscope.notation.MoveNotation;
import org.nimscope.play.Game;
import org.nimscope.play.Level;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;

/** One game at the terminal. */
final class GameDialogue {

    private static final String COMMANDS = """
              all C        take the whole of heap C
              hint         is there a win? Ask again for the heap, and again for the move
              why          explain who is winning
              review       go over the moves so far
              undo         take back your last move; redo plays it again
              level NAME   change to easy, medium, hard or perfect; in Nim, 1955 or 1970
              swap         hand your side to the computer, and take the other
              two-players  let a friend take the computer's side
              resign       give this game up
              save FILE    save the game so far; go on with: nimscope play --resume FILE
              board        show the board again
              quit         leave
            """;

    private final Printer printer;
    private final Prompter prompter;
    private final Engine engine;
    private final GameSaver saver;
    private final Drawing drawing;
    private Match match;
    private Coach coach;

    GameDialogue(Printer printer, Prompter prompter, Engine engine, GameSaver saver, Match match) {
        this.printer = printer;
        this.prompter = prompter;
        this.engine = engine;
        this.saver = saver;
        this.match = match;
        drawing = new Drawing(printer);
        coach = new Coach(
                printer, engine.boards(), match.game().ruleset(), match.game().board());
    }

    Match match() {
        return match;
    }

    /** Returns false if the player left before the end. */
    boolean playToTheEnd() {
        Games.Manner manner = prompter.isInteractive() ? Games.Manner.LIVELY : Games.Manner.PREDICTABLE;
        while (!match.isOver()) {
            if (match.computerToMove()) {
                printer.flush();
                advance(engine.games().reply(match, manner));
                continue;
            }
            String prompt = match.seats() == Seats.TWO_PLAYERS
                    ? match.seats().player(match.game().toMove()).title() + "> "
                    : "Your move> ";
            TypedLine line = Ponderer.during(engine.solver(), match.game(), () -> prompter.ask(prompt, "quit"));
            if (!line.isQuit()) {
                obey(line);
            } else if (saver.mayLeave(match, "quit")) {
                return false;
            }
        }
        printer.println(printer.style().bold(match.result().orElseThrow() + "."));
        new GameView(match).scoreText().ifPresent(printer::say);
        return true;
    }

    void introduce() {
        Ruleset rules = match.game().ruleset();
        printer.say((rules instanceof Rules ? "Nim. " : "Game: " + rules.id() + ". ") + rules);
        String players = switch (match.level()) {
            case WHIRLWIND -> "Opponent: 1955, which plays the residue rule.";
            case FOCAL -> "Opponent: 1970, which plays the FOCAL program's moves.";
            default -> "Level: " + match.level().label() + ".";
        };
        String turn = match.game().length() == 0
                ? switch (match.seats()) {
                    case HUMAN_FIRST -> "You move first.";
                    case COMPUTER_FIRST -> "The computer moves first.";
                    case TWO_PLAYERS -> "Player 1 moves first.";
                }
                : "Resuming after move " + match.game().length() + ".";
        printer.say((match.seats() == Seats.TWO_PLAYERS ? "Two players." : players) + " " + turn);
        if (!match.isOver()) {
            printer.say(HowToMove.on(match.game().ruleset(), match.game().board()) + " Also: "
                    + (match.settings().tutor() ? "hint, why, " : "") + "undo, help, quit.");
            drawBoard();
        }
    }

    /** Does what a line says, or says why not. */
    void obey(TypedLine line) {
        try {
            carryOut(line);
        } catch (BadInputException wrong) {
            printer.say(Style.sentence(wrong));
        }
    }

    private void carryOut(TypedLine line) {
        Game game = match.game();
        switch (line.word()) {
            case "" -> printer.say(HowToMove.on(game.ruleset(), game.board()) + " Type help for more.");
            case "help", "?" -> {
                printer.say(game.ruleset() + " " + HowToMove.on(game.ruleset(), game.board()) + " "
                        + HowToMove.otherWays(game.ruleset(), game.board()));
                printer.print(COMMANDS);
                if (game.ruleset() instanceof Rules) {
                    printer.say("New to Nim? Leave, and run: nimscope learn");
                }
            }
            case "board" -> drawBoard();
            case "hint", "why" -> {
                if (!match.settings().tutor()) {
                    throw new BadInputException("the tutor is off in this game");
                }
                coach.answer(line);
            }
            case "review" -> {
                new ReviewDialogue(printer, prompter, engine, match).run(Reviews.USUAL_TIME);
                printer.say("Back to your game.");
                drawBoard();
            }
            case "resign" -> change(match.resign());
            case "level" -> {
                change(match.withPlayers(match.seats(), Level.named(line.rest())));
                printer.say("Level: " + match.level().label() + ".");
            }
            case "swap", "computer" -> {
                change(match.handOver());
                printer.say("The computer takes over this side, at level "
                        + match.level().label() + ". The other is yours.");
            }
            case "two-players" -> {
                change(match.withPlayers(Seats.TWO_PLAYERS, match.level()));
                printer.say("Two players.");
            }
            case "undo" -> show(match.undo(), "Taken back.");
            case "redo" -> show(match.redo(), "Played again.");
            case "save" -> saver.command(match, line.rest());
            default -> advance(engine.games().move(match, MoveNotation.parse(line.text(), game.board())));
        }
    }

    private void advance(Match next) {
        String remark = next.lastTurn().guess() ? " That is a guess: it has no proof here." : "";
        String words = new GameView(next).lastMove();
        show(next, words + (next.computerToMove() ? ", leaving " + next.game().board() : "") + "." + remark);
    }

    private void change(Match next) {
        match = next;
        coach = new Coach(
                printer, engine.boards(), match.game().ruleset(), match.game().board());
        saver.update(match);
    }

    private void show(Match next, String words) {
        change(next);
        printer.say(words);
        if (!match.computerToMove() && !match.game().board().isEmpty()) {
            drawBoard();
        }
        if (match.game().isOver() && !match.game().board().isEmpty()) {
            printer.say("No move is left.");
        }
    }

    private void drawBoard() {
        drawing.board(match.game().ruleset(), match.game().board());
    }
}
