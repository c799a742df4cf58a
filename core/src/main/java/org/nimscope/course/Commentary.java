package org.nimscope.course;

import static org.nimscope.words.Words.ended;
import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.nimscope.match.Player;
import org.nimscope.play.Game;
import org.nimscope.play.Side;
import org.nimscope.rules.Board;
import org.nimscope.rules.HeapSum;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Solver;
import org.nimscope.tutor.Hints;

/** What the course says about an attempt as it stands. Every word of it follows from the solver's verdicts. */
public final class Commentary {
    /** Where an attempt stands. */
    public enum Stage {
        CHOOSING,
        PLAYING,
        /** A chart is being marked. */
        MARKING,
        /** The computer can force a win. The pupil may play on to see how, or try again. */
        SLIPPED,
        WON,
        LOST
    }

    private final Solver solver;
    private final LessonTry attempt;
    private final Game game;

    public Commentary(Solver solver, LessonTry attempt) {
        this.solver = solver;
        this.attempt = attempt;
        game = attempt.game();
    }

    public Stage stage() {
        if (attempt.marking().isPresent()) {
            return attempt.isWon() ? Stage.WON : Stage.MARKING;
        }
        if (attempt.pupil().isEmpty()) {
            return Stage.CHOOSING;
        }
        if (game.isOver()) {
            return attempt.isWon() ? Stage.WON : Stage.LOST;
        }
        // A pupil who chose to start on a lost board finds that out by trying a move.
        return game.length() > 0 && !isUnaided() && isLost(game.length()) ? Stage.SLIPPED : Stage.PLAYING;
    }

    public boolean isUnaided() {
        return attempt.challenge().picture() == Challenge.Picture.UNAIDED;
    }

    /** Returns the instruction, which is true of the board on show; or nothing, where none is. */
    public String prompt() {
        Stage stage = stage();
        if (stage == Stage.CHOOSING
                || stage == Stage.MARKING
                || (stage == Stage.PLAYING && isOpening() && !hasChosen())) {
            return attempt.challenge().prompt();
        }
        return stage == Stage.PLAYING && (isUnaided() || !isLost(game.length()))
                ? say(attempt.lesson().advice())
                : "";
    }

    /** Returns whether the pupil has said who starts, and has not moved yet. */
    public boolean hasChosen() {
        return attempt.challenge().start() == Challenge.Start.CHOICE
                && attempt.pupil().isPresent()
                && game.length() <= (attempt.isPupilsMove(0) ? 0 : 1);
    }

    /** Returns what has just happened, and what to do now. */
    public String text() {
        return switch (stage()) {
            case CHOOSING -> say("Who goes first?");
            case PLAYING -> game.length() == 0 ? say("Your move.") : sentences(praise(), reply(), say("Your move."));
            case SLIPPED -> slipped();
            case MARKING -> attempt.marking().orElseThrow().text();
            case WON -> attempt.marking().map(Marking::text).orElseGet(this::victory);
            case LOST -> sentences(ending(), cause(), say("Try again!"));
        };
    }

    /** Returns the hints for this turn, gentlest first. */
    public List<String> hints() {
        List<String> hints = new ArrayList<>();
        Stage stage = stage();
        if (isUnaided()) {
            return List.of();
        }
        if (stage == Stage.MARKING) {
            return List.of(
                    attempt.challenge().hint(), attempt.marking().orElseThrow().lastHint());
        }
        if (stage == Stage.SLIPPED) {
            return List.of(say("No move wins from here against best play. Try the board again."));
        }
        if (stage == Stage.CHOOSING || (stage == Stage.PLAYING && isOpening())) {
            hints.add(attempt.challenge().hint());
        }
        if (stage == Stage.PLAYING && !isLost(game.length())) {
            hints.addAll(Hints.towards(game.ruleset(), game.board(), advisedMove()));
        }
        return hints;
    }

    /** A move that leaves every heap with a twin is the easiest to see the point of, and a mirror's lesson needs it. */
    private Move advisedMove() {
        boolean canMirror = game.ruleset() instanceof HeapSum sum && !sum.isMixed();
        Optional<Move> mirroring = canMirror
                ? game.ruleset()
                        .moves(game.board())
                        .filter(move -> isAllTwins(game.play(move).board()))
                        .findFirst()
                : Optional.empty();
        return mirroring.orElseGet(
                () -> solver.solve(game.ruleset(), game.board()).move().orElseThrow());
    }

