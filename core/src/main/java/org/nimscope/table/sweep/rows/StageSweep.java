package org.nimscope.table.sweep.rows;

import java.util.function.ObjIntConsumer;
import org.nimscope.table.Memory;
import org.nimscope.table.Pipeline;
import org.nimscope.table.Resources.Keep;
import org.nimscope.table.Shape;
import org.nimscope.table.sweep.LostRanks;

/**
 * One thread's work on a stage. It takes it chunk by chunk, a chunk being the rows that share their largest inner heap.
 * It has {@link InnerSweep} decide them, and puts the lost boards where later rows and stages will look for them.
 */
final class StageSweep implements Pipeline.Worker {
    final TopPlanes topPlanes;

    private final RowSweep table;
    private final Layout layout;
    private final Pipeline.Lane lane;
    private final InnerSweep sweep;

    /** The lost boards of one page of the table's parts, and the row with which that begins. */
    private final BitColumns page;

    private int pageStart;
    private int stage = -1;
    private TopPairs pairs;
    private int chunk;
    private int lastChunk;
    private long lostInChunk;
    private long lostInStage;

    /** The bits of the chunk that can be lost, and those whose lost boards are filed. */
    long decidable;

    long filedBits;

    /** The bits of the chunk whose lost boards go into the table. */
    private long keptBits;

    StageSweep(RowSweep table, Pipeline.Lane lane, Memory memory) {
        this.table = table;
        this.lane = lane;
        layout = table.layout;
        topPlanes = new TopPlanes(table, this);
        sweep = new InnerSweep(layout, this, lane, memory);
        page = new BitColumns(Math.min(LostRanks.PAGE_BOARDS, layout.rowsOf(layout.shape.limit(layout.inner))));
        pairs = table.pairsOf(0);
    }

    /** Returns the memory of the masks, of the {@link RowMoves}, and of the planes of a page. */
    static long bytes(Shape shape) {
        long pageRows = Math.min(LostRanks.PAGE_BOARDS, shape.blockSize(shape.levels() - 3));
        return Long.BYTES * (2L * TopPairs.numbers(shape) + RowMoves.WORDS + pageRows + 4L * FiledRows.PAGE_ROWS);
    }

    @Override
    public void decide(int newStage) {
        if (stage != newStage) {
            begin(newStage);
        }
        for (; chunk <= lastChunk; chunk++) {
            lane.await(chunk);
            sweep.decideChunk(chunk);
            putPage();
            lostInStage += lostInChunk;
            table.dropRead(stage, chunk);
            lane.pass(chunk, (long) layout.rowsOf(chunk) * Long.bitCount(pairs.bitsAbove(chunk)));
        }
    }

    private void begin(int newStage) {
        stage = newStage;
        chunk = 0;
        lostInStage = 0;
        pairs = table.pairsOf(stage);
        lastChunk = Math.min(pairs.lastSecond(), layout.shape.limit(layout.inner));
        long[] masks = topPlanes.beginStage(stage);
        sweep.inRow.learn(pairs, masks, layout.maxHeaps);
        table.beginFiling(stage, (row, pair) -> {
            if (topPlanes.markFiled(row, pair)) {
                sweep.markLaterRow(row, masks[2 * pair], masks[2 * pair + 1]);
            }
        });
        sweep.beginStage(lastChunk);
    }

    /** Begins the chunk in hand, afresh if it was begun before. */
    void beginChunk() {
        topPlanes.beginChunk(chunk);
        pageStart = 0;
        page.clear(rowsOfPage());
        lostInChunk = 0;
        // Even to count a dense table, the parts that later stages reach, or that a heap can sink into, are read.
        long read = pairs.bitsAbove(table.leastInReach(stage + 1)) | ~pairs.bitsAbove(chunk + layout.maxTake);
        long keptToCount = layout.isDense ? read : 0;
        keptBits = pairs.bitsAbove(chunk) & (table.resources().keep() == Keep.NONE ? keptToCount : ~0L);
        forEachPart(keptBits, chunk, (part, bit) -> part.clear());
        // In misère play the empty board is won, though no move leads anywhere.
        decidable = stage == 0 && chunk == 0 && table.rules().misere() ? ~1L : ~0L;
        filedBits = layout.isDense ? ~pairs.bitsAbove(chunk + 1) : ~0L;
    }

    /** Windows that are handed up change within a cell. The others take a chunk as one cell, which can be begun again. */
    void pollWithinCell(long work) {
        if (!layout.handsUp) {
            lane.poll(work);
        }
    }

    /** Files some lost boards of a row, given its inner heaps by level. */
    void file(int[] heaps, int row, long lost) {
        for (; lost != 0; lost &= lost - 1) {
            heaps[layout.inner + 1] = pairs.second(Long.numberOfTrailingZeros(lost));
            heaps[layout.inner + 2] = pairs.largest(Long.numberOfTrailingZeros(lost));
            table.filed[stage].add(heaps, row);
        }
    }

    /** Takes the lost boards of some rows, which come in order. */
    void keep(int firstRow, long[] lost, int from, int rows) {
        for (int i = 0; i < rows; i++) {
            lostInChunk += Long.bitCount(lost[from + i]);
            if (firstRow + i - pageStart >= LostRanks.PAGE_BOARDS) {
                putPage();
                pageStart = (firstRow + i) & -LostRanks.PAGE_BOARDS;
            }
            page.setRow(firstRow + i - pageStart, lost[from + i]);
        }
    }

    private void putPage() {
        if (keptBits != 0) {
            page.mirror(rowsOfPage());
            forEachPart(keptBits, chunk, (part, bit) -> {
                part.addRun(pageStart, page.words[bit], 0, rowsOfPage());
                part.sealOpenPage();
            });
            page.clear(rowsOfPage());
        }
    }

    private void forEachPart(long bits, int ofChunk, ObjIntConsumer<LostRanks> action) {
        for (; bits != 0; bits &= bits - 1) {
            int bit = Long.numberOfTrailingZeros(bits);
            action.accept(table.lostIn(pairs.largest(bit), pairs.second(bit), ofChunk), bit);
        }
    }

    private int rowsOfPage() {
        return Math.min(LostRanks.PAGE_BOARDS, layout.rowsOf(chunk) - pageStart);
    }

    @Override
    public long publish(int decided) {
        for (int each = 0; each <= lastChunk; each++) {
            forEachPart(pairs.bitsAbove(each), each, (part, bit) -> part.close());
        }
        table.dropNeedless(stage);
        return lostInStage;
    }
}
