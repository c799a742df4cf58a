package org.nimscope.table;

/** Which counts of changed heaps a sweep has to tell apart at a level. The heaps counted are those above it. */
public final class Changes {
    private Changes() {}

    /** Fewer do not matter: the heaps from here down are too few to use up the rest of a move. */
    public static int fewest(int level, int maxHeaps) {
        return Math.max(0, maxHeaps - level);
    }

    /** More would pass the max heaps, or the heaps that stand above this level. */
    public static int most(Shape shape, int level, int maxHeaps) {
        return Math.min(maxHeaps, shape.levels() - level);
    }
}
