package org.nimscope.sequence;

import java.util.Arrays;

/** How many of the even heaps, and how many of the odd ones, have each value. */
final class ValueTally {
    private int[][] counts = new int[2][1];

    /** The value must fit two bytes. */
    void add(long heap, int value) {
        while (value >= width()) {
            counts = new int[][] {Arrays.copyOf(counts[0], 2 * width()), Arrays.copyOf(counts[1], 2 * width())};
        }
        counts[(int) heap & 1][value]++;
    }

    /** Returns the least power of two above every value, and so above the xor of any two. */
    int width() {
        return counts[0].length;
    }

    /**
     * Returns, for each mask, how many more heaps of one parity have an even number of its bits in their value than an
     * odd number. This is the Walsh-Hadamard transform, which serves all masks in one pass for each bit.
     */
    int[] evenSurplus(int parity) {
        int[] surplus = counts[parity].clone();
        for (int bit = 1; bit < surplus.length; bit *= 2) {
            for (int mask = 0; mask < surplus.length; mask++) {
                if ((mask & bit) == 0) {
                    int without = surplus[mask];
                    int with = surplus[mask | bit];
                    surplus[mask] = without + with;
                    surplus[mask | bit] = without - with;
                }
            }
        }
        return surplus;
    }
}
