package org.nimscope.match;

import java.time.Duration;
import org.nimscope.rules.Board;
import org.nimscope.rules.HeapSum;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.search.SearchSize;
import org.nimscope.solver.Solver;

/** Which boards can be settled at once on any device, so that nothing depends on how fast it is. */
public final class Reach {
    /** A table of this many boards takes some milliseconds. */
    private static final long MOST_TABLE_BOARDS = 2_000_000;

    /** Every question about a board with no more under it than this takes milliseconds, values included. */
    private static final long TINY_BOARDS = 50_000;

    private static final Duration AMPLE = Duration.ofSeconds(5);

    private Reach() {}

    /**
     * Returns the time to allow for a nicety. On a tiny board, and in plain Nim, it is ample, so that a busy device gives
     * the same answer as an idle one.
     */
    public static Duration timeFor(Ruleset rules, Board board, Duration usual) {
        boolean isPlain = hasFormulaForValues(rules, board) && board.size() <= Match.MOST_HEAPS;
        return isPlain || workUnder(rules, board) <= TINY_BOARDS ? AMPLE : usual;
    }

    /** Returns whether a theorem or a small table settles a board and every board that can come of it. */
    public static boolean isInstant(Ruleset rules, Board board) {
        boolean residuesSettle = rules instanceof Rules nim && !nim.misere() && board.liveHeaps() <= nim.maxHeaps() + 1;
        return residuesSettle || listsInstantly(rules, board);
    }

    /** Returns whether, moreover, the winning moves of each of those boards can be listed at once. */
    public static boolean listsInstantly(Ruleset rules, Board board) {
        return tableBoards(rules, board) <= MOST_TABLE_BOARDS;
    }

    /** Returns the size of the table under a board; 0 where a formula makes one needless. */
    public static long tableBoards(Ruleset rules, Board board) {
        return hasFormulaUpTo(rules, board) ? 0 : workUnder(rules, board);
    }

    /** Returns the boards at or below one. For another game, it returns the steps of a search, which cost about as much. */
    public static long workUnder(Ruleset rules, Board board) {
        return rules instanceof Rules
                ? Solver.boardsUnder(board).orElse(Long.MAX_VALUE)
                : (long) SearchSize.steps(rules, board);
    }

    /** Returns whether a formula settles a board and all that can come of it. The values of small heaps are as quick. */
    public static boolean hasFormulaUpTo(Ruleset rules, Board board) {
        if (rules instanceof Rules nim) {
            return nim.hasFormulaUpTo(board);
        }
        return !SearchSize.isNeeded(rules) && (!(rules instanceof HeapSum) || board.largest() <= Match.LARGEST_HEAP);
    }

    /** Only plain Nim has a quick formula for every value. */
    public static boolean hasFormulaForValues(Ruleset rules, Board board) {
        return rules instanceof Rules nim && nim.maxHeaps() == 1 && board.largest() <= nim.maxTake();
    }
}
