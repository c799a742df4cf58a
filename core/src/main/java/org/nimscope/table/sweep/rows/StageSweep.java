package org.nimscope.table.sweep.rows;

import java.util.stream.IntStream;
import org.nimscope.table.Memory;
import org.nimscope.table.Pipeline;
import org.nimscope.table.Resources;
import org.nimscope.table.Shape;

/**
 * One thread's work on the top pair. It takes a stage chunk by chunk, a chunk being the rows that share their largest
 * inner heap. It marks the boards that win by lowering one or both of the pair, has {@link InnerSweep} decide the
 * chunk, and files the lost boards for the stages to come.
 */
final class StageSweep implements Pipeline.Worker, InnerSweep.Finisher {
    private static final int MASKS = 2 * (TopPairs.pair(TopPairs.LARGEST_HEAP, TopPairs.LARGEST_HEAP) + 1);
    static final long MASK_BYTES = (long) MASKS * Long.BYTES;

    private final RowSweep table;
    private final FiledRows filed;
    private final Pipeline.Lane lane;
    private final Shape shape;
    private final int inner;
    private final long[] chunkStarts;
    private final InnerSweep sweep;

    /** See {@link TopPairs#fillMoves}. */
    private final long[] masks = new long[MASKS];

    /** Which of a pair's two masks gives all that one move can do: the second, unless a move takes from one heap. */
    private final int wholeMove;

    private int stage = -1;
    private TopPairs pairs;
    private int chunk;

    /** For one sunken heap and for two: how many of the entries that this stage has filed under the chunk are marked. */
    private final int[] sunkenMarked = new int[3];

    StageSweep(RowSweep table, Pipeline.Lane lane, Memory memory) {
        this.table = table;
        this.lane = lane;
        filed = table.filed;
        shape = table.shape();
        inner = shape.levels() - 2;
        chunkStarts = shape.starts(inner);
        sweep = new InnerSweep(shape, table.maxTake(), table.maxHeaps(), lane, memory, this);
        wholeMove = Math.min(1, table.maxHeaps() - 1);
        pairs = table.pairsOf(0);
    }

    @Override
    public void decide(int newStage) {
        if (stage != newStage) {
            stage = newStage;
            chunk = 0;
            pairs = table.pairsOf(stage);
            pairs.fillMoves(masks, table.maxTake());
            filed.begin(stage);
            sweep.beginStage(lastChunk());
        }
        for (; chunk <= lastChunk(); chunk++) {
            lane.await(chunk);
            long boards = pairs.bitsAbove(chunk);
            sweep.beginChunk(chunk, boards);
            markFiled();
            sweep.decideChunk(chunk, chunk == lastChunk());
            lane.pass(chunk, (chunkStarts[chunk + 1] - chunkStarts[chunk]) * Long.bitCount(boards));
        }
    }

    private int lastChunk() {
        return Math.min(pairs.lastSecond(), shape.limit(inner));
    }

    private void markFiled() {
        int leastLow = pairs.second(0) - table.maxTake();
        for (int earlier = table.firstStageInReach(stage); earlier <= stage; earlier++) {
            for (int sunk = 1; sunk <= 2; sunk++) {
                Drawer drawer = filed.sunken(earlier, chunk, sunk);
                sunkenMarked[sunk] = drawer.size();
                if (chunk > leastLow) {
                    mark(drawer, sunk);
                }
            }
            TopPairs theirs = table.pairsOf(earlier);
            for (int second = Math.max(theirs.second(0), leastLow); second <= theirs.lastSecond(); second++) {
                if (earlier < stage) {
                    mark(filed.own(earlier, chunk, second), 1);
                } else {
                    // If this chunk was stopped halfway, it now finds those lost boards again.
                    filed.own(stage, chunk, second).clear();
                }
            }
        }
    }

    private void mark(Drawer drawer, int fewestChanges) {
        for (int first = 0; first < drawer.size(); first += Drawer.BLOCK) {
            lane.poll(Drawer.BLOCK);
            long[] entries = drawer.blockAt(first);
            int count = Math.min(Drawer.BLOCK, drawer.size() - first);
            for (int changes = fewestChanges; changes <= 2; changes++) {
                long[] plane = sweep.topPlane(changes);
                for (int i = 0; i < count && plane.length > 0; i++) {
                    plane[FiledRows.rowOf(entries[i])] |= masks[2 * FiledRows.pairOf(entries[i]) + changes - 1];
                }
            }
        }
    }

    /** The first open board of a row is lost, those that can move to it are won, and so on. */
    @Override
    public void finish(int row, int[] heaps, long open) {
        // In misère play the empty board is won, though no move leads anywhere.
        open &= stage == 0 && chunk == 0 && table.rules().misere() ? ~1L : ~0L;
        long lost = 0;
        long byOne = 0;
        long byTwo = 0;
        while (open != 0) {
            int pair = pairs.pairAt(Long.numberOfTrailingZeros(open));
            lost |= Long.lowestOneBit(open);
            byOne |= masks[2 * pair];
            byTwo |= masks[2 * pair + 1];
            open &= (open - 1) & ~masks[2 * pair + wholeMove];
            heaps[inner + 1] = TopPairs.lowOf(pair);
            heaps[inner + 2] = TopPairs.highOf(pair);
            filed.add(stage, heaps, row);
        }
        sweep.markLost(row, lost, lost | byOne, lost | byTwo);
        // A board whose second largest heap equals its largest inner one is filed under later rows of this very chunk.
        for (int sunk = 1; sunk <= 2 && chunk >= pairs.second(0); sunk++) {
            for (Drawer drawer = filed.sunken(stage, chunk, sunk); sunkenMarked[sunk] < drawer.size(); ) {
                long entry = drawer.get(sunkenMarked[sunk]++);
                int pair = FiledRows.pairOf(entry);
                sweep.markLaterRow(FiledRows.rowOf(entry), masks[2 * pair], masks[2 * pair + 1]);
            }
        }
    }

    @Override
    public long publish(int decided) {
        dropNeedless();
        long count = 0;
        for (int second = pairs.second(0); second <= pairs.lastSecond(); second++) {
            for (int each = 0; each <= lastChunk(); each++) {
                Drawer lost = filed.own(stage, each, second);
                long start = shape.starts(inner + 1)[second] + chunkStarts[each];
                for (int i = 0; i < lost.size() && table.resources().keep() != Resources.Keep.NONE; i++) {
                    table.slice(TopPairs.highOf(FiledRows.pairOf(lost.get(i))))
                            .add(start + FiledRows.rowOf(lost.get(i)));
                }
                count += lost.size();
            }
        }
        for (int bit = 0; bit < pairs.count(); bit++) {
            if (pairs.second(bit) == Math.min(pairs.largest(bit), shape.limit(inner + 1))) {
                table.slice(pairs.largest(bit)).close();
            }
        }
        if (stage + 1 == table.stages()) {
            filed.close();
        } else {
            IntStream.range(table.firstStageInReach(stage), table.firstStageInReach(stage + 1))
                    .forEach(filed::drop);
        }
        return count;
    }

    private void dropNeedless() {
        int leastSecond = switch (table.resources().keep()) {
            case ALL -> 0;
            case IN_REACH -> Math.max(0, pairs.second(0) - table.maxTake());
            case NEWEST, NONE -> pairs.second(0);
        };
        for (int top = 0; top <= shape.topLimit(); top++) {
            table.slice(top).dropBefore(shape.starts(inner + 1)[leastSecond]);
        }
    }
}
