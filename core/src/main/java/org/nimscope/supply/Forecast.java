package org.nimscope.supply;

import java.util.Arrays;
import java.util.List;
import org.nimscope.rules.Rules;
import org.nimscope.table.Resources.Keep;
import org.nimscope.table.Shape;
import org.nimscope.table.sweep.rows.RowSweep;
import org.nimscope.table.sweep.rows.TopPairs;

/**
 * What a table is expected to hold and to cost, worked out from its shape alone. No clock and no count of threads
 * comes into it, so the same board always gets the same method. It only ever affects speed, never a verdict.
 *
 * <p>The constants were fitted to random tables of five to ten heaps: some 240 for the lost boards and the sieve, 42 for
 * the row sweep and ten for the packed one. Times are for one thread of the machine in docs/performance.md. The count of
 * lost boards is typically right to a factor of two, and at worst to twelve.
 *
 * @param rowStages the stages of a row sweep; none if that cannot take the shape
 */
record Forecast(Rules rules, Shape shape, double lost, List<TopPairs> rowStages) {
    /**
     * A table that takes no longer is <em>small</em>: quicker to make whole than to search, to choose a method for, or
     * to make again for the next board.
     */
    static final double SMALL_NANOS = 20e6;
    /** Only the packed sweep takes more heaps or larger ones, so there is nothing to choose. */
    private static final int MOST_HEAPS = 12;

    private static final int LARGEST_HEAP = 255;

    static Forecast of(Rules rules, Shape shape) {
        boolean ordinary = shape.levels() <= MOST_HEAPS && shape.topLimit() <= LARGEST_HEAP;
        double mostLost = shape.boards() / (shape.maxTake(rules) + 1.0);
        double lost = ordinary ? Math.min(mostLost, expectedLost(rules, shape)) : mostLost;
        boolean isDense = RowSweep.isDense(rarity(rules, shape));
        return new Forecast(rules, shape, lost, RowSweep.takes(shape) ? TopPairs.cut(shape, isDense, 0) : List.of());
    }

    /**
     * Lost boards cannot reach each other, so the more moves a board has, the rarer they are around it. Its moves go
     * with the product, over its k heaps, of (the takes from that heap + 1) to the power m / k; this sums one over
     * that for all boards. Where heaps span many takes, lost boards fall into periods and pack more closely.
     */
    private static double expectedLost(Rules rules, Shape shape) {
        int heaps = shape.levels();
        int maxHeaps = shape.maxHeaps(rules);
        double[] upTo = new double[shape.topLimit() + 1];
        Arrays.fill(upTo, 1);
        for (int level = 1; level <= heaps; level++) {
            double sum = 0;
            for (int size = 0; size < upTo.length; size++) {
                double weight = Math.pow(Math.min(size, rules.maxTake()) + 1.0, -(double) maxHeaps / heaps);
                sum += size <= shape.limit(level) ? upTo[size] * weight : 0;
                upTo[size] = sum;
            }
        }
        return upTo[shape.topLimit()] / 4 * Math.pow(periods(rules, shape), maxHeaps / 6.0);
    }

    /** How many times the mean heap holds one more than the max take; at least once. */
    private static double periods(Rules rules, Shape shape) {
        double meanHeap = Arrays.stream(shape.limits()).asDoubleStream().sum() / shape.levels();
        return Math.max(1, meanHeap / (shape.maxTake(rules) + 1));
    }

    /**
     * Returns about how many boards there are for each lost one, where those are common. By about eight periods they are as
     * common as residues that pass Moore's test: one in m + 1 for each binary column.
     */
    double rarity() {
        return rarity(rules, shape);
    }

    private static double rarity(Rules rules, Shape shape) {
        double columns = Math.log(shape.maxTake(rules) + 1.0) / Math.log(2);
        return Math.pow(shape.maxHeaps(rules) + 1.0, columns) * Math.max(1, 8 / periods(rules, shape));
    }

    /** A time for each heap of each board, which grows with the length of the windows. */
    double packedSweepNanos() {
        return (double) shape.boards() * (shape.levels() - 2) * Math.min(8, 1 + 0.35 * shape.maxTake(rules));
    }

