package org.nimscope.table.sweep.rows;

import java.util.stream.IntStream;

/**
 * The sizes of a heap, cut into groups of n. The n sizes under any one are then the tail of one group and the head of
 * the next, which is what makes a {@link RowWindow} cheap (the method of van Herk, Gil and Werman):
 *
 * <pre>
 * n = 4     sizes:  0  1 | 2  3  4  5 | 6  7  8  9 | 10
 * under 8                       4  5 | 6  7
 * </pre>
 *
 * <p>The groups are counted back from the largest size, so that the last group, which has most of the rows, is whole
 * and never becomes a tail.
 */
final class Groups {
    final int maxTake;
    final int largest;

    /** Sizes from here on are in the last group. */
    final int lastStart;

    /** Looked up, since a division takes as long as a small window's whole step. */
    private final int[] places;

    Groups(int maxTake, int largest) {
        this.maxTake = maxTake;
        this.largest = largest;
        lastStart = Math.max(0, largest - maxTake);
        places = IntStream.rangeClosed(0, largest)
                .map(size -> Math.floorMod(size - largest, maxTake))
                .toArray();
    }

    /** Returns a size's place in its group, counting from 0. A short first group lacks its first places. */
    int place(int size) {
        return places[size];
    }

    /** Returns the first size of the group that holds one. */
    int start(int size) {
        return Math.max(0, size - places[size]);
    }

    /** Returns the least that a heap of some size can be lowered to. */
    int leastUnder(int size) {
        return Math.max(0, size - maxTake);
    }
}
