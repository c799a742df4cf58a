package org.nimscope.table.sieve;

/**
 * Up to eight heaps of up to 127 in one long, a byte each, so that one subtraction compares them all. The largest
 * heap is in the lowest byte, which makes the order of the longs the order in which the sieve decides the boards.
 *
 * <pre>
 * 2 9 23 47  =  0x00000000_0209172F
 * </pre>
 */
final class HeapBytes {
    static final int MOST_HEAPS = 8;
    static final int LARGEST_HEAP = 127;
    /** A 1 in every byte. */
    static final long ONES = 0x0101_0101_0101_0101L;
    /** The top bit of every byte. No heap sets it, so after a subtraction it shows that some heap was too small. */
    static final long BORROWS = ONES << 7;

    private HeapBytes() {}

    /** Packs heaps that are sorted smallest first. */
    static long of(long[] sorted) {
        long packed = 0;
        for (long heap : sorted) {
            packed = packed << Byte.SIZE | heap;
        }
        return packed;
    }

    /** Returns one heap, counting from 0 at the largest. */
    static int heap(long packed, int position) {
        return (int) (packed >>> (Byte.SIZE * position)) & LARGEST_HEAP;
    }

    /** Returns the bytes of so many of the largest heaps, for a count of 0 to 7. */
    static long largest(int count) {
        return (1L << (Byte.SIZE * count)) - 1;
    }

    /** Returns whether no heap of one is above the same heap of the other. */
    static boolean noneAbove(long heaps, long limits) {
        return ((limits - heaps) & BORROWS) == 0;
    }

    static long max(long first, long second) {
        return second ^ ((first ^ second) & whereAtLeast(first, second));
    }

    static long min(long first, long second) {
        return first ^ ((first ^ second) & whereAtLeast(first, second));
    }

    /** Adds heap to heap, stopping at 127. */
    static long addCapped(long first, long second) {
        long sum = first + second;
        return (sum | fill(sum & BORROWS)) & ~BORROWS;
    }

    private static long whereAtLeast(long first, long second) {
        return fill(((first | BORROWS) - second) & BORROWS);
    }

    /** Turns each byte's top bit into its seven lower ones. */
    private static long fill(long topBits) {
        return topBits - (topBits >>> 7);
    }
}
