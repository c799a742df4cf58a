package org.nimscope.solver;

/** Moore's test: written in binary, every column of the numbers sums to a multiple of max heaps + 1. */
final class Moore {
    private Moore() {}

    /** Returns what to take from at most {@code maxHeaps} of the numbers to pass the test; zeros if they pass. */
    static long[] take(long[] numbers, int maxHeaps) {
        long[] left = numbers.clone();
        // Once a number has lost a high bit, its lower bits are free; they start as zeros.
        int[] free = new int[Math.min(maxHeaps, numbers.length)];
        int freed = 0;
        for (long bit = highestBit(numbers); bit > 0; bit >>>= 1) {
            int excess = ones(left, bit) % (maxHeaps + 1);
            if (excess > 0 && freed >= maxHeaps + 1 - excess) {
                for (int i = 0; i < maxHeaps + 1 - excess; i++) {
                    left[free[i]] |= bit;
                }
                continue;
            }
            for (int i = 0; excess > 0; i++) {
                if ((left[i] & bit) != 0) {
                    left[i] &= -2 * bit;
                    free[freed++] = i;
                    excess--;
                }
            }
        }
        for (int i = 0; i < left.length; i++) {
            left[i] = numbers[i] - left[i];
        }
        return left;
    }

    static long highestBit(long[] numbers) {
        long all = 0;
        for (long number : numbers) {
            all |= number;
        }
        return Long.highestOneBit(all);
    }

    private static int ones(long[] numbers, long bit) {
        int ones = 0;
        for (long number : numbers) {
            ones += (number & bit) != 0 ? 1 : 0;
        }
        return ones;
    }
}
