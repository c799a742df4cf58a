package org.nimscope.table.sweep.packed;

import java.util.Arrays;
import org.nimscope.table.Bits;
import org.nimscope.table.Pipeline;
import org.nimscope.table.Resources;
import org.nimscope.table.Shape;
import org.nimscope.table.Threads;

/**
 * One thread's work on the largest heap. It takes a slice chunk by chunk, a chunk being the boards that also share
 * their second largest heap. It marks those that win by lowering the largest heap, which it reads from the table,
 * has {@link BlockSweep} decide the chunk, and puts the lost boards into the table.
 */
final class SliceSweep implements Pipeline.Worker {
    /** Smaller chunks are read from the table, and handed to the next thread, several at a time. */
    private static final long BOARDS_A_STEP = 1 << 13;

    private final PackedSweep table;
    private final Pipeline.Lane lane;
    private final Shape shape;
    private final int maxTake;
    /** Where each chunk starts within a slice. */
    private final long[] starts;

    private final BlockSweep blocks;
    private final Planes planes;
    /** Part of an earlier slice as bits, and the means to sort the lowered heap into it. */
    private final long[] earlier;

    private final Window sorter;
    private int begunSlice = -1;
    private int stepStart;
    private int nextChunk;

    SliceSweep(PackedSweep table, Pipeline.Lane lane) {
        this.table = table;
        this.lane = lane;
        shape = table.shape();
        maxTake = table.maxTake();
        starts = shape.starts(shape.levels() - 1);
        blocks = new BlockSweep(shape, maxTake, table.maxHeaps(), lane);
        planes = blocks.top;
        earlier = new long[planes.lost.length];
        sorter = new Window(shape, shape.levels(), maxTake, lane);
    }

    static double bytes(Shape shape, int maxHeaps) {
        return Threads.stackBytes(shape.levels())
                + (double) shape.blockSize(shape.levels() - 1) / Byte.SIZE
                + BlockSweep.bytes(shape, maxHeaps);
    }

    @Override
    public void decide(int top) {
        if (begunSlice != top) {
            begunSlice = top;
            stepStart = 0;
            nextChunk = 0;
            table.part(top).clear();
            Arrays.fill(planes.lost, 0, Bits.words(shape.sliceSize(top)), 0);
            Arrays.fill(planes.mostChanged(), 0, Bits.words(shape.sliceSize(top)), 0);
        }
        if (top == 0) {
            // The empty board: nobody can move, and in misère play the opponent took the last piece.
            if (!table.rules().misere()) {
                table.part(0).addRun(0, new long[] {1, 0}, 0, 1);
            }
            return;
        }
        for (int chunks = Math.min(top, shape.limit(shape.levels() - 1)) + 1; stepStart < chunks; ) {
            int end = stepStart + 1;
            while (end < chunks && (shape.levels() == 3 || starts[end] - starts[stepStart] < BOARDS_A_STEP)) {
                end++;
            }
            decideChunks(top, end);
            stepStart = end;
        }
    }

    /** Decides the chunks from {@link #stepStart} up to, but not including, {@code end}. */
    private void decideChunks(int top, int end) {
        long boards = starts[end] - starts[stepStart];
        lane.await(end - 1);

        lowerLargestHeap(top, end);
        if (shape.levels() == 3) {
            blocks.decideWholeSlice(boards);
        } else {
            for (; nextChunk < end; nextChunk++) {
                blocks.decideChunk(nextChunk);
            }
        }
        table.part(top).addRun(starts[stepStart], planes.lost, starts[stepStart], boards);
        lane.pass(end - 1, boards);
    }

    private void lowerLargestHeap(int top, int end) {
        long[] won = planes.mostChanged();
        int least = Math.max(0, top - maxTake);
        for (int lowered = Math.max(least, stepStart); lowered < top; lowered++) {
            // Where the lowered heap is still the largest, the rest of the board keeps its rank.
            long to = Math.min(starts[end], shape.sliceSize(lowered));
            table.part(lowered).orInto(won, starts[stepStart], starts[stepStart], to);
            lane.poll(Bits.words(to - starts[stepStart]));
        }
        // Lowering the largest heap below the second leads into the slice whose largest heap is this chunk's.
        for (int chunk = Math.max(stepStart, least + 1); chunk < Math.min(end, top); chunk++) {
            int words = Bits.words(starts[chunk + 1] - starts[least]);
            lane.poll(words);
            Arrays.fill(earlier, 0, words + 1, 0);
            table.part(chunk).orInto(earlier, 0, starts[least], starts[chunk + 1]);
            sorter.sortIn(won, earlier, -starts[least], chunk, least);
        }
    }

    @Override
    public long publish(int top) {
        int needless = top - maxTake - (table.resources().keep() == Resources.Keep.IN_REACH ? 1 : 0);
        if (table.resources().keep() != Resources.Keep.ALL && needless >= 0) {
            table.part(needless).drop();
        }
        return table.part(top).close();
    }
}
