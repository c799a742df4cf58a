package org.nimscope.table.sieve;

import org.nimscope.table.Shape;

/**
 * Numbers the sets of heaps that a move can keep, and lists the ways to choose them among the heaps fixed so far.
 *
 * <p>Sets are numbered by their smallest heap, then their next, and so on. A set's number is a sum with a term for
 * each heap, and the term of its largest is that heap's size itself. So the sets that the next heap will complete are
 * prepared once, and each size of that heap just adds itself.
 */
final class KeptSets {
    private final int kept;
    private final int maxHeaps;
    /** By a heap's place in the set and its size: its term. */
    private final int[][] terms;
    /** By the heaps fixed and how many of them are kept, for each choice: the sum of the terms so far. */
    private final int[][][] numbers;
    /** Likewise: the fixed heaps that are not kept, as {@link HeapBytes}. */
    private final long[][][] others;

    KeptSets(Shape shape, int maxHeaps) {
        this.maxHeaps = maxHeaps;
        kept = shape.levels() - maxHeaps;
        long[][] before = setsBefore(shape, maxHeaps);
        terms = new int[kept][HeapBytes.LARGEST_HEAP + 1];
        for (int place = 0; place < kept; place++) {
            for (int size = 0; size <= HeapBytes.LARGEST_HEAP; size++) {
                terms[place][size] = (int) (before[place][size] - before[place + 1][size]);
            }
        }
        numbers = new int[shape.levels()][kept][];
        others = new long[shape.levels()][kept][];
        for (int fixed = 0; fixed < shape.levels(); fixed++) {
            for (int chosen = 0, choices = 1; chosen < kept; choices = choices * (fixed - chosen) / ++chosen) {
                numbers[fixed][chosen] = new int[fixed - chosen <= maxHeaps ? choices : 0];
                others[fixed][chosen] = new long[numbers[fixed][chosen].length];
            }
        }
    }

    static long count(Shape shape, int maxHeaps) {
        return setsBefore(shape, maxHeaps)[0][HeapBytes.LARGEST_HEAP + 1];
    }

    /** By place and size: the ways to fill a set from that place on, with a smaller heap than that in the place. */
    private static long[][] setsBefore(Shape shape, int maxHeaps) {
        int kept = shape.levels() - maxHeaps;
        int all = HeapBytes.LARGEST_HEAP + 1;
        long[][] before = new long[kept + 1][all + 1];
        for (int place = kept - 1; place >= 0; place--) {
            for (int size = 0; size < all; size++) {
                long ways = place == kept - 1 ? 1 : before[place + 1][all] - before[place + 1][size];
                before[place][size + 1] = before[place][size] + (size <= shape.limit(maxHeaps + place + 1) ? ways : 0);
            }
        }
        return before;
    }

    int term(int place, int size) {
        return terms[place][size];
    }

    /** Fixes one more heap after so many. Choices that keep the smaller heaps come first, as they win most often. */
    void fix(int fixedBefore, int size) {
        int fixed = fixedBefore + 1;
        for (int chosen = Math.max(0, fixed - maxHeaps); chosen <= Math.min(fixed, kept - 1); chosen++) {
            int[] newNumbers = numbers[fixed][chosen];
            long[] newOthers = others[fixed][chosen];
            int[] oldNumbers = numbers[fixedBefore][chosen];
            long[] oldOthers = others[fixedBefore][chosen];
            int without = oldNumbers.length;
            for (int i = 0; i < without; i++) {
                newNumbers[i] = oldNumbers[i];
                newOthers[i] = oldOthers[i] << Byte.SIZE | size;
            }
            if (chosen > 0) {
                oldNumbers = numbers[fixedBefore][chosen - 1];
                oldOthers = others[fixedBefore][chosen - 1];
                int term = terms[chosen - 1][size];
                for (int i = 0; i < oldNumbers.length; i++) {
                    newNumbers[without + i] = oldNumbers[i] + term;
                    newOthers[without + i] = oldOthers[i];
                }
            }
        }
    }

    /** Returns the numbers of the sets that lack only the next heap, less that heap's size. */
    int[] numbersAfter(int fixed) {
        return numbers[fixed][kept - 1];
    }

    /** Returns, for each of those sets, the fixed heaps that it does not keep. */
    long[] othersAfter(int fixed) {
        return others[fixed][kept - 1];
    }
}
