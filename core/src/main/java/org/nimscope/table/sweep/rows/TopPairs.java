package org.nimscope.table.sweep.rows;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.nimscope.table.Bits;
import org.nimscope.table.Shape;

/**
 * The sizes of the two largest heaps that the bits of one stage stand for. Pairs are in order of the second largest
 * heap and then of the largest, so no move leads to a higher bit of its own row.
 */
public final class TopPairs {
    static final int HEAP_BITS = 8;
    static final int LARGEST_HEAP = (1 << HEAP_BITS) - 1;

    /**
     * On even boards, a full last stage can be a third of the work or more, which neither threads nor a checkpoint can
     * divide. Then each stage ends before a pair that has less than this share of its rows.
     */
    private static final double LEAST_SHARE_OF_ROWS = 0.75;

    /** The same in a dense table. Its checkpoint is slow to read, so going on pays only if less is lost with a stage. */
    private static final double LEAST_SHARE_IF_DENSE = 0.9;

    /** A stage of up to this many rows takes a second or two, so it is filled to the last bit regardless. */
    private static final long ROWS_OF_A_SHORT_STAGE = 1 << 24;

    private final Shape shape;

    /** For each bit, its {@link #pair}. */
    private final int[] pairs;

    private TopPairs(Shape shape, int[] pairs) {
        this.shape = shape;
        this.pairs = pairs;
    }

    /**
     * Cuts a shape's pairs into stages. It begins with the last, so that those with the most rows are full.
     *
     * @param saved a number of boards after which a stage must end, because a checkpoint stands there
     */
    public static List<TopPairs> cut(Shape shape, boolean isDense, long saved) {
        int[] all = IntStream.rangeClosed(0, shape.limit(shape.levels() - 1))
                .flatMap(second -> IntStream.rangeClosed(pair(second, second), pair(second, shape.topLimit())))
                .toArray();
        int savedPairs = 0;
        for (long boards = 0; boards < saved && savedPairs < all.length; savedPairs++) {
            boards += rowsUnder(shape, lowOf(all[savedPairs]));
        }
        boolean isTopHeavy = 2 * rowsUnder(shape, lowOf(all[all.length - 1])) > shape.boards() / Long.SIZE;
        double share = !isTopHeavy ? 0 : isDense ? LEAST_SHARE_IF_DENSE : LEAST_SHARE_OF_ROWS;
        List<TopPairs> stages = new ArrayList<>();
        for (int end = all.length, start; end > 0; end = start) {
            long rows = rowsUnder(shape, lowOf(all[end - 1]));
            double leastRows = rows > ROWS_OF_A_SHORT_STAGE ? share * (double) rows : 0;
            int earliest = Math.max(end > savedPairs ? savedPairs : 0, end - Long.SIZE);
            start = end - 1;
            while (start > earliest && rowsUnder(shape, lowOf(all[start - 1])) >= leastRows) {
                start--;
            }
            stages.add(new TopPairs(shape, Arrays.copyOfRange(all, start, end)));
        }
        Collections.reverse(stages);
        return stages;
    }

    /** Packs two heaps into one number, whose order is that of the bits. */
    static int pair(int low, int high) {
        return low << HEAP_BITS | high;
    }

    /** Returns how many numbers it takes to hold the pairs of a shape. */
    static int numbers(Shape shape) {
        return pair(shape.topLimit() + 1, 0);
    }

    private static int lowOf(int pair) {
        return pair >>> HEAP_BITS;
    }

    private static long rowsUnder(Shape shape, int second) {
        return shape.starts(shape.levels() - 2)[second + 1];
    }

    int count() {
        return pairs.length;
    }

    int pairAt(int bit) {
        return pairs[bit];
    }

    public int second(int bit) {
        return lowOf(pairs[bit]);
    }

    int largest(int bit) {
        return pairs[bit] & LARGEST_HEAP;
    }

    public int lastSecond() {
        return second(pairs.length - 1);
    }

    public long rows() {
        return rowsUnder(shape, lastSecond());
    }

    long boards() {
        return Arrays.stream(pairs)
                .mapToLong(pair -> rowsUnder(shape, lowOf(pair)))
                .sum();
    }

    /** Returns the bits that stand for a board in the rows whose largest inner heap has some size. */
    long bitsAbove(int innerHeap) {
        long firstBit =
                Arrays.stream(pairs).filter(pair -> lowOf(pair) < innerHeap).count();
        return Bits.span((int) firstBit, pairs.length - 1);
    }

    /**
     * Fills in, for each pair, the bits that reach it by lowering one of their two heaps, and by lowering one or both.
     * The two for a pair p are at 2p and 2p + 1. A pair does not reach itself.
     */
    void fillMoves(long[] masks, int maxTake) {
        int sizes = shape.topLimit() + 1;
        long[] secondIs = new long[sizes];
        long[] largestIs = new long[sizes];
        long[] secondReaches = new long[sizes];
        long[] largestReaches = new long[sizes];
        for (int bit = 0; bit < pairs.length; bit++) {
            secondIs[second(bit)] |= 1L << bit;
            largestIs[largest(bit)] |= 1L << bit;
            for (int take = 0; take <= maxTake; take++) {
                secondReaches[Math.max(0, second(bit) - take)] |= 1L << bit;
                largestReaches[Math.max(0, largest(bit) - take)] |= 1L << bit;
            }
        }
        for (int low = 0; low < sizes; low++) {
            for (int high = low; high < sizes; high++) {
                long others = ~(secondIs[low] & largestIs[high]);
                // The second stays, or the largest does, or the second stays and the largest sinks past it.
                long byOne = (secondIs[low] & largestReaches[high])
                        | (largestIs[high] & secondReaches[low])
                        | (secondIs[high] & largestReaches[low]);
                masks[2 * pair(low, high)] = byOne & others;
                masks[2 * pair(low, high) + 1] = secondReaches[low] & largestReaches[high] & others;
            }
        }
    }
}
