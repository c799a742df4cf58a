package org.nimscope.table.values;

import java.util.Arrays;
import org.nimscope.table.Bits;
import org.nimscope.table.Changes;
import org.nimscope.table.Measure;
import org.nimscope.table.Memory;
import org.nimscope.table.Pipeline;
import org.nimscope.table.Shape;

/**
 * One thread's work on a table of values: the sweep's recurrence with a <em>summary</em> of some boards
 * in place of a bit. Let reach(d, c, x) sum up the boards that x becomes when c of its heaps above level d are lowered; for
 * the fewest c that matters at a level, when at most c are. Then
 *
 * <pre>
 * reach(d - 1, c, x) = reach(d, c, x), merged for each take t with reach(d, c - 1, x with heap d lowered by t)
 * </pre>
 *
 * and reach(0, max heaps, x) gives the value of x. A board is left out of its own summaries until it has its value.
 * Merging a board in twice does no harm, and all zeros stand for no board.
 *
 * <p>For Grundy values a summary is their set, a bit each. For remoteness it is the best score for the mover: leaving a
 * won board scores its remoteness, as a loser delays, and leaving a lost one {@link #WINNING} less that, as a winner
 * hurries. A level keeps summaries only for the block in hand, board by board in rank order:
 *
 * <pre>
 * | board 0: c = fewest, ..., c = most | board 1: c = fewest, ..., c = most | ...
 * </pre>
 */
final class ValueSweep implements Pipeline.Worker {
    /** Far enough above any remoteness that every winning score beats every losing one. */
    private static final long WINNING = 1L << 40;

    private final ValueTable table;
    private final Pipeline.Lane lane;
    private final Memory memory;
    private final Shape shape;
    private final boolean grundy;
    private final int maxTake;
    private final int maxHeaps;
    private final int top;

    /** For each level below the top, the summaries of the block in hand. The top level reads the values themselves. */
    private final long[][] reach;

    /** For each level and each board of its slice in hand, the merged summaries of all lowerings of that heap. */
    private final long[][] lowered;

    /** By level: the longs that one board takes in those two. */
    private final int[] strides;

    /** For each board of the chunk in hand, the summary for c = max heaps, which no further lowering reads. */
    private long[] whole = {};

    /** The longs in a summary. Most Grundy values are far below their bound, so it starts at one. */
    private int words;

    private int slice = -1;
    private int lastSliceDone = -1;
    private int chunk;
    private int chunksPassed;

    /** How many boards of the chunk have their values. */
    private int valued;

    private boolean tooShort;

    ValueSweep(ValueTable table, Pipeline.Lane lane, Memory memory) {
        this.table = table;
        this.lane = lane;
        this.memory = memory;
        shape = table.shape();
        grundy = table.measure == Measure.GRUNDY;
        maxTake = table.maxTake();
        maxHeaps = table.maxHeaps();
        top = shape.levels();
        reach = new long[top][];
        lowered = new long[top + 1][];
        strides = new int[top + 1];
        lengthenSummaries();
    }

    /** Returns the memory of a sweep with summaries of so many words; without end if Java's arrays are too short. */
    static double bytes(Shape shape, int maxHeaps, int words) {
        double total = (double) shape.blockSize(shape.levels() - 2) * words * Long.BYTES;
        for (int level = 0; level < shape.levels(); level++) {
            for (int summarized = level; summarized <= level + 1; summarized++) {
                double length = (double) shape.blockSize(level) * counts(shape, summarized, maxHeaps) * words;
                total += length > Bits.LONGEST_ARRAY ? Double.POSITIVE_INFINITY : length * Long.BYTES;
            }
        }
        return total;
    }

    /** How many values of c a level keeps. A board that is reached with all m changes spent is of no further use. */
    private static int counts(Shape shape, int level, int maxHeaps) {
        return Math.min(Changes.most(shape, level, maxHeaps), maxHeaps - 1) - Changes.fewest(level, maxHeaps) + 1;
    }

