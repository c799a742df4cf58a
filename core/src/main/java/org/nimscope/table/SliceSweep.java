package org.nimscope.table;

import java.util.Arrays;
import org.nimscope.rules.Rules;

/**
 * One thread's part of the sweep; docs/theory.md has the recurrence.
 *
 * <p>Each level holds its current block as bit planes. Plane c has a board's bit set when changing at most
 * c of the heaps <em>above</em> that level leads to a lost board. Going down into slice v,
 *
 * <pre>
 * lower plane c  =  slice v of plane c  |  plane c - 1 with this level's heap lowered by 1 to n
 * </pre>
 *
 * <p>The second term is a {@link Window}. A board that is set in the highest plane is already won. The
 * others are <em>open</em>, and nothing past the last open board of a block is computed at all, which
 * is where most of the speed comes from when lost boards are rare.
 */
final class SliceSweep {
    /** From this level up a step is long enough to look for a stop before it. */
    private static final int POLLING_LEVEL = 4;

    private final SweptTable table;
    private final Pipeline pipeline;
    private final Shape shape;
    private final int maxTake;
    private final Planes[] levels;
    private final PairSweep pairs;
    private final TripleSweep triples;
    private final DenseSweep dense;
    private final Window topWindow;

    SliceSweep(SweptTable table, Pipeline pipeline) {
        this.table = table;
        this.pipeline = pipeline;
        shape = table.shape();
        maxTake = maxTake(table.rules(), shape);
        int maxHeaps = maxHeaps(table.rules(), shape);
        levels = new Planes[shape.levels()];
        for (int d = 2; d < levels.length; d++) {
            levels[d] = new Planes(shape, d, maxTake, maxHeaps, pipeline);
        }
        pairs = new PairSweep(shape, maxTake, maxHeaps);
        triples = new TripleSweep(shape, maxTake, maxHeaps);
        dense = new DenseSweep(shape, maxTake, maxHeaps);
        topWindow = new Window(shape, shape.levels(), maxTake, false, pipeline);
    }

    static long bytes(Rules rules, Shape shape) {
        long bytes = DeepStack.bytes(shape.levels())
                + TripleSweep.bytes(shape)
                + PairSweep.bytes(shape)
                + DenseSweep.bytes(shape, maxTake(rules, shape));
        for (int d = 2; d < shape.levels(); d++) {
            bytes += Planes.bytes(shape, d, maxTake(rules, shape), maxHeaps(rules, shape));
        }
        return bytes;
    }

    private static int maxTake(Rules rules, Shape shape) {
        return (int) Math.min(rules.maxTake(), Math.max(1, shape.topLimit()));
    }

    private static int maxHeaps(Rules rules, Shape shape) {
        return Math.min(rules.maxHeaps(), shape.levels());
    }

    /** Decides the boards whose largest heap is {@code top}. */
    void run(int top) {
        int d = shape.levels() - 1;
        Planes level = levels[d];
        long[] starts = shape.starts(d);
        int lastChunk = Math.min(top, shape.limit(d));
        level.beginTop(table.begin(top), shape.sliceSize(top));
        for (int chunk = 0; chunk <= lastChunk; chunk++) {
            pipeline.checkStop();
            pipeline.awaitChunk(top - 1, chunk);
            lowerLargestHeap(level.highestPlane(), top, chunk);
            if (d > 2) {
                long length = starts[chunk + 1] - starts[chunk];
                sweepSlice(d, chunk, starts[chunk], length);
                pipeline.finishChunk(top, chunk, length);
            }
        }
        if (d == 2) {
            pairs.sweep(level, shape.sliceSize(top));
            pipeline.finishChunk(top, lastChunk, shape.sliceSize(top));
        }
    }

    /** The top level's window. Its one plane is the table itself, which has an array for each slice. */
    private void lowerLargestHeap(long[] plane, int top, int chunk) {
        long[] starts = shape.starts(shape.levels() - 1);
        int lowest = Math.max(0, top - maxTake);
        // Whole words, so that the loop is vectorised. What spills into the next chunk is true of it too.
        int from = (int) (starts[chunk] >>> 6);
        int to = Bits.words(starts[chunk + 1]);
        for (int lowered = Math.max(lowest, chunk); lowered < top; lowered++) {
            long[] lost = table.slice(lowered);
            for (int i = from; i < to; i++) {
                plane[i] |= lost[i];
            }
            pipeline.checkStop();
        }
        if (lowest < chunk && chunk < top) {
            topWindow.sortIn(plane, table.slice(chunk), 0, chunk, lowest);
        }
    }

    /** Decides the first {@code length} boards of the block that a level holds; returns whether any is lost. */
    private boolean sweepBlock(int d, long length) {
        Planes level = levels[d];
        if (d == 2) {
            return pairs.sweep(level, length);
        }
        if (d == 3 && dense.takes(level, length)) {
            return dense.sweep(level, (int) length);
        }

        if (d == 3 && triples.takes(length)) {
            return triples.sweep(level, (int) length);
        }
        level.begin();
        long[] starts = shape.starts(d);
        boolean found = false;
        for (int v = 0; starts[v] < length; v++) {
            found |= sweepSlice(d, v, starts[v], Math.min(length, starts[v + 1]) - starts[v]);
        }
        return found;
    }

    private boolean sweepSlice(int d, int v, long start, long size) {
        if (d >= POLLING_LEVEL) {
            pipeline.checkStop();
        }
        Planes level = levels[d];
        long length = Bits.lastClear(level.highestPlane(), start, size) + 1;
        if (length == 0) {
            return false;
        }
        Planes lower = levels[d - 1];
        if (v == 0) {
            // Every heap from here down is empty, so no further move can help.
            lower.lost[0] = 1;
        } else {
            level.lowerInto(lower, lower.highest, v, length);
            length = Bits.lastClear(lower.highestPlane(), 0, length) + 1;
            if (length == 0) {
                return false;
            }
            for (int cost = Math.max(1, lower.lowest); cost < lower.highest; cost++) {
                level.lowerInto(lower, cost, v, length);
            }
            Arrays.fill(lower.lost, 0, Bits.words(length), 0);
            if (!sweepBlock(d - 1, length)) {
                return false;
            }
        }
        level.markLost(start, lower.lost, length);
        return true;
    }
}
