package org.nimscope.table.sweep.packed;

import java.util.Arrays;
import org.nimscope.table.Bits;
import org.nimscope.table.Pipeline;
import org.nimscope.table.Resources;
import org.nimscope.table.Shape;
import org.nimscope.table.Threads;
import org.nimscope.table.sweep.LostRanks;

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
    /** Whether slices are small enough to be handled whole; if not, only a few chunks are in memory. */
    private final boolean small;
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
        planes = blocks.topPlanes();
        small = Planes.slicesAreSmall(shape);
        earlier = Bits.allocate(earlierBits(shape));
        sorter = new Window(shape, shape.levels() - (small ? 0 : 1), maxTake, false, lane);
    }

    static double bytes(Shape shape, int maxTake, int maxHeaps) {
        return Threads.stackBytes(shape.levels())
                + earlierBits(shape) / 8.0
                + BlockSweep.bytes(shape, maxTake, maxHeaps);
    }

    private static long earlierBits(Shape shape) {
        return shape.blockSize(shape.levels() - (Planes.slicesAreSmall(shape) ? 1 : 2));
    }

    @Override
    public void decide(int top) {
        if (begunSlice != top) {
            begunSlice = top;
            stepStart = 0;
            nextChunk = 0;
            table.beginSlice(top);
            planes.beginSlice(shape.sliceSize(top));
        }
        if (top == 0) {
            // The empty board: nobody can move, and in misère play the opponent took the last piece.
            if (!table.rules().misere()) {
                table.slice(0).add(0);
            }
            return;
        }
        for (int chunks = Math.min(top, shape.limit(shape.levels() - 1)) + 1; stepStart < chunks; ) {
            int end = stepStart + 1;
            while (end < chunks && small && (shape.levels() == 3 || starts[end] - starts[stepStart] < BOARDS_A_STEP)) {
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
        planes.beginChunk(stepStart);
        lowerLargestHeap(top, end);
        if (shape.levels() == 3) {
            blocks.decideWholeSlice(boards);
        } else {
            for (; nextChunk < end; nextChunk++) {
                blocks.decideChunk(nextChunk);
            }
        }
        table.slice(top).addRun(starts[stepStart], planes.lost, planes.positionOf(stepStart), boards);
        // With more threads than n, the slice n before this may not even be published yet, and is dropped only after
        // this one is.
        if (table.resources().keep().dropsEarly()
                && top > maxTake
                && maxTake >= table.resources().workers()) {
            // This is the last slice to read the one n before it. Only its last chunks may still be sorted in by those
            // ahead.
            int oldest = top - maxTake;
            table.slice(oldest)
                    .dropBefore(starts[
                            Math.max(0, Math.min(end, oldest - table.resources().workers()))]);
        }
        lane.pass(end - 1, boards);
    }

    private void lowerLargestHeap(int top, int end) {
        long[] won = planes.mostChanged();
        int least = Math.max(0, top - maxTake);
        for (int lowered = Math.max(least, stepStart); lowered < top; lowered++) {
            // Where the lowered heap is still the largest, the rest of the board keeps its rank.
            long to = Math.min(starts[end], shape.sliceSize(lowered));
            table.slice(lowered).orInto(won, planes.positionOf(stepStart), starts[stepStart], to);
            lane.poll(Bits.words(to - starts[stepStart]));
        }
        for (int chunk = Math.max(stepStart, least + 1); chunk < Math.min(end, top); chunk++) {
            sortIn(won, chunk, least);
        }
    }

    /** Lowering the largest heap below the second leads into the slice whose largest heap is this chunk's. */
    private void sortIn(long[] won, int chunk, int least) {
        LostRanks slice = table.slice(chunk);
        long at = planes.positionOf(chunk);
        if (small) {
            read(slice, least, chunk + 1);
            sorter.sortIn(won, at - starts[chunk], earlier, -starts[least], chunk, least);
            return;
        }
        for (int second = least; second <= chunk; second++) {
            if (second < chunk) {
                slice.orInto(won, at, starts[second], starts[second + 1]);
            }
            if (second > least) {
                read(slice, second, second + 1);
                sorter.sortIn(won, at, earlier, 0, second, least);
            }
        }
    }

    private void read(LostRanks slice, int firstChunk, int endChunk) {
        int words = Bits.words(starts[endChunk] - starts[firstChunk]);
        lane.poll(words);
        Arrays.fill(earlier, 0, words + 1, 0);
        slice.orInto(earlier, 0, starts[firstChunk], starts[endChunk]);
    }

    @Override
    public long publish(int top) {
        int needless = top - maxTake - (table.resources().keep() == Resources.Keep.IN_REACH ? 1 : 0);
        if (table.resources().keep() != Resources.Keep.ALL && needless >= 0) {
            table.slice(needless).dropBefore(Long.MAX_VALUE);
        }
        return table.slice(top).close();
    }
}
