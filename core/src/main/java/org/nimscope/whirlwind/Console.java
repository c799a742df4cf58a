package org.nimscope.whirlwind;

import java.util.Optional;
import java.util.StringJoiner;
import org.nimscope.play.Game;
import org.nimscope.play.Opponent;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;

/**
 * The state of A. Zabludowsky's 1955 routine between two presses of the upper activate button.
 *
 * @param tape whether this is the recovered tape with its faults, or the memo's rules against our engine
 * @param presses the groups filled so far, or the removals made this turn
 * @param reduced a bit for each group reduced this turn
 * @param opening whether the machine has yet to move in this game
 */
public record Console(boolean tape, Step step, int n, int m, Board groups, int presses, int reduced, boolean opening) {
    public static final int GROUPS = 8;
    public static final String WRONG_MOVE = "Your move is illegal. Please try another move.";
    public static final String MACHINE_WON = "Sorry. The computer has won the game.";
    public static final String HUMAN_WON = "Congratulations, you have won the game.";

    private static final int LARGEST_N = 99;
    private static final int LARGEST_WORD = 0xFFFF;
    private static final Board EMPTY = Board.of(new long[GROUPS]);

    /** What the next press does. */
    public enum Step {
        READ_RULES,
        FILL,
        REMOVE,
        MACHINE
    }

    /**
     * The result of a press.
     *
     * @param typed the typewriter's line, if it typed
     * @param remark what happened, in words that the original did not have; may be empty
     * @param refused whether the game could not begin, which the remark explains
     */
    public record Press(Console console, Optional<String> typed, String remark, boolean refused) {}

    public Console {
        int least = tape || step == Step.READ_RULES ? 0 : 1;
        int mostPresses = step == Step.FILL ? GROUPS : step == Step.REMOVE ? m : 1;
        boolean possible = groups.size() == GROUPS
                && groups.largest() <= (tape ? LARGEST_WORD : LARGEST_N)
                && Math.min(n, m) >= least
                && n <= (tape ? LARGEST_WORD : LARGEST_N)
                && m <= (tape ? LARGEST_WORD : GROUPS)
                && presses >= 0
                && presses < mostPresses
                && reduced >>> GROUPS == 0;
        if (!possible) {
            throw new BadInputException("the console cannot be in that state; reset it");
        }
    }

    /** Returns the console as it is when the tape has just been read in. */
    public static Console loaded(boolean tape) {
        return new Console(tape, Step.READ_RULES, 0, 0, EMPTY, 0, 0, true);
    }

    /** Returns the game that our engine has to think about, once the groups are filled. */
    public Optional<Game> game() {
        boolean playing = !tape && (step == Step.REMOVE || step == Step.MACHINE);
        return playing ? Optional.of(Game.of(new Rules(n, m, false), groups)) : Optional.empty();
    }

    /** Presses the button. The engine is not consulted when the tape is playing. */
    public Press press(Switches switches, Opponent engine) {
        Optional<String> fault = fault(switches);
        if (fault.isPresent()) {
            return new Press(this, Optional.of(WRONG_MOVE), "Wrong move: " + fault.get() + ".", false);
        }
        return switch (step) {
            case READ_RULES -> readRules(switches.ff2(), switches.ff3());
            case FILL -> fill(switches.amount());
            case REMOVE -> remove(switches.left(), switches.amount());
            case MACHINE -> groups.isEmpty() ? gameOver(HUMAN_WON, "You took the last piece.") : machineMoves(engine);
        };
    }

    /** Returns the rule that a press with these switches would break. */
    Optional<String> fault(Switches switches) {
        return switch (step) {
            case READ_RULES, MACHINE -> Optional.empty();
            case FILL -> switches.fault();
            case REMOVE -> switches.fault().or(() -> removalFault(switches.left(), switches.amount()));
        };
    }