    private static boolean isAllTwins(Board board) {
        long[] sorted = Arrays.stream(live(board)).sorted().toArray();
        return sorted.length % 2 == 0
                && IntStream.range(0, sorted.length / 2).allMatch(pair -> sorted[2 * pair] == sorted[2 * pair + 1]);
    }

    private String victory() {
        if (!(game.ruleset() instanceof Rules)) {
            return say("The computer cannot move. You win!");
        }
        return game.ruleset().misere()
                ? say("The computer has to take the last piece. You win!")
                : say("You took the last piece. You win!");
    }

    /** Whether the challenge's own hint still speaks of the board on show. */
    private boolean isOpening() {
        return game.length() == (attempt.challenge().start() == Challenge.Start.COMPUTER ? 1 : 0);
    }

    private String praise() {
        if (isUnaided()) {
            return "";
        }
        int left = game.length() - 1;
        if (!isLost(left)) {
            return say("The machine has missed its chance!");
        }
        if (left == 0) {
            return attempt.challenge().start() == Challenge.Start.CHOICE ? say("Good choice!") : "";
        }
        return say("Good: you left {lostBoard}.", lostBoard(left));
    }

    private String reply() {
        return ended(Player.COMPUTER.takes(lastMove()));
    }

    private Move lastMove() {
        return game.moves().get(game.length() - 1);
    }

    private String slipped() {
        String leaves =
                say("The computer takes {move}, and leaves you {lostBoard}.", lastMove(), lostBoard(game.length()));
        if (attempt.lesson().rival() == Rival.WHIRLWIND) {
            return sentences(leaves, say("Play on and hope that it slips, or try again."));
        }
        if (game.length() >= 3 && isLost(game.length() - 2)) {
            return sentences(leaves, say("It can do this every time."));
        }
        boolean copies = game.ruleset().equals(Rules.PLAIN) && isEqualPair(game.board());
        return sentences(
                say("Uh-oh."),
                leaves,
                copies ? say("Now it can copy you.") : say("Now you are the one who is stuck."),
                say("Play on to see, or try again."));
    }

    private String ending() {
        if (!(game.ruleset() instanceof Rules)) {
            return sentences(reply(), say("You cannot move, so it wins."));
        }
        return game.ruleset().misere()
                ? say("You took the last piece, so the computer wins.")
                : sentences(reply(), say("That was the last piece, so it wins."));
    }

    private String cause() {
        OptionalInt slip = IntStream.range(0, game.length())
                .filter(move -> attempt.isPupilsMove(move) && !isLost(move) && !isLost(move + 1))
                .max();
        if (slip.isPresent()) {
            int move = slip.getAsInt();
            return say(
                    "The slip was taking {move}, when the board was {board}.",
                    game.moves().get(move),
                    game.upTo(move).board());
        }
        if (attempt.challenge().start() != Challenge.Start.CHOICE) {
            return say("It made no mistake this time.");
        }
        return attempt.pupil().orElseThrow() == Side.FIRST
                ? say("This board was lost from the start, so no move could help. Let the computer go first.")
                : say("This board was not lost, so whoever went first could win. Go first yourself.");
    }

    /** Whether the board after so many moves is lost for whoever is then to move. */
    private boolean isLost(int moves) {
        return solver.solve(game.ruleset(), game.upTo(moves).board()).outcome() == Outcome.LOSS;
    }

    /** Names a lost board by the simplest reason that the pupil has met. */
    private String lostBoard(int moves) {
        Board board = game.upTo(moves).board();
        if (!(game.ruleset() instanceof Rules rules)) {
            return attempt.challenge().picture() == Challenge.Picture.VALUES
                    ? say("every column even")
                    : say("a lost board");
        }
        if (rules.misere() && board.largest() == 1) {
            return board.liveHeaps() == 1 ? say("the last piece") : say("an odd number of single pieces");
        }
        if (rules.maxHeaps() > 1) {
            return rules.hasCap() ? say("a lost board") : say("every count at zero or three");
        }
        if (isEqualPair(board)) {
            return say("two equal heaps");
        }
        if (rules.hasCap()) {
            return board.liveHeaps() == 1 ? say("nothing but whole fours") : say("equal leftovers");
        }
        return switch (attempt.challenge().picture()) {
            case PIECES, UNAIDED -> say("the lost board {board}", Board.of(live(board)));
            case GROUPS -> say("a partner for every group");
            case COLUMNS, VALUES -> say("every column even");
        };
    }

    private static boolean isEqualPair(Board board) {
        long[] live = live(board);
        return live.length == 2 && live[0] == live[1];
    }

    private static long[] live(Board board) {
        return Arrays.stream(board.heaps()).filter(heap -> heap > 0).toArray();
    }
}
