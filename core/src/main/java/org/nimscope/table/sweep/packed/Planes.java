package org.nimscope.table.sweep.packed;

import java.util.Arrays;
import org.nimscope.table.Bits;
import org.nimscope.table.Changes;
import org.nimscope.table.Pipeline;
import org.nimscope.table.Shape;

/**
 * The bit planes of one level of the sweep. {@link BlockSweep} says what they mean.
 *
 * <p>A block's slices lie one after another, except at the top level of a large table. There a plane would take
 * gigabytes, and only its last n slices are ever read, so n + 1 equal slots are used in turn.
 */
final class Planes {
    /** The headers of a plane and of its window. */
    private static final long PLANE_OVERHEAD = 128;
    /** 2 MB a plane: up to here, saving memory is not worth any work. */
    private static final long SMALL_SLICE = 1 << 24;

    final int fewestChanges;
    final int mostChanges;
    /** Plane 0: the boards of the block that are lost themselves. */
    final long[] lost;

    private final long[][] planes;
    private final Window[] windows;
    private final long[] starts;
    /** Where each slice lies in a plane. */
    private final long[] positions;

    private final int slotWords;

    Planes(Shape shape, int level, int maxTake, int maxHeaps, Pipeline.Lane lane) {
        fewestChanges = Changes.fewest(level, maxHeaps);
        mostChanges = Changes.most(shape, level, maxHeaps);
        starts = shape.starts(level);
        long bits = bits(shape, level, maxTake);
        slotWords = bits < shape.blockSize(level) ? slotWords(shape, level) : 0;
        positions = slotWords == 0 ? starts : new long[starts.length];
        for (int v = 0; slotWords > 0 && v < positions.length; v++) {
            positions[v] = (long) (v % (maxTake + 1)) * slotWords * Long.SIZE;
        }
        lost = Bits.allocate(bits);
        planes = new long[mostChanges - fewestChanges + 1][];
        for (int changes = fewestChanges; changes <= mostChanges; changes++) {
            planes[changes - fewestChanges] = changes == 0 ? lost : Bits.allocate(bits);
        }
        windows = new Window[level == 2 ? 0 : Math.min(mostChanges, maxHeaps - 1) - fewestChanges + 1];
        for (int i = 0; i < windows.length; i++) {
            windows[i] = new Window(shape, level, maxTake, Window.ringPays(shape, level, maxTake), lane);
        }
    }

    static long bytes(Shape shape, int level, int maxTake, int maxHeaps) {
        long plane = bits(shape, level, maxTake) / 8 + PLANE_OVERHEAD;
        long bytes = plane;
        for (int changes = Changes.fewest(level, maxHeaps);
                changes <= Changes.most(shape, level, maxHeaps);
                changes++) {
            boolean ring = level > 2 && changes < maxHeaps && Window.ringPays(shape, level, maxTake);
            bytes += (changes == 0 ? 0 : plane) + (ring ? Window.ringBytes(shape, level, maxTake) : 0);
        }
        return bytes;
    }

    static boolean slicesAreSmall(Shape shape) {
        return shape.levels() <= 3 || shape.blockSize(shape.levels() - 1) <= SMALL_SLICE;
    }

    private static long bits(Shape shape, int level, int maxTake) {
        long whole = shape.blockSize(level);
        if (level < shape.levels() - 1 || slicesAreSmall(shape)) {
            return whole;
        }
        return (long) Math.min((double) whole, (maxTake + 1.0) * slotWords(shape, level) * Long.SIZE);
    }

    private static int slotWords(Shape shape, int level) {
        return Bits.words(shape.blockSize(level - 1)) + 1;
    }

    long[] plane(int changes) {
        return planes[Math.min(changes, mostChanges) - fewestChanges];
    }

    /** The fullest plane: the boards that are known to be won. */
    long[] mostChanged() {
        return planes[planes.length - 1];
    }

    long positionOf(int slice) {
        return positions[slice];
    }

    void beginBlock() {
        for (Window window : windows) {
            window.reset();
        }
    }

    /** Begins a block of the top level, which is a slice of the table. */
    void beginSlice(long length) {
        if (slotWords == 0) {
            clear(0, Bits.words(length));
        }
        beginBlock();
    }

    /** Makes room for a slice of the top level, which is a chunk of the table. */
    void beginChunk(int chunk) {
        if (slotWords > 0) {
            clear(Bits.words(positions[chunk]), Bits.words(starts[chunk + 1] - starts[chunk]));
        }
    }

    private void clear(int firstWord, int words) {
        Arrays.fill(lost, firstWord, firstWord + words, 0);
        Arrays.fill(mostChanged(), firstWord, firstWord + words, 0);
    }

    /** Computes the first {@code length} bits of one plane of the level below, for slice v. */
    void lowerInto(Planes lower, int changes, int v, long length) {
        long[] target = lower.plane(changes);
        Bits.copy(target, plane(changes), positions[v], length);
        windows[changes - 1 - fewestChanges].orInto(target, plane(changes - 1), positions, v, length);
    }

    /** Records lost boards in every plane that a later slice reads. */
    void markLost(long start, long[] found, long length) {
        int words = Bits.words(length);
        Bits.orAt(lost, start, found, words);
        for (int i = fewestChanges == 0 ? 1 : 0; i < windows.length; i++) {
            Bits.orAt(planes[i], start, found, words);
        }
    }
}