    /** Makes summaries a quarter longer, so that few slices are begun twice, and begins the slice in hand again. */
    private void lengthenSummaries() {
        int longer = words + words / 4 + 1;
        memory.require((long) Math.min(1e18, bytes(shape, maxHeaps, longer) - bytes(shape, maxHeaps, words)));
        words = longer;
        Arrays.fill(reach, null);
        Arrays.fill(lowered, null);
        Arrays.setAll(strides, level -> counts(shape, level, maxHeaps) * words);
        for (int level = 0; level < top; level++) {
            reach[level] = new long[(int) shape.blockSize(level) * strides[level]];
            lowered[level + 1] = new long[(int) shape.blockSize(level) * strides[level + 1]];
        }
        whole = new long[(int) shape.blockSize(top - 2) * words];
        tooShort = false;
        lastSliceDone = -1;
        chunk = 0;
    }

    @Override
    public void decide(int size) {
        if (slice != size) {
            table.slices[size] = new int[(int) shape.sliceSize(size)];
            slice = size;
            chunk = 0;
            chunksPassed = 0;
        }
        // The empty board's value is 0 by either measure.
        while (size > 0 && chunk <= Math.min(size, shape.limit(top - 1))) {
            lane.await(chunk);
            valued = 0;
            lowerLargestHeap();
            sweepSlice(top - 1, chunk);
            if (tooShort) {
                lengthenSummaries();
            } else if (chunk++ == chunksPassed) {
                lane.pass(chunksPassed++, valued);
            }
        }
        lastSliceDone = size;
    }

    @Override
    public long publish(int size) {
        return 0;
    }

    /** Makes the summaries of a chunk, the boards that share their two largest heaps, from the earlier slices. */
    private void lowerLargestHeap() {
        int first = start(top - 1, chunk);
        int boards = start(top - 1, chunk + 1) - first;
        // While a take can still empty the heap, what this thread merged for its last slice still holds.
        boolean carriesOn = slice <= maxTake && lastSliceDone > chunk;
        if (!carriesOn) {
            Arrays.fill(lowered[top], first * words, (first + boards) * words, 0);
        }
        for (int to = carriesOn ? lastSliceDone : Math.max(0, slice - maxTake); to < slice && chunk < slice; to++) {
            if (to >= chunk) {
                mergeRun(top, to, first, first, boards);
            } else {
                sortIn(top, to, top - 1, chunk, first, 0);
            }
        }
        int stride = strides[top - 1];
        Arrays.fill(whole, 0, boards * words, 0);
        Arrays.fill(reach[top - 1], first * stride, (first + boards) * stride, 0);
        for (int word = 0; word < words; word++) {
            mergeDown(top, words + word, first, lowered[top], first * words + word, boards);
        }
    }

    /** Values the boards of the block in hand whose heap at a level has some size. */
    private void sweepSlice(int level, int size) {
        int stride = strides[level];
        int first = start(level, size);
        int boards = start(level - 1, size + 1);
        lowerHeap(level, size);
        Arrays.fill(reach[level - 1], 0, boards * strides[level - 1], 0);
        for (int word = 0; word < stride; word++) {
            // A summary with too few changes to matter at the level below counts as one with the next number.
            mergeDown(
                    level, word < dropped(level) ? word + words : word, 0, reach[level], first * stride + word, boards);
            // Where the heap below is equal, lowering that one instead is the same move, so those boards are left out.
            mergeDown(level, word + words, 0, lowered[level], word, start(level - 1, size));
        }
        int firstValue = start(top - 1, chunk) + valued;
        int last = Math.min(size, shape.limit(level - 1));
        if (level == 2) {
            valueRow(last);
        }
        for (int below = 0; level > 2 && below <= last && !tooShort; below++) {
            sweepSlice(level - 1, below);
        }
        for (int i = 0; i < boards && !tooShort; i++) {
            add(reach[level], (first + i) * stride, table.slices[slice][firstValue + i]);
        }
    }

    private void lowerHeap(int level, int size) {
        int stride = strides[level];
        if (size > maxTake) {
            Arrays.fill(lowered[level], 0, start(level - 1, size) * stride, 0);
            for (int to = size - maxTake; to < size; to++) {
                sortIn(level, to, level, size - 1, 0, 0);
            }
        } else if (size > 0) {
            // While a take can still empty the heap, the last slice's lowerings all hold, and only new ones are added.
            int firstNew = start(level - 1, size - 1);
            int end = start(level - 1, size);
            Arrays.fill(lowered[level], firstNew * stride, end * stride, 0);
            sortIn(level, size - 1, level, size - 1, 0, 0);
            for (int to = 0; to < size - 1 && firstNew < end; to++) {
                sortIn(level, to, level - 1, size - 1, firstNew, start(level, size - 1));
            }
        }
    }

