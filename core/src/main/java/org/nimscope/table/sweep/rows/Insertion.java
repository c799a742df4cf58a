package org.nimscope.table.sweep.rows;

import org.nimscope.table.Shape;

/**
 * Reads a block with one more heap sorted into each row. The rows that end at or below the new heap keep their order
 * and lie in one run; the others are done likewise, a level down. Near the bottom the runs are a few words long, so
 * there the sources are listed beforehand.
 */
final class Insertion {
    /** The lists of one level. At two bytes a source, they stay in the second-level cache. */
    private static final int MOST_LISTED = 1 << 15;

    static final long MOST_BYTES = 8L * Character.BYTES * MOST_LISTED;

    private final Shape shape;
    /** By the heaps in a row, the new heap and the row's rank: the rank with the new heap sorted in. */
    private final char[][][] sources;

    Insertion(Shape shape) {
        this.shape = shape;
        int listed = 1;
        while (listed < shape.levels() - 3 && shape.blockSize(listed) * shape.limit(listed + 1) <= MOST_LISTED) {
            listed++;
        }
        sources = new char[listed][][];
        for (int heaps = 0; heaps < listed; heaps++) {
            sources[heaps] = new char[shape.limit(heaps + 1) + 1][(int) shape.blockSize(heaps)];
            for (int heap = 0; heap < sources[heaps].length; heap++) {
                list(heaps, heap);
            }
        }
    }

    private void list(int heaps, int newHeap) {
        long[] starts = shape.starts(heaps);
        long[] longerStarts = shape.starts(heaps + 1);
        for (int largest = 0, rank = 0; largest <= shape.limit(heaps); largest++) {
            for (; rank < starts[largest + 1]; rank++) {
                long source = largest <= newHeap
                        ? longerStarts[newHeap] + rank
                        : longerStarts[largest] + sources[heaps - 1][newHeap][(int) (rank - starts[largest])];
                sources[heaps][newHeap][rank] = (char) source;
            }
        }
    }

    /**
     * Ors in the source with each new heap from {@code least} to {@code most} sorted in. The target is a block of {@code
     * heaps} heaps, the source a block of one more; both end at the ceiling.
     */
    void orInto(long[] target, int at, long[] source, int start, int heaps, int ceiling, int least, int most) {
        long[] starts = shape.starts(heaps);
        if (heaps < sources.length) {
            gather(target, at, source, start, sources[heaps], (int) starts[ceiling + 1], least, most);
            return;
        }
        long[] longerStarts = shape.starts(heaps + 1);
        for (int newHeap = least; newHeap <= most; newHeap++) {
            or(target, at, source, start + (int) longerStarts[newHeap], (int) starts[newHeap + 1]);
        }
        for (int w = least + 1, last = Math.min(ceiling, shape.limit(heaps)); w <= last; w++) {
            orInto(
                    target,
                    at + (int) starts[w],
                    source,
                    start + (int) longerStarts[w],
                    heaps - 1,
                    w,
                    least,
                    Math.min(most, w - 1));
        }
    }

    /** Four lists at a time while there are so many, which saves loads and stores of the target. */
    private static void gather(
            long[] target, int at, long[] source, int start, char[][] lists, int rows, int least, int most) {
        int heap = least;
        for (; heap + 3 <= most; heap += 4) {
            char[] first = lists[heap];
            char[] second = lists[heap + 1];
            char[] third = lists[heap + 2];
            char[] fourth = lists[heap + 3];
            for (int i = 0; i < rows; i++) {
                target[at + i] |= source[start + first[i]]
                        | source[start + second[i]]
                        | source[start + third[i]]
                        | source[start + fourth[i]];
            }
        }
        for (; heap <= most; heap++) {
            char[] list = lists[heap];
            for (int i = 0; i < rows; i++) {
                target[at + i] |= source[start + list[i]];
            }
        }
    }

    static void or(long[] target, int at, long[] source, int start, int rows) {
        for (int i = 0; i < rows; i++) {
            target[at + i] |= source[start + i];
        }
    }
}
