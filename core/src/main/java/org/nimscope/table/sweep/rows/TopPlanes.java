package org.nimscope.table.sweep.rows;

import java.util.Arrays;

/**
 * The boards of a stage that reach a lost board of another row or stage by lowering one of the top pair, and one or both.
 * They are worked out a {@link FiledRows#PAGE_ROWS page} of rows at a time, so that the marks stay within the cache.
 */
final class TopPlanes {
    /** See {@link TopPairs#fillMoves}. */
    private final long[] masks;

    private final RowSweep table;
    private final StageSweep sweep;
    private final long[] byOne = new long[FiledRows.PAGE_ROWS];
    private final long[] byTwo = new long[FiledRows.PAGE_ROWS];
    private final TopColumns columns;
    private int stage;
    private int chunk;

    /** The rows of the chunk that are in hand. */
    private int firstRow;

    private int endRow;

    TopPlanes(RowSweep table, StageSweep sweep) {
        this.sweep = sweep;
        this.table = table;
        masks = new long[2 * TopPairs.numbers(table.shape())];
        columns = new TopColumns(table);
    }

    /** Returns the masks of the stage. */
    long[] beginStage(int newStage) {
        stage = newStage;
        table.pairsOf(stage).fillMoves(masks, table.maxTake());
        return masks;
    }

    void beginChunk(int newChunk) {
        chunk = newChunk;
        endRow = 0;
    }

    /** Copies out the chunk's next rows, by one heap and by two. A plane that is empty is not wanted. */
    void fill(int first, int rows, long[] one, long[] two) {
        for (int done = 0, part; done < rows; done += part) {
            if (first + done == endRow) {
                markNextPage();
            }
            part = Math.min(rows - done, endRow - first - done);
            if (one.length > 0) {
                System.arraycopy(byOne, first + done - firstRow, one, done, part);
            }
            if (two != one) {
                System.arraycopy(byTwo, first + done - firstRow, two, done, part);
            }
        }
    }

    /** Marks a row for a pair that was filed under it just now. Returns false if the row is on a later page, and can wait. */
    boolean markFiled(int row, int pair) {
        if (row >= firstRow && row < endRow) {
            mark(row - firstRow, pair);
        }
        return row < endRow;
    }

    private void markNextPage() {
        sweep.pollWithinCell(byOne.length);
        firstRow = endRow;
        endRow = Math.min(firstRow + byOne.length, table.layout.rowsOf(chunk));
        // Either way, bits that stand for no board count as won, so that a row is open unless it is full.
        if (table.layout.isDense) {
            columns.mark(stage, chunk, firstRow, endRow - firstRow, masks, byOne, byTwo);
        } else {
            Arrays.fill(byOne, 0, endRow - firstRow, ~table.pairsOf(stage).bitsAbove(chunk));
            System.arraycopy(byOne, 0, byTwo, 0, endRow - firstRow);
        }
        for (int earlier = table.firstStageInReach(stage); earlier <= stage; earlier++) {
            table.filed[earlier].read(chunk, firstRow, this::mark);
        }
    }

    private void mark(int rowInPage, int pair) {
        byOne[rowInPage] |= masks[2 * pair];
        byTwo[rowInPage] |= masks[2 * pair + 1];
    }
}
