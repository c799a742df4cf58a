package org.nimscope.table.sweep.rows;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nimscope.table.Shape;

/**
 * The lost boards of one stage, filed under the rows that can lower their top pair onto them. Take any two heaps out of a
 * lost board, a low and a high one, and the rest name a row. That row's boards can move to the lost one if their top pair is
 * within reach of those two. So each lost board is filed under its own row, and under a few others, for top heaps that sink
 * among the inner ones. A dense table files only under the lost board's own chunk, and {@link TopColumns} reads the rest.
 *
 * <pre>
 * entry:  | the row's rank in its page | the low heap: 8 bits | the high heap: 8 bits |
 * </pre>
 *
 * <p>The stage has stopped adding to a chunk's drawers by the time that it has passed that chunk, so they need no lock.
 */
final class FiledRows {
    private static final int PAGE_BITS = 14;

    /** The top planes of so many rows fit the second-level cache. */
    static final int PAGE_ROWS = 1 << PAGE_BITS;

    private static final int PAIR_BITS = 2 * TopPairs.HEAP_BITS;
    private static final int PAIR_MASK = (1 << PAIR_BITS) - 1;

    private final Layout layout;
    private final Shape shape;
    private final Drawer.Store store;
    /** Hears of each entry under a later row of the lost board's own chunk, which the stage may have begun to read. */
    private final Listener listener;

    /** By chunk and page. A chunk has none until something is filed under it. */
    private final Drawer[][] drawers;

    interface Listener {
        void filed(int row, int pair);
    }

    FiledRows(Layout layout, Drawer.Store store, Listener listener) {
        this.layout = layout;
        this.store = store;
        this.listener = listener;
        shape = layout.shape;
        drawers = new Drawer[shape.limit(layout.inner) + 1][0];
    }

    void clear() {
        IntStream.range(0, drawers.length).forEach(this::clear);
    }

    void clear(int chunk) {
        Arrays.stream(drawers[chunk]).forEach(Drawer::discard);
        drawers[chunk] = new Drawer[0];
    }

    /** Gives what is filed under a page, with rows counted from its first. A chunk that was begun twice may repeat some. */
    void read(int chunk, int firstRow, Listener reader) {
        if (drawers[chunk].length > 0) {
            drawers[chunk][firstRow >>> PAGE_BITS].forEach(
                    entry -> reader.filed(entry >>> PAIR_BITS, entry & PAIR_MASK));
        }
    }

    /** Files a lost board, given as its heaps by level and its own row. */
    void add(int[] heaps, int row) {
        int inner = layout.inner;
        int second = heaps[inner + 1];
        int largest = heaps[inner + 2];
        if (!layout.isDense) {
            put(heaps[inner], row, TopPairs.pair(second, largest));
        }
        // A top heap can be left behind in a row only if an inner heap may be that large.
        int lastChunk = layout.isDense ? heaps[inner] : shape.limit(inner);
        if (second > lastChunk) {
            return;
        }
        addSunken(heaps, inner, largest, row, second);
        if (largest > lastChunk) {
            return;
        }
        // Now the largest stays behind. As the high heap goes down the levels, each that it passes drops two.
        for (int high = inner + 1; heaps[high - 1] + layout.maxTake > largest; high--) {
            if (heaps[high] != heaps[high + 1]) {
                addSunken(heaps, high - 1, heaps[high], row, largest);
            }
            if (high == 2 || heaps[high] > shape.limit(high - 2)) {
                return;
            }
            row += (int) (shape.starts(high - 2)[heaps[high]] - shape.starts(high - 2)[heaps[high - 2]]);
        }
    }

    /**
     * Files a board without a high heap and without each lower one in turn, given the row that lacks the first of those.
     * Equal heaps count once. A top heap no larger than its row's largest needs no entry: lowering that is the same move.
     */
    private void addSunken(int[] heaps, int firstLow, int highHeap, int row, int chunk) {
        for (int low = firstLow; heaps[low] + layout.maxTake > chunk; low--) {
            if (heaps[low] < chunk && (low == firstLow || heaps[low] < heaps[low + 1])) {
                put(chunk, row, TopPairs.pair(heaps[low], highHeap));
                if (chunk == heaps[layout.inner]) {
                    listener.filed(row, TopPairs.pair(heaps[low], highHeap));
                }
            }
            if (low == 1 || heaps[low] > shape.limit(low - 1)) {
                return;
            }
            row += (int) (shape.starts(low - 1)[heaps[low]] - shape.starts(low - 1)[heaps[low - 1]]);
        }
    }

    private void put(int chunk, int row, int pair) {
        if (drawers[chunk].length == 0) {
            drawers[chunk] = Stream.generate(() -> new Drawer(store))
                    .limit(layout.rowsOf(chunk) / PAGE_ROWS + 1L)
                    .toArray(Drawer[]::new);
        }
        drawers[chunk][row >>> PAGE_BITS].add(((row & (PAGE_ROWS - 1)) << PAIR_BITS) | pair);
    }
}