    /** Returns the most boards that a packed sweep holds at once. */
    double packedBoardsHeld(Keep keep, int workers) {
        int top = shape.topLimit();
        long slices = keep == Keep.ALL ? top + 1L : (long) shape.maxTake(rules) + workers;
        return (double) (shape.boards() - shape.sliceStart((int) Math.max(0, top + 1 - slices)));
    }

    /** A time for each part, and one for each word that grows with its lost boards until nearly every word has one. */
    double rowSweepNanos() {
        double words = words();
        return SMALL_NANOS
                + 1500.0 * (double) RowSweep.topThree(shape).boards()
                + words * (60 + 130 * Math.pow(Math.min(1, lost / words), 0.8));
    }

    /**
     * A stage is one thread's work, and the last is the longest. A thread that has much less to do than that one gains
     * nothing: it touches memory of its own, and takes a core from the JIT.
     */
    int rowSweepWorkers() {
        long busy = Math.round(
                words() / (double) rowStages.get(rowStages.size() - 1).rows());
        // Each thread trails the one before it, by a few chunks on average.
        return (int) Math.min(busy, Math.max(1, shape.limit(shape.levels() - 2) / 4));
    }

    /**
     * Returns about the greatest share of the boards that a row sweep needs at once: those whose second largest heap lies
     * within the sizes of the stages in hand, or up to n under.
     */
    double shareInReach(Keep keep, int workers) {
        int earlierInHand = keep.dropsEarly() ? 0 : workers;
        double most = 0;
        for (int stage = 0; stage < rowStages.size(); stage++) {
            int last = rowStages.get(stage).lastSecond();
            int first = rowStages.get(Math.max(0, stage - earlierInHand)).second(0);
            // To count a dense table, a stage keeps little but what the next one reaches.
            int held = keep == Keep.NONE && isDense() ? Math.max(first, last - 1) : first;
            double boards = 0;
            for (int second = Math.max(0, held - shape.maxTake(rules)); second <= last; second++) {
                boards += (shape.topLimit() - second + 1.0) * (double) shape.starts(shape.levels() - 2)[second + 1];
            }
            most = Math.max(most, boards);
        }
        return most / (double) shape.boards();
    }

    private boolean isDense() {
        return RowSweep.isDense(rarity());
    }

    private double words() {
        return rowStages.stream().mapToLong(TopPairs::rows).sum();
    }

    /**
     * Returns about how much memory a row sweep takes to file all lost boards: more, the more heaps a take can pass. A dense
     * table files next to none.
     */
    double filingBytes() {
        double passed = Math.min(shape.levels() - 2, (double) shape.levels() * shape.maxTake(rules) / shape.topLimit());
        double sunken = passed * (1 + passed / 4) / 2;
        return isDense() ? 0 : denseLost() * Integer.BYTES * (1 + sunken);
    }

    /** Each board merges a summary for each heap, each take and each count of changes, unless no take is capped. */
    double valueSweepNanos() {
        double takes = shape.topLimit() <= rules.maxTake() ? 1 : shape.maxTake(rules);
        return (double) shape.boards() * shape.levels() * (5 + takes * shape.maxHeaps(rules) / 2);
    }

    /**
     * The count of lost boards where too low a forecast would cost the most. Past m = 3 the rarity overstates them, by
     * about four times for each further heap.
     */
    double denseLost() {
        double common = (double) shape.boards() / rarity();
        return Math.max(lost, common * Math.min(1, Math.pow(4, 3.0 - shape.maxHeaps(rules))));
    }

    /**
     * The rarer the lost boards, the more branches lie between them: from 60 microseconds for each to 800. With a large m
     * the count is also corrected, downwards where heaps hardly pass the max take and upwards where they span many.
     */
    double sieveNanos() {
        double found = lost * Math.pow(0.6 * Math.pow(periods(rules, shape), 0.45), shape.maxHeaps(rules) - 2.0);
        return SMALL_NANOS + Math.max(60_000 * found, 150 * Math.sqrt(found * shape.boards()));
    }
}