    /**
     * Merges in the boards on which the heap of a level is lowered to the size {@code to}. That heap has sunk as far as
     * {@code place}, and the heaps below it are at most {@code largest}. Where the next of them is no larger it stays,
     * and those boards are one run; under each larger one it sinks further.
     */
    private void sortIn(int level, int to, int place, int largest, int target, int source) {
        mergeRun(level, chunk, target, source + start(place, to), start(place - 1, to + 1));
        for (int next = to + 1, last = Math.min(largest, shape.limit(place - 1)); next <= last; next++) {
            sortIn(level, to, place - 1, next, target + start(place - 1, next), source + start(place, next));
        }
    }

    /** Merges a run of a level's boards into its lowerings. The top level finds them in one of the table's slices. */
    private void mergeRun(int level, int fromSlice, int target, int source, int boards) {
        long[] into = lowered[level];
        int stride = strides[level];
        if (level == top) {
            lane.poll(boards);
            for (int i = 0; i < boards; i++) {
                add(into, (target + i) * words, table.slices[fromSlice][source + i]);
            }
            return;
        }
        long[] from = reach[level];
        for (int i = 0, at = target * stride, start = source * stride; i < boards * stride; i++) {
            into[at + i] = merged(into[at + i], from[start + i]);
        }
    }

    /** Merges one word of each of some boards into the level below, given that word's place among this level's. */
    private void mergeDown(int level, int word, int firstBoard, long[] from, int start, int boards) {
        int place = word - dropped(level);
        boolean isWhole = place >= strides[level - 1];
        long[] into = isWhole ? whole : reach[level - 1];
        int step = isWhole ? words : strides[level - 1];
        int at = isWhole ? valued * words + place - strides[level - 1] : firstBoard * step + place;
        for (int i = 0; i < boards; i++, at += step, start += strides[level]) {
            into[at] = merged(into[at], from[start]);
        }
    }

    /** The longs at the start of a level's summaries that the level below does not keep. */
    private int dropped(int level) {
        return level <= maxHeaps ? words : 0;
    }

    /** Values the boards that differ only in their smallest heap. */
    private void valueRow(int last) {
        lane.poll((last + 1L) * top);
        long[] row = reach[1];
        long[] window = lowered[1];
        Arrays.fill(window, 0);
        for (int size = 0; size <= last && !tooShort; size++) {
            for (int word = 0; word < words; word++) {
                long summary = size <= maxTake ? window[word] : 0;
                for (int to = size <= maxTake ? Math.max(0, size - 1) : size - maxTake; to <= size; to++) {
                    summary = merged(summary, row[to * words + word]);
                }
                window[word] = summary;
                whole[valued * words + word] = merged(whole[valued * words + word], summary);
            }
            int value = valueAbove(valued * words);
            tooShort = value < 0;
            if (!tooShort) {
                table.slices[slice][start(top - 1, chunk) + valued++] = value;
                add(row, size * words, value);
            }
        }
    }

    /** The boards of a block below the top whose heap at that level is less than a size. */
    private int start(int level, int size) {
        return (int) shape.starts(level)[size];
    }

    private long merged(long first, long second) {
        return grundy ? first | second : Math.max(first, second);
    }

    private void add(long[] into, int at, int value) {
        if (!grundy) {
            // With an even number of moves left, the other player takes the last piece.
            boolean lost = (value % 2 == 0) != table.rules().misere();
            into[at] = Math.max(into[at], lost ? WINNING - value : value);
        } else if (value < words * Long.SIZE) {
            // Another thread's larger value can be left out: if this board's is as large, the summary shows as full.
            into[at + value / Long.SIZE] |= 1L << value;
        }
    }

    /** Returns the value of a board whose moves lead to just the boards of one summary; -1 if that is too short to tell. */
    private int valueAbove(int at) {
        if (!grundy) {
            return 1 + (int) (whole[at] > Integer.MAX_VALUE ? WINNING - whole[at] : whole[at]);
        }
        for (int word = 0; word < words; word++) {
            if (whole[at + word] != -1L) {
                return word * Long.SIZE + Long.numberOfTrailingZeros(~whole[at + word]);
            }
        }
        return -1;
    }
}
