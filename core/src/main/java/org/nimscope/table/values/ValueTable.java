package org.nimscope.table.values;

import java.util.Arrays;
import org.nimscope.rules.Rules;
import org.nimscope.table.GrowingTable;
import org.nimscope.table.Measure;
import org.nimscope.table.Memory;
import org.nimscope.table.Pipeline;
import org.nimscope.table.Resources;
import org.nimscope.table.Shape;
import org.nimscope.table.Threads;

/** A Grundy value or a remoteness for each board of a shape. A stage is a slice, and {@link ValueSweep} fills it. */
public final class ValueTable extends GrowingTable {
    private static final int ARRAY_OVERHEAD = 32;
    private static final int CHUNK_WORTH_A_THREAD = 64;
    private static final int[] UNBEGUN = {};

    final Measure measure;

    /** By the largest heap, then by the rank in that slice. */
    final int[][] slices;

    public ValueTable(Measure measure, Rules rules, Shape shape, Resources resources) {
        super(rules, shape, resources);
        this.measure = measure;
        resources.memory().require((long) bytes(shape));
        slices = new int[shape.topLimit() + 1][];
        Arrays.fill(slices, UNBEGUN);
    }

    /** Returns the memory that the finished table holds. */
    public static double bytes(Shape shape) {
        return (double) Integer.BYTES * shape.boards() + ARRAY_OVERHEAD * (shape.topLimit() + 1.0) + shape.bytes();
    }

    /** Returns the memory that each thread begins with; Grundy values above 63 need more. */
    public static double workerBytes(Rules rules, Shape shape) {
        return Threads.stackBytes(shape.levels()) + ValueSweep.bytes(shape, shape.maxHeaps(rules), 1);
    }

    /** A chunk is a step, and must hold enough boards to be worth handing on. */
    public static int mostWorkers(Shape shape) {
        return shape.blockSize(shape.levels() - 2) < CHUNK_WORTH_A_THREAD
                ? 1
                : Math.max(2, shape.limit(shape.levels() - 1) / 2);
    }

    @Override
    public int valueOf(long[] live) {
        return slices[stageOf(live)][(int) shape().rankInSlice(live)];
    }

    @Override
    protected Pipeline.Worker newWorker(Pipeline.Lane lane, Memory memory) {
        memory.require(Threads.stackBytes(shape().levels()));
        return new ValueSweep(this, lane, memory);
    }
}
