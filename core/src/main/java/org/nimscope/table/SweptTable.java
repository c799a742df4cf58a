package org.nimscope.table;

import java.util.Arrays;
import java.util.function.LongPredicate;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Rules;

/** A table in memory, which grows slice by slice. Any thread may read the finished slices meanwhile. */
public final class SweptTable extends Table {
    private static final long ARRAY_OVERHEAD = 48;
    private static final long LONGEST_ARRAY_BITS = 64L * (Integer.MAX_VALUE - 16);

    /** With smaller slices, threads spend longer handing over than sweeping. */
    private static final long SLICE_WORTH_A_THREAD = 1 << 14;

    private static final int MOST_THREADS = 1024;
    private static final long[] UNSWEPT = {};

    private final long[][] bits;
    private volatile int slices;
    private volatile long lost;

    public SweptTable(Rules rules, Shape shape) {
        super(rules, shape);
        bits = new long[shape.topLimit() + 1][];
        Arrays.fill(bits, UNSWEPT);
        // The empty board: nobody can move, and in misère play the opponent took the last piece.
        bits[0] = new long[] {rules.misere() ? 0 : 1, 0};
        finish(0);
    }

    /** Returns the memory that the finished table holds. */
    public static long bytes(Shape shape) {
        return shape.boards() / 8 + ARRAY_OVERHEAD * (shape.topLimit() + 1L) + shape.bytes();
    }

    /** Returns the memory that a sweep needs on top of that, or half of all there could be if Java's arrays are too short. */
    public static long workingBytes(Rules rules, Shape shape, int threads) {
        if (shape.blockSize(shape.levels() - 1) > LONGEST_ARRAY_BITS) {
            return Long.MAX_VALUE / 2;
        }
        return usefulThreads(shape, threads) * SliceSweep.bytes(rules, shape);
    }

    /** Returns a number of threads that a user asked for, or refuses it. */
    public static int checkThreads(int threads) {
        if (threads < 1 || threads > MOST_THREADS) {
            throw new BadInputException("threads must be 1 to " + MOST_THREADS + ", not " + threads);
        }
        return threads;
    }

    static int usefulThreads(Shape shape, int threads) {
        boolean small = shape.sliceSize(shape.topLimit()) < SLICE_WORTH_A_THREAD || shape.levels() <= 3;
        return small ? 1 : Math.min(threads, Math.max(2, shape.limit(shape.levels() - 1) / 2));
    }

    /**
     * Sweeps on from the last finished slice. Only one thread may call this at a time.
     *
     * @param largestHeap the sweep ends when all boards with no heap above this are decided
     * @param goOn told every few milliseconds, on the calling thread, how many boards are decided
     * @return whether it got there; if not, the finished slices are kept
     */
    public boolean sweep(long largestHeap, int threads, LongPredicate goOn) {
        int last = (int) Math.min(largestHeap, shape().topLimit());
        if (slices <= last) {
            new Pipeline(this, last, usefulThreads(shape(), threads)).run(goOn);
        }
        return slices > last;
    }

    /** Returns how many boards have no heap above this. */
    public long boardsUpTo(long largestHeap) {
        return shape().starts(shape().levels())[(int) Math.min(largestHeap, shape().topLimit()) + 1];
    }

    /** Returns how many boards are decided. */
    public long decided() {
        return boardsUpTo(slices - 1L);
    }

    @Override
    public long lost() {
        return lost;
    }

    @Override
    int slices() {
        return slices;
    }

    @Override
    long nextLost(int top, long from, long to) {
        return Bits.nextSet(bits[top], from, to);
    }

    long[] slice(int top) {
        return bits[top];
    }

    long[] begin(int top) {
        bits[top] = Bits.allocate(shape().sliceSize(top));
        return bits[top];
    }

    /** Publishes a slice. Slices finish in order. */
    synchronized void finish(int top) {
        long count = lost;
        for (long word : bits[top]) {
            count += Long.bitCount(word);
        }
        lost = count;
        slices = top + 1;
    }
}
