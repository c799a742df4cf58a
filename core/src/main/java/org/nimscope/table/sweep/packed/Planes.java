package org.nimscope.table.sweep.packed;

import java.util.Arrays;
import org.nimscope.table.Bits;
import org.nimscope.table.Changes;
import org.nimscope.table.Pipeline;
import org.nimscope.table.Shape;

/** The bit planes of one level of the sweep, for one block. {@link BlockSweep} says what they mean. */
final class Planes {
    /** The headers of a plane. */
    private static final long PLANE_OVERHEAD = 64;

    final int fewestChanges;
    final int mostChanges;
    /** Plane 0: the boards of the block that are lost themselves. */
    final long[] lost;

    private final long[][] planes;
    /** The last plane that a later slice reads. */
    private final int lastRead;

    private final Window window;
    private final long[] starts;

    Planes(Shape shape, int level, int maxTake, int maxHeaps, Pipeline.Lane lane) {
        fewestChanges = Changes.fewest(level, maxHeaps);
        mostChanges = Changes.most(shape, level, maxHeaps);
        lastRead = Math.min(mostChanges, maxHeaps - 1);
        starts = shape.starts(level);
        window = new Window(shape, level, maxTake, lane);
        lost = Bits.allocate(shape.blockSize(level));
        planes = new long[mostChanges - fewestChanges + 1][];
        for (int changes = fewestChanges; changes <= mostChanges; changes++) {
            planes[changes - fewestChanges] = changes == 0 ? lost : new long[lost.length];
        }
    }

    static long bytes(Shape shape, int level, int maxHeaps) {
        int planes = Changes.most(shape, level, maxHeaps) - Math.max(1, Changes.fewest(level, maxHeaps)) + 2;
        return planes * (shape.blockSize(level) / Byte.SIZE + PLANE_OVERHEAD);
    }

    long[] plane(int changes) {
        return planes[Math.min(changes, mostChanges) - fewestChanges];
    }

    /** The fullest plane: the boards that are known to be won. */
    long[] mostChanged() {
        return planes[planes.length - 1];
    }

    /** Computes the first {@code length} bits of one plane of the level below, for slice v. */
    void lowerInto(Planes lower, int changes, int v, long length) {
        long[] target = lower.plane(changes);
        Arrays.fill(target, 0, Bits.words(length), 0);
        Bits.or(target, 0, plane(changes), starts[v], length);
        window.orInto(target, plane(changes - 1), v, length);
    }

    /** Records lost boards in every plane that a later slice reads. */
    void markLost(long start, long[] found, long length) {
        Bits.or(lost, start, found, 0, length);
        for (int changes = Math.max(1, fewestChanges); changes <= lastRead; changes++) {
            Bits.or(plane(changes), start, found, 0, length);
        }
    }
}