    private Optional<String> removalFault(int group, int amount) {
        if (amount > n) {
            return Optional.of(amount + " is more than n, which is " + n);
        }
        if ((reduced >>> group & 1) != 0) {
            return Optional.of(
                    "group " + Board.nameOf(group) + " was already reduced this turn; name another, even to remove 0");
        }
        if (!tape && amount > groups.heap(group)) {
            return Optional.of("group " + Board.nameOf(group) + " holds only " + groups.heap(group));
        }
        boolean passes = amount == 0 && reduced == 0 && presses == m - 1;
        return !tape && passes && !opening ? Optional.of("a turn must remove at least one piece") : Optional.empty();
    }

    private Press readRules(int newN, int newM) {
        if (!tape && (newN > LARGEST_N || newM > GROUPS)) {
            return refuse("n is " + newN + " and m is " + newM
                    + ", but n goes up to 99 and m to 8; set FF2 to at most 143 and FF3 to at most 10");
        }
        if (!tape && (newN == 0 || newM == 0)) {
            return refuse("an n or m of 0 leaves no move; set FF2 and FF3 to 1 or more");
        }
        return quietly(new Console(tape, Step.FILL, newN, newM, EMPTY, 0, 0, true), "");
    }

    private Press fill(int amount) {
        Board filled = with(presses, amount);
        if (presses + 1 < GROUPS) {
            return quietly(new Console(tape, Step.FILL, n, m, filled, presses + 1, 0, true), "");
        }
        return !tape && filled.isEmpty()
                ? refuse("eight empty groups leave no move; start again, and fill at least one")
                : quietly(humanTurn(filled, true), "");
    }

    private Press remove(int group, int amount) {
        Board left = with(group, Math.max(0, groups.heap(group) - amount));
        int nowReduced = reduced | (amount > 0 ? 1 << group : 0);
        return quietly(
                presses + 1 < m
                        ? new Console(tape, Step.REMOVE, n, m, left, presses + 1, nowReduced, opening)
                        : new Console(tape, Step.MACHINE, n, m, left, 0, 0, opening),
                "");
    }

    private Press machineMoves(Opponent engine) {
        if (tape) {
            Optional<Board> planned = Tape.move(n, m, groups);
            Board left = planned.orElseGet(() -> Tape.stall(groups));
            String remark = "The tape " + changes(left) + ". Its rule is a guess, not a proof.";
            // The tape looks for its own win only after a planned move.
            return planned.isPresent() && left.isEmpty()
                    ? gameOver(MACHINE_WON, remark)
                    : quietly(humanTurn(left, false), remark);
        }
        Game game = game().orElseThrow();
        Opponent.Reply reply = engine.reply(game);
        Board left = game.play(reply.move()).board();
        String remark = "The machine " + changes(left)
                + (reply.guess()
                        ? ". That was a guess: it had no proof."
                        : ". That was no guess: the board was solved.");
        return left.isEmpty() ? gameOver(MACHINE_WON, remark) : quietly(humanTurn(left, false), remark);
    }

    private String changes(Board left) {
        StringJoiner words = new StringJoiner(", ").setEmptyValue("changed nothing");
        for (int group = 0; group < GROUPS; group++) {
            long taken = groups.heap(group) - left.heap(group);
            if (taken != 0) {
                words.add((taken > 0 ? "took " + taken + " from " : "added " + -taken + " to ") + Board.nameOf(group));
            }
        }
        return words.toString();
    }

    private Console humanTurn(Board board, boolean first) {
        return new Console(tape, m == 0 ? Step.MACHINE : Step.REMOVE, n, m, board, 0, 0, first);
    }

    private Board with(int group, long pieces) {
        long[] sizes = groups.heaps();
        sizes[group] = pieces;
        return Board.of(sizes);
    }

    private Press gameOver(String line, String remark) {
        return new Press(loaded(tape), Optional.of(line), remark, false);
    }

    private Press refuse(String reason) {
        return new Press(loaded(tape), Optional.empty(), reason, true);
    }

    private static Press quietly(Console next, String remark) {
        return new Press(next, Optional.empty(), remark, false);
    }
}
