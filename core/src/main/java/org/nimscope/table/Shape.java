package org.nimscope.table;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;

/**
 * The boards at or below some limits, order ignored, and their numbering.
 *
 * <p>A board is kept sorted and ranked in colex order, so boards that share their upper heaps lie
 * together. Under the limits 2 2 2:
 *
 * <pre>
 * rank      0     1    2    3     4    5    6    7    8    9
 * board    000 | 001  011  111 | 002  012  112  022  122  222
 *        slice 0    slice 1               slice 2
 * </pre>
 *
 * <p>A <em>block</em> of level d is all the boards that share the heaps above the d-th, and its
 * <em>slice</em> v is those whose d-th heap is v: a block of level d - 1. Blocks of one level differ only
 * in where they end, so one array of slice starts serves the whole level.
 */
public final class Shape {
    /** The sweep has a top level above the two that it decides together; fewer heaps get empty ones added. */
    private static final int FEWEST_LEVELS = 3;

    private static final long MOST_STARTS = 50_000_000;
    private static final long MOST_BOARDS = 1L << 56;

    private final int[] limits;
    private final long[][] starts;

    private Shape(int[] limits, long[][] starts) {
        this.limits = limits;
        this.starts = starts;
    }

    /** Returns the shape under these heaps, or nothing if numbering it would itself pass {@code maxBytes}. */
    public static Optional<Shape> under(long[] heaps, long maxBytes) {
        long[] sorted = live(heaps);
        long entries = 0;
        for (long heap : sorted) {
            entries += heap + 2;
            if (entries > Math.min(MOST_STARTS, maxBytes / (2 * Long.BYTES))) {
                return Optional.empty();
            }
        }
        int levels = Math.max(FEWEST_LEVELS, sorted.length);
        int[] limits = new int[levels + 1];
        for (int i = 0; i < sorted.length; i++) {
            limits[levels - sorted.length + i + 1] = (int) sorted[i];
        }
        long[][] starts = new long[levels + 1][];
        for (int d = 0; d <= levels; d++) {
            // One level up, heaps reach higher: the starts run on, flat, to that limit.
            starts[d] = new long[limits[Math.min(d + 1, levels)] + 2];
            for (int v = 0; v + 1 < starts[d].length; v++) {
                long slice = v > limits[d] ? 0 : d == 0 ? 1 : starts[d - 1][v + 1];
                starts[d][v + 1] = starts[d][v] + slice;
                if (starts[d][v + 1] > MOST_BOARDS) {
                    return Optional.empty();
                }
            }
        }
        return Optional.of(new Shape(limits, starts));
    }

    /** Returns the shape under a few small limits. */
    public static Shape of(IntStream limits) {
        return under(limits.asLongStream().toArray(), Long.MAX_VALUE).orElseThrow();
    }

    /** Returns the shape of the heaps above one level, up to and including another. */
    public Shape between(int above, int upTo) {
        return of(IntStream.rangeClosed(above + 1, upTo).map(this::limit));
    }

    /** Returns a lower bound on the boards under these heaps, as a power of ten; for shapes too large to number. */
    public static double leastDigits(long[] heaps) {
        long[] sorted = live(heaps);
        double digits = 0;
        double best = 0;
        // The j largest heaps give every ordered choice, and each sorted board at most j! times.
        for (int j = 1; j <= sorted.length; j++) {
            digits += Math.log10((sorted[sorted.length - j] + 1.0) / j);
            best = Math.max(best, digits);
        }
        // So do j heaps all at or below the smallest of them: a binomial coefficient.
        for (int j = sorted.length; j > 0; j /= 2) {
            double binomial = 0;
            for (int i = 1; i <= j; i++) {
                binomial += Math.log10(1 + (double) sorted[sorted.length - j] / i);
            }
            best = Math.max(best, binomial);
        }
        return best;
    }

