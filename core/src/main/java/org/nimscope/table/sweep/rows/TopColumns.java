package org.nimscope.table.sweep.rows;

import java.util.Arrays;
import org.nimscope.table.Bits;
import org.nimscope.table.Shape;

/**
 * Marks the moves of the top pair from the bits of a dense table. For each pair that the stage can lower its own to, it
 * reads a <em>column</em>: whether each row is lost with that pair. Where the pair has sunk among the inner heaps, that takes
 * several runs of the table, as in {@link Insertion}. They are few, since a heap sinks only past sizes within n of its own.
 */
final class TopColumns {
    /** Stands for a high heap that has already been sorted in. */
    private static final int PLACED = -1;

    private final RowSweep table;
    private final Shape shape;
    private final BitColumns byOne = new BitColumns(FiledRows.PAGE_ROWS);
    private final BitColumns byTwo = new BitColumns(FiledRows.PAGE_ROWS);
    private final long[] column = Bits.allocate(FiledRows.PAGE_ROWS);

    /** The rows in hand, counted from the first of the stage. */
    private long from;

    private long to;

    TopColumns(RowSweep table) {
        this.table = table;
        shape = table.shape();
    }

    /** Marks some rows of a chunk, by one heap and by two, given the masks of {@link TopPairs#fillMoves}. */
    void mark(int stage, int chunk, int firstRow, int rows, long[] masks, long[] one, long[] two) {
        TopPairs own = table.pairsOf(stage);
        long boards = own.bitsAbove(chunk);
        from = shape.starts(table.layout.inner)[chunk] + firstRow;
        to = from + rows;
        // A top heap no larger than the chunk's need not sink: lowering that is the same move.
        for (int low = Math.max(table.leastInReach(stage), chunk + 1 - table.maxTake());
                low <= own.lastSecond();
                low++) {
            for (int high = low; high <= shape.topLimit(); high++) {
                int pair = TopPairs.pair(low, high);
                long reaching = masks[2 * pair + Math.min(1, table.layout.maxHeaps - 1)] & boards;
                // The stage's own pairs are left to the moves within a row, unless they have sunk.
                if (reaching != 0 && (pair < own.pairAt(0) || low < chunk)) {
                    Arrays.fill(column, 0);
                    read(table.layout.inner, chunk, 0, 0, low, high);
                    spread(reaching & masks[2 * pair], byOne, rows);
                    spread(reaching & ~masks[2 * pair], byTwo, rows);
                }
            }
        }
        byOne.moveInto(one, rows, ~boards);
        byTwo.moveInto(two, rows, 0);
        RowWindow.or(two, one, rows);
    }

    /**
     * Reads a block of rows, up to a ceiling, with a low and a high heap sorted into each. The block starts at some row,
     * and the heaps above it add up to some rank in the table.
     */
    private void read(int level, int ceiling, long row, long rank, int low, int high) {
        long[] starts = shape.starts(level);
        long[] shifted = shape.starts(high == PLACED ? level + 1 : level + 2);
        // First the rows whose heaps all stay under the next to be sorted in, and then those that it passes.
        if (high != PLACED) {
            read(level, Math.min(ceiling, high), row, rank + shifted[high], low, PLACED);
        } else {
            long first = Math.max(from, row);
            long rows = Math.min(to, row + starts[low + 1]) - first;
            table.orInto(column, first - from, rank + shifted[low] + first - row, rows);
        }
        for (int size = Math.max(low, high) + 1; size <= Math.min(ceiling, shape.limit(level)); size++) {
            if (row + starts[size] < to && row + starts[size + 1] > from) {
                read(level - 1, size, row + starts[size], rank + shifted[size], low, high);
            }
        }
    }

    private void spread(long bits, BitColumns target, int rows) {
        for (; bits != 0; bits &= bits - 1) {
            RowWindow.or(target.words[Long.numberOfTrailingZeros(bits)], column, BitColumns.wordsOf(rows));
        }
    }
}
