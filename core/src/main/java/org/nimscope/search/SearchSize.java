package org.nimscope.search;

import java.util.Arrays;
import java.util.List;
import org.nimscope.rules.Board;
import org.nimscope.rules.Cut;
import org.nimscope.rules.HeapRule;
import org.nimscope.rules.HeapSum;
import org.nimscope.rules.Ruleset;

/** Rough upper bounds on a search, from the heaps alone, so that they are the same on every device. */
public final class SearchSize {
    private static final double VAST = 1e300;

    /** So many of a heap's cuts, or a board's moves, tell what the rest are like. */
    private static final int SAMPLE = 2_000;

    private SearchSize() {}

    /** Returns whether a game's verdicts take a search, and not a formula or its heaps' values. */
    public static boolean isNeeded(Ruleset rules) {
        return rules instanceof BoardFormula formula
                ? !formula.isProved()
                : rules.misere() || !(rules instanceof HeapSum);
    }

    /** Returns about how many moves a search of everything that can come of a board would try. */
    public static double steps(Ruleset rules, Board board) {
        double positions = positions(rules, board);
        return positions == VAST
                ? VAST
                : positions * (1 + rules.moves(board).limit(SAMPLE).count());
    }

    /** Returns about how many positions can come of a board. */
    public static double positions(Ruleset rules, Board board) {
        double pieces = Arrays.stream(board.heaps()).asDoubleStream().sum();
        double positions = 1;
        for (int heap = 0; heap < board.size() && positions < VAST; heap++) {
            if (rules instanceof HeapSum sum) {
                positions *= formsOf(sum.ruleOf(board, heap), board.heap(heap));
            } else {
                // The ways to share at most all the pieces among the heaps.
                positions *= (pieces + heap + 1) / (heap + 1);
            }
        }
        boolean ignoresOrder = rules instanceof HeapSum sum && !sum.isMixed();
        return Math.min(positions, ignoresOrder ? Math.min(VAST, partitionsUpTo(pieces)) : VAST);
    }

    /** Returns about how many things one heap can become. */
    private static double formsOf(HeapRule rule, long heap) {
        List<Cut> cuts = rule.cuts(Math.min(heap, SAMPLE / 2)).limit(SAMPLE).toList();
        if (cuts.stream().anyMatch(cut -> cut.splitOff() > 0)) {
            return partitionsUpTo((double) heap);
        }
        // Itself, the sizes that are a take below it and still have one, and all that are too small as one more.
        long leastTake = cuts.stream().mapToLong(Cut::take).min().orElse(SAMPLE / 2);
        return heap == 0 ? 1 : 2.0 + Math.max(0, heap - 2 * leastTake + 1);
    }

    /** The ways to put at most so many pieces in heaps, by summing Hardy and Ramanujan's formula for the partitions. */
    private static double partitionsUpTo(double pieces) {
        return pieces == 0
                ? 1
                : 1 + Math.exp(Math.PI * Math.sqrt(2 * pieces / 3)) / (2 * Math.PI * Math.sqrt(2 * pieces));
    }
}