    /** Returns the heaps that are not empty, smallest first. */
    public static long[] live(long[] heaps) {
        long[] sorted = heaps.clone();
        Arrays.sort(sorted);
        int empty = 0;
        while (empty < sorted.length && sorted[empty] == 0) {
            empty++;
        }
        return Arrays.copyOfRange(sorted, empty, sorted.length);
    }

    /** Returns one of a board's {@link #live} heaps, counting from 0 at the largest; 0 if it has too few. */
    public static long heapFromTop(long[] live, int position) {
        return position < live.length ? live[live.length - 1 - position] : 0;
    }

    /** Returns the max take, or the largest heap if that is less. */
    public int maxTake(Rules rules) {
        return (int) Math.min(rules.maxTake(), Math.max(1, topLimit()));
    }

    /** Returns the max heaps, or the number of levels if that is less. */
    public int maxHeaps(Rules rules) {
        return Math.min(rules.maxHeaps(), levels());
    }

    /** Returns the limits that are not 0, smallest first. */
    public long[] limits() {
        return Arrays.stream(limits).filter(limit -> limit > 0).asLongStream().toArray();
    }

    /** Returns the least limits that cover both this shape and another. */
    public long[] limitsAlsoCovering(Shape other) {
        long[] own = limits();
        long[] others = other.limits();
        long[] union = new long[Math.max(own.length, others.length)];
        for (int i = 0; i < union.length; i++) {
            union[union.length - 1 - i] = Math.max(heapFromTop(own, i), heapFromTop(others, i));
        }
        return union;
    }

    /** Returns the number of boards, the empty one included. */
    public long boards() {
        return blockSize(levels());
    }

    /** Returns whether a board, given as its {@link #live} heaps, is at or below the limits. */
    public boolean covers(long[] live) {
        if (live.length > levels()) {
            return false;
        }
        for (int i = 1; i <= live.length; i++) {
            if (live[live.length - i] > limits[limits.length - i]) {
                return false;
            }
        }
        return true;
    }

    public int levels() {
        return limits.length - 1;
    }

    /** The limit of the heap at a level, counting from 1 at the smallest. */
    public int limit(int level) {
        return limits[level];
    }

    public int topLimit() {
        return limits[levels()];
    }

    /** Where each slice starts within a block of this level. The caller must not change it. */
    public long[] starts(int level) {
        return starts[level];
    }

    /** The size of the largest block of a level. */
    public long blockSize(int level) {
        return starts[level][limits[level] + 1];
    }

    /** The number of boards whose largest heap is {@code top}. */
    public long sliceSize(int top) {
        return starts[levels() - 1][top + 1];
    }

    /** The number of boards whose largest heap is under {@code top}. */
    public long sliceStart(int top) {
        return starts[levels()][top];
    }

    public long bytes() {
        return Arrays.stream(starts)
                .mapToLong(level -> 24L + (long) Long.BYTES * level.length)
                .sum();
    }

    /** A covered board's rank among those with the same largest heap. */
    public long rankInSlice(long[] live) {
        long rank = 0;
        for (int i = 2; i <= live.length; i++) {
            rank += starts[levels() + 1 - i][(int) live[live.length - i]];
        }
        return rank;
    }

    /** Returns the board with some rank, smallest heap first, with empty heaps to make up so many. */
    public Board board(long rank, int heaps) {
        long[] board = new long[heaps];
        unrank(levels(), rank, board);
        return Board.of(board);
    }

    /** Fills in, smallest heap first, the board with a rank in a block of some level. */
    public void unrank(int blockLevel, long rank, long[] board) {
        for (int i = board.length - 1, level = blockLevel; i >= 0; i--, level--) {
            board[i] = level > 0 ? heapAt(level, rank) : 0;
            rank -= level > 0 ? starts[level][(int) board[i]] : 0;
        }
    }

    /** Returns the top heap of the board with some rank in a block of some level. */
    public int heapAt(int level, long rankInBlock) {
        int found = Arrays.binarySearch(starts[level], 0, limits[level] + 1, rankInBlock);
        return found >= 0 ? found : -found - 2;
    }
}
