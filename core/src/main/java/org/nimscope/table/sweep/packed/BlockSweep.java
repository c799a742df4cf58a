package org.nimscope.table.sweep.packed;

import java.util.Arrays;
import org.nimscope.table.Bits;
import org.nimscope.table.Pipeline;
import org.nimscope.table.Shape;

/**
 * The recursion of the sweep, from the second largest heap down; docs/theory.md works an example.
 *
 * <p>Each level holds its current block as bit planes. Plane c has a board's bit set when changing at most
 * c of the heaps <em>above</em> that level leads to a lost board. Going down into slice v,
 *
 * <pre>
 * lower plane c  =  slice v of plane c  |  plane c - 1 with this level's heap lowered by 1 to n
 * </pre>
 *
 * <p>The second term is a {@link Window}. A board that is set in the last plane is already won. The
 * others are <em>open</em>, and nothing past the last open board of a block is computed at all, which
 * is where most of the speed comes from when lost boards are rare.
 */
final class BlockSweep {
    /** From this level up a step is long enough to look for a stop before it. */
    private static final int POLLING_LEVEL = 4;

    /** The planes of the slice in hand. */
    final Planes top;

    private final Shape shape;
    private final Pipeline.Lane lane;
    private final int topLevel;
    private final Planes[] levels;
    private final PairSweep pairs;

    BlockSweep(Shape shape, int maxTake, int maxHeaps, Pipeline.Lane lane) {
        this.shape = shape;
        this.lane = lane;
        topLevel = shape.levels() - 1;
        levels = new Planes[shape.levels()];
        for (int d = 2; d <= topLevel; d++) {
            lane.poll(Bits.words(shape.blockSize(d)));
            levels[d] = new Planes(shape, d, maxTake, maxHeaps, lane);
        }
        top = levels[topLevel];
        pairs = new PairSweep(shape, maxTake, maxHeaps);
    }

    static double bytes(Shape shape, int maxHeaps) {
        double bytes = (double) PairSweep.bytes(shape);
        for (int d = 2; d < shape.levels(); d++) {
            bytes += Planes.bytes(shape, d, maxHeaps);
        }
        return bytes;
    }

    void decideChunk(int chunk) {
        long[] starts = shape.starts(topLevel);
        sweepSlice(topLevel, chunk, starts[chunk], starts[chunk + 1] - starts[chunk]);
    }

    /** With three heaps, a slice is just the two lowest levels, which are decided together. */
    void decideWholeSlice(long length) {
        pairs.sweep(top, length);
    }

    /** Decides the first {@code length} boards of the block that a level holds; returns whether any is lost. */
    private boolean sweepBlock(int d, long length) {
        Planes level = levels[d];
        if (d == 2) {
            return pairs.sweep(level, length);
        }

        long[] starts = shape.starts(d);
        boolean found = false;
        for (int v = 0; starts[v] < length; v++) {
            found |= sweepSlice(d, v, starts[v], Math.min(length, starts[v + 1]) - starts[v]);
        }
        return found;
    }

    private boolean sweepSlice(int d, int v, long start, long size) {
        if (d >= POLLING_LEVEL || d == topLevel) {
            lane.poll(size >>> 6);
        }
        Planes level = levels[d];
        long length = Bits.lastClear(level.mostChanged(), start, size) + 1;
        if (length == 0) {
            return false;
        }
        Planes lower = levels[d - 1];
        if (v == 0) {
            // Every heap from here down is empty, so no further move can help.
            lower.lost[0] = 1;
        } else {
            level.lowerInto(lower, lower.mostChanges, v, length);
            length = Bits.lastClear(lower.mostChanged(), 0, length) + 1;
            if (length == 0) {
                return false;
            }
            for (int changes = Math.max(1, lower.fewestChanges); changes < lower.mostChanges; changes++) {
                level.lowerInto(lower, changes, v, length);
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
