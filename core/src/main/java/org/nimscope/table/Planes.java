package org.nimscope.table;

import java.util.Arrays;

/** The bit planes of one level of the sweep. {@link SliceSweep} says what they mean. */
final class Planes {
    private static final long[] UNUSED = {};
    private static final long PLANE_OVERHEAD = 128;

    /** Lower planes do not matter: the heaps from here down are too few to use up the rest of a move. */
    final int lowest;

    /** Higher planes would equal this one, or pass the max heaps. */
    final int highest;

    /** Plane 0: the boards of the block that are lost themselves. */
    long[] lost;

    private final long[][] planes;
    private final Window[] windows;
    private final long[] starts;

    Planes(Shape shape, int level, int maxTake, int maxHeaps, Pipeline pipeline) {
        lowest = lowest(level, maxHeaps);
        highest = highest(shape, level, maxHeaps);
        starts = shape.starts(level);
        lost = level == shape.levels() - 1 ? UNUSED : Bits.allocate(shape.blockSize(level));
        planes = new long[highest - lowest + 1][];
        for (int cost = lowest; cost <= highest; cost++) {
            planes[cost - lowest] = cost == 0 ? lost : Bits.allocate(shape.blockSize(level));
        }
        windows = new Window[level == 2 ? 0 : Math.min(highest, maxHeaps - 1) - lowest + 1];
        for (int i = 0; i < windows.length; i++) {
            windows[i] = new Window(shape, level, maxTake, Window.ringPays(shape, level, maxTake), pipeline);
        }
    }

    static long bytes(Shape shape, int level, int maxTake, int maxHeaps) {
        long plane = shape.blockSize(level) / 8 + PLANE_OVERHEAD;
        long bytes = level == shape.levels() - 1 ? 0 : plane;
        for (int cost = lowest(level, maxHeaps); cost <= highest(shape, level, maxHeaps); cost++) {
            boolean ring = level > 2 && cost < maxHeaps && Window.ringPays(shape, level, maxTake);
            bytes += (cost == 0 ? 0 : plane) + (ring ? Window.ringBytes(shape, level, maxTake) : 0);
        }
        return bytes;
    }

    private static int lowest(int level, int maxHeaps) {
        return Math.max(0, maxHeaps - level);
    }

    private static int highest(Shape shape, int level, int maxHeaps) {
        return Math.min(maxHeaps, shape.levels() - level);
    }

    long[] plane(int cost) {
        return planes[Math.min(cost, highest) - lowest];
    }

    long[] highestPlane() {
        return planes[planes.length - 1];
    }

    /** Starts a new block. */
    void begin() {
        for (Window window : windows) {
            window.reset();
        }
    }

    /** Starts a new block at the level under the top, whose lost boards go straight into the table. */
    void beginTop(long[] slice, long length) {
        lost = slice;
        if (lowest == 0) {
            planes[0] = slice;
        }
        Arrays.fill(highestPlane(), 0, Bits.words(length), 0);
        begin();
    }

    /** Computes the first {@code length} bits of one plane of the level below, for slice v. */
    void lowerInto(Planes lower, int cost, int v, long length) {
        long[] target = lower.plane(cost);
        Bits.copy(target, plane(cost), starts[v], length);
        windows[cost - 1 - lowest].orInto(target, plane(cost - 1), v, length);
    }

    /** Records lost boards in every plane that a later slice reads. */
    void markLost(long start, long[] found, long length) {
        int words = Bits.words(length);
        Bits.orAt(lost, start, found, words);
        for (int i = lowest == 0 ? 1 : 0; i < windows.length; i++) {
            Bits.orAt(planes[i], start, found, words);
        }
    }
}
