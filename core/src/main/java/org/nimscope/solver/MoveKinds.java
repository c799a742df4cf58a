package org.nimscope.solver;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.table.Shape;

/**
 * Counts the winning moves of a board of many equal heaps, which are too many to list. Moves that differ only in which
 * of some equal heaps they take from are of one <em>kind</em>, and one look-up serves them all. It walks the moves
 * that, among equal heaps, take from the first ones and take no less from an earlier one.
 */
final class MoveKinds {
    /** About a second of look-ups. With more kinds, a table's scan for its lost boards is the quicker way. */
    private static final double MOST_KINDS = 2e6;

    /** The walk recurses once for each heap that a move takes from, and must fit any thread's stack. */
    private static final int MOST_TOUCHED = 500;

    private final Rules rules;
    private final long[] heaps;
    private final long[] left;
    private final Predicate<long[]> isLost;
    private final BooleanSupplier stop;

    /** For each heap, the index of the first larger one. */
    private final int[] groupEnd;

    private BigInteger count = BigInteger.ZERO;
    private boolean stopped;

    private MoveKinds(Rules rules, long[] heaps, Predicate<long[]> isLost, BooleanSupplier stop) {
        this.rules = rules;
        this.heaps = heaps;
        this.isLost = isLost;
        this.stop = stop;
        left = heaps.clone();
        groupEnd = new int[heaps.length];
        for (int i = heaps.length - 1; i >= 0; i--) {
            groupEnd[i] = i + 1 < heaps.length && heaps[i + 1] == heaps[i] ? groupEnd[i + 1] : i + 1;
        }
    }

    /**
     * Returns the count, or null if it is stopped or the kinds are too many.
     *
     * @param isLost asked of a board's live heaps, smallest first
     */
    static @Nullable BigInteger count(Rules rules, Board board, Predicate<long[]> isLost, BooleanSupplier stop) {
        MoveKinds kinds = new MoveKinds(rules, Shape.live(board.heaps()), isLost, stop);
        if (!kinds.areFew()) {
            return null;
        }
        kinds.chooseNext(0, 0, 0, BigInteger.ONE);
        return kinds.stopped ? null : kinds.count;
    }

    private boolean areFew() {
        int most = Math.min(rules.maxHeaps(), heaps.length);
        if (most > MOST_TOUCHED) {
            return false;
        }
        // For each number of heaps touched, the kinds of move among the groups of equal heaps so far.
        double[] kinds = new double[most + 1];
        kinds[0] = 1;
        for (int first = 0; first < heaps.length; first = groupEnd[first]) {
            double takes = (double) Math.min(heaps[first], rules.maxTake());
            for (int touched = most; touched > 0; touched--) {
                double choices = 1;
                for (int here = 1; here <= Math.min(touched, groupEnd[first] - first); here++) {
                    choices *= (takes + here - 1) / here;
                    kinds[touched] += kinds[touched - here] * choices;
                }
            }
        }
        return Arrays.stream(kinds).sum() <= MOST_KINDS;
    }

    /**
     * Takes from one more heap: the one at {@code from}, or the first of a later group. {@code repeats} is how many
     * equal heaps just before {@code from} gave the same amount, and {@code moves} is the size of the kind so far.
     */
    private void chooseNext(int from, int touched, int repeats, BigInteger moves) {
        for (int heap = from; heap < heaps.length && touched < rules.maxHeaps(); heap = groupEnd[heap]) {
            boolean afterTwin = heap == from && heap > 0 && heaps[heap - 1] == heaps[heap];
            long most = afterTwin ? heaps[heap - 1] - left[heap - 1] : Math.min(heaps[heap], rules.maxTake());
            for (long take = 1; take <= most && !stopped; take++) {
                int nowRepeats = afterTwin && take == most ? repeats + 1 : 1;
                // Any untouched heap of the group could give this take, and equal takes have no order.
                BigInteger more = moves.multiply(BigInteger.valueOf((long) groupEnd[heap] - heap))
                        .divide(BigInteger.valueOf(nowRepeats));
                left[heap] = heaps[heap] - take;
                count = isLost.test(Shape.live(left)) ? count.add(more) : count;
                stopped = stop.getAsBoolean();
                chooseNext(heap + 1, touched + 1, nowRepeats, more);
            }
            left[heap] = heaps[heap];
        }
    }
}
