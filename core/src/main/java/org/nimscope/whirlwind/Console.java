package org.nimscope.whirlwind;

import static org.nimscope.words.Words.say;

import java.util.Optional;
import org.nimscope.play.Game;
import org.nimscope.play.Opponent;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.whirlwind.MachineMove.Grounds;

/**
 * The state of A. Zabludowsky's 1955 routine between two presses of the upper activate button.
 *
 * @param tape whether this is the recovered tape with its faults, or the memo's rules against our engine
 */
public record Console(boolean tape, Limits limits, Board groups, Counters counters) {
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
     * @param move the machine's, if this press let it move
     */
    public record Press(
            Console console, Optional<String> typed, String remark, boolean refused, Optional<MachineMove> move) {}

    public Console {
        Step step = counters.step();
        int least = tape || step == Step.READ_RULES ? 0 : 1;
        int mostPresses = step == Step.FILL ? GROUPS : step == Step.REMOVE ? limits.m() : 1;
        boolean possible = groups.size() == GROUPS
                && groups.largest() <= (tape ? LARGEST_WORD : LARGEST_N)
                && Math.min(limits.n(), limits.m()) >= least
                && limits.n() <= (tape ? LARGEST_WORD : LARGEST_N)
                && limits.m() <= (tape ? LARGEST_WORD : GROUPS)
                && counters.presses() >= 0
                && counters.presses() < mostPresses
                && counters.reduced() >>> GROUPS == 0;
        if (!possible) {
            throw new BadInputException(say("the console cannot be in that state; reset it"));
        }
    }

    /** Returns the console as it is when the tape has just been read in. */
    public static Console loaded(boolean tape) {
        return new Console(tape, Limits.UNREAD, EMPTY, Counters.START);
    }

    public Step step() {
        return counters.step();
    }

    public int n() {
        return limits.n();
    }

    public int m() {
        return limits.m();
    }

    public int presses() {
        return counters.presses();
    }

    public int reduced() {
        return counters.reduced();
    }

    public boolean opening() {
        return counters.opening();
    }

    /** Returns the game that our engine has to think about, once the groups are filled. */
    public Optional<Game> game() {
        boolean playing = !tape && (step() == Step.REMOVE || step() == Step.MACHINE);
        return playing ? Optional.of(Game.of(new Rules(n(), m(), false), groups)) : Optional.empty();
    }

    /** Presses the button. The engine is not consulted when the tape is playing. */
    public Press press(Switches switches, Opponent engine) {
        Optional<String> fault = fault(switches);
        if (fault.isPresent()) {
            return new Press(
                    this, Optional.of(WRONG_MOVE), say("Wrong move: {fault}.", fault.get()), false, Optional.empty());
        }
        return switch (step()) {
            case READ_RULES -> readRules(switches);
            case FILL -> fill(switches.amount());
            case REMOVE -> remove(switches.left(), switches.amount());
            case MACHINE -> groups.isEmpty() ? humanWins() : machineMoves(engine);
        };
    }

    /** Returns the rule that a press with these switches would break. */
    Optional<String> fault(Switches switches) {
        return switch (step()) {
            case READ_RULES, MACHINE -> Optional.empty();
            case FILL -> switches.fault();
            case REMOVE -> switches.fault().or(() -> removalFault(switches.left(), switches.amount()));
        };
    }

    private Optional<String> removalFault(int group, int amount) {
        if (amount > n()) {
            return Optional.of(say("{amount} is more than n, which is {n}", amount, n()));
        }
        if (counters.hasReduced(group)) {
            return Optional.of(say(
                    "group {group} was already reduced this turn; name another, even to remove 0",
                    Board.nameOf(group)));
        }
        if (!tape && amount > groups.heap(group)) {
            return Optional.of(say("group {group} holds only {size}", Board.nameOf(group), groups.heap(group)));
        }
        boolean passes = amount == 0 && reduced() == 0 && presses() == m() - 1;
        return !tape && passes && !opening()
                ? Optional.of(say("a turn must remove at least one piece"))
                : Optional.empty();
    }

    /** Returns why step 1 would not take the rules on these switches. The tape takes any. */
    Optional<String> refusal(Switches switches) {
        if (!tape && (switches.ff2() > LARGEST_N || switches.ff3() > GROUPS)) {
            return Optional.of(say(
                    "n is {n} and m is {m}, but n goes up to 99 and m to 8; set FF2 to at most 143 and FF3 to at most 10",
                    switches.ff2(),
                    switches.ff3()));
        }
        if (!tape && (switches.ff2() == 0 || switches.ff3() == 0)) {
            return Optional.of(say("an n or m of 0 leaves no move; set FF2 and FF3 to 1 or more"));
        }
        return Optional.empty();
    }

    private Press readRules(Switches switches) {
        Limits read = new Limits(switches.ff2(), switches.ff3());
        return refusal(switches)
                .map(this::refuse)
                .orElseGet(() -> quietly(new Console(tape, read, EMPTY, counters.to(Step.FILL))));
    }

    private Press fill(int amount) {
        Board filled = with(presses(), amount);
        if (presses() + 1 < GROUPS) {
            return quietly(new Console(tape, limits, filled, counters.afterPress()));
        }
        return !tape && filled.isEmpty()
                ? refuse(say("eight empty groups leave no move; start again, and fill at least one"))
                : quietly(humanTurn(filled, counters));
    }

    private Press remove(int group, int amount) {
        Board left = with(group, Math.max(0, groups.heap(group) - amount));
        Counters made = (amount > 0 ? counters.afterReducing(group) : counters).afterPress();
        return quietly(new Console(tape, limits, left, made.presses() < m() ? made : made.to(Step.MACHINE)));
    }

    /** The tape congratulates the human on any empty board, even where the rules let the human take nothing. */
    private Press humanWins() {
        String remark = n() == 0 || m() == 0
                ? say("You took nothing: the tape found the board empty, and gave you the game.")
                : say("No piece is left, so the game is yours.");
        return new Press(loaded(tape), Optional.of(HUMAN_WON), remark, false, Optional.empty());
    }

    private Press machineMoves(Opponent engine) {
        if (tape) {
            Optional<Board> planned = Tape.move(n(), m(), groups);
            Board left = planned.orElseGet(() -> Tape.stall(groups));
            // The tape looks for its own win only after a planned move.
            return machineLeaves(left, Grounds.TAPE, planned.isPresent() && left.isEmpty());
        }
        Game game = game().orElseThrow();
        Opponent.Reply reply = engine.reply(game);
        Board left = game.play(reply.move()).board();
        return machineLeaves(left, reply.guess() ? Grounds.GUESS : Grounds.PROOF, left.isEmpty());
    }

    private Press machineLeaves(Board left, Grounds grounds, boolean wins) {
        MachineMove move = MachineMove.between(groups, left, grounds);
        return new Press(
                wins ? loaded(tape) : humanTurn(left, counters.afterMachineMove()),
                wins ? Optional.of(MACHINE_WON) : Optional.empty(),
                move.describe(),
                false,
                Optional.of(move));
    }

    private Console humanTurn(Board board, Counters before) {
        return new Console(tape, limits, board, before.to(m() == 0 ? Step.MACHINE : Step.REMOVE));
    }

    private Board with(int group, long pieces) {
        long[] sizes = groups.heaps();
        sizes[group] = pieces;
        return Board.of(sizes);
    }

    private Press refuse(String reason) {
        return new Press(loaded(tape), Optional.empty(), reason, true, Optional.empty());
    }

    private static Press quietly(Console next) {
        return new Press(next, Optional.empty(), "", false, Optional.empty());
    }
}
