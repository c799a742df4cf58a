package org.nimscope.table;

/**
 * The two lowest levels of the sweep. Few boards are still open down here, so each is tested by itself.
 * A block is a row for each second smallest heap b, holding a bit for each smallest heap a.
 */
final class PairSweep {
    private final long[] rows;
    private final int smallestLimit;
    private final int maxTake;
    private final int maxHeaps;

    PairSweep(Shape shape, int maxTake, int maxHeaps) {
        this.maxTake = maxTake;
        this.maxHeaps = maxHeaps;
        rows = shape.starts(2);
        smallestLimit = shape.limit(1);
    }

    /** Decides the first {@code length} boards of the level's block; returns whether any is lost. */
    boolean sweep(Planes level, long length) {
        long[] won = level.highestPlane();
        long[] oneToSpare = level.plane(maxHeaps - 1);
        long[] twoToSpare = level.plane(Math.max(0, maxHeaps - 2));
        boolean found = false;
        int b = 0;
        for (long base = 0; base < length; base += 64) {
            long open = ~won[(int) (base >>> 6)] & Bits.mask(Math.min(64, length - base));
            for (; open != 0; open &= open - 1) {
                long rank = base + Long.numberOfTrailingZeros(open);
                while (rows[b + 1] <= rank) {
                    b++;
                }
                int a = (int) (rank - rows[b]);
                if (!winsByOne(oneToSpare, a, b) && !(maxHeaps > 1 && winsByBoth(twoToSpare, a, b))) {
                    Bits.set(level.lost, rank);
                    Bits.set(oneToSpare, rank);
                    Bits.set(twoToSpare, rank);
                    found = true;
                }
            }
        }
        return found;
    }

    private boolean winsByOne(long[] plane, int a, int b) {
        int lowestA = Math.max(0, a - maxTake);
        if (a > 0 && Bits.any(plane, rows[b] + lowestA, a - lowestA)) {
            return true;
        }
        int lowestB = Math.max(0, b - maxTake);
        if (smallestLimit == 0) {
            // Rows of one bit lie side by side.
            return b > 0 && Bits.any(plane, lowestB, b - lowestB);
        }
        for (int u = Math.max(lowestB, a); u < b; u++) {
            if (Bits.get(plane, rows[u] + a)) {
                return true;
            }
        }
        return lowestB < a && Bits.any(plane, rows[a] + lowestB, a - lowestB);
    }

    /** A result that swaps the two heaps' order is also reached without the swap. */
    private boolean winsByBoth(long[] plane, int a, int b) {
        int lowestA = Math.max(0, a - maxTake);
        for (int u = Math.max(0, b - maxTake); a > 0 && u < b; u++) {
            if (Bits.any(plane, rows[u] + lowestA, Math.min(a - 1, u) - lowestA + 1)) {
                return true;
            }
        }
        return false;
    }
}
