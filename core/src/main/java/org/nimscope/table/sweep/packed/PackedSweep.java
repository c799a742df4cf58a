package org.nimscope.table.sweep.packed;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.table.Bits;
import org.nimscope.table.LostScan;
import org.nimscope.table.Memory;
import org.nimscope.table.Pipeline;
import org.nimscope.table.Resources;
import org.nimscope.table.Shape;
import org.nimscope.table.sweep.SweptTable;

/**
 * The sweep with a bit for each rank, which takes any shape. A stage is a slice of the table: the boards with one size of largest heap.
 * {@link SliceSweep} brings in the earlier slices, and {@link BlockSweep} does the heaps below.
 */
public final class PackedSweep extends SweptTable {
    /** With smaller slices, threads spend longer handing over than sweeping. */
    private static final long SLICE_WORTH_A_THREAD = 1 << 14;

    public PackedSweep(Rules rules, Shape shape, Resources resources) {
        super(rules, shape, resources, shape.starts(shape.levels()));
    }

    /** Returns the memory that each thread needs; without end if Java's arrays are too short. */
    public static double workerBytes(Rules rules, Shape shape) {
        boolean possible = shape.blockSize(shape.levels() - 1) / Long.SIZE < Bits.LONGEST_ARRAY;
        return possible ? SliceSweep.bytes(shape, shape.maxHeaps(rules)) : Double.MAX_VALUE;
    }

    public static int mostWorkers(Shape shape) {
        boolean small = shape.sliceSize(shape.topLimit()) < SLICE_WORTH_A_THREAD || shape.levels() <= 3;
        return small ? 1 : Math.max(2, shape.limit(shape.levels() - 1) / 2);
    }

    @Override
    public boolean movesToNewest(Board board, BooleanSupplier stop, Predicate<Move> wantsMore) {
        return new LostScan(this, board, stop, wantsMore)
                .atLeast(0, largestHeap())
                .run();
    }

    @Override
    public List<Run> newestRuns() {
        return List.of(new Run(boardsBefore(largestHeap()), boardsBefore(finishedStages())));
    }

    @Override
    public int largestHeap() {
        return finishedStages() - 1;
    }

    @Override
    protected Pipeline.Worker newWorker(Pipeline.Lane lane, Memory memory) {
        memory.require((long) workerBytes(rules(), shape()));
        return new SliceSweep(this, lane);
    }
}
