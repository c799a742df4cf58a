package org.nimscope.table;

/** Runs of bits in {@code long} arrays. Every array ends in a spare word, so no access needs an edge case. */
final class Bits {
    private Bits() {}

    static int words(long bits) {
        return (int) ((bits + 63) >>> 6);
    }

    static long[] allocate(long bits) {
        return new long[words(bits) + 1];
    }

    /** The lowest {@code count} bits, for a count of 1 to 64. */
    static long mask(long count) {
        return -1L >>> -count;
    }

    /** Ors in 64 bits at any position. */
    static void orWord(long[] bits, long at, long word) {
        bits[(int) (at >>> 6)] |= word << at;
        bits[(int) (at >>> 6) + 1] |= word >>> 1 >>> ~at;
    }

    /** The 64 bits that start at any position. */
    static long read(long[] bits, long at) {
        int word = (int) (at >>> 6);
        return bits[word] >>> at | bits[word + 1] << 1 << ~at;
    }

    /** The first set bit in {@code [from, to)}, or {@code to}. */
    static long nextSet(long[] bits, long from, long to) {
        if (from >= to) {
            return to;
        }
        int word = (int) (from >>> 6);
        int last = (int) ((to - 1) >>> 6);
        long found = bits[word] & -1L << from;
        while (found == 0 && word < last) {
            found = bits[++word];
        }
        return Math.min(to, ((long) word << 6) + Long.numberOfTrailingZeros(found));
    }

    static boolean any(long[] bits, long from, long length) {
        return length <= 64
                ? (read(bits, from) & mask(length)) != 0
                : nextSet(bits, from, from + length) < from + length;
    }

    /** The offset of the last set bit in a run, or -1. */
    static long lastSet(long[] bits, long from, long length) {
        return last(bits, from, length, 0);
    }

    /** The offset of the last clear bit in a run, or -1. */
    static long lastClear(long[] bits, long from, long length) {
        return last(bits, from, length, -1L);
    }

    private static long last(long[] bits, long from, long length, long flip) {
        long offset = (length - 1) & -64;
        long found = (read(bits, from + offset) ^ flip) & mask(length - offset);
        while (found == 0 && offset > 0) {
            offset -= 64;
            found = read(bits, from + offset) ^ flip;
        }
        return offset + 63 - Long.numberOfLeadingZeros(found);
    }

    /** Copies a run to the start of {@code to}. The rest of its last word is unspecified. */
    static void copy(long[] to, long[] from, long start, long length) {
        int first = (int) (start >>> 6);
        for (int i = 0, words = words(length); i < words; i++) {
            to[i] = from[first + i] >>> start | from[first + i + 1] << 1 << ~start;
        }
    }

    /** Ors a run into the start of {@code to}. */
    static void orFrom(long[] to, long[] from, long start, long length) {
        int first = (int) (start >>> 6);
        int shift = (int) start & 63;
        int last = words(length) - 1;
        long low = from[first] >>> shift;
        for (int i = 0; i < last; i++) {
            long next = from[first + 1 + i];
            to[i] |= low | next << 1 << ~shift;
            low = next >>> shift;
        }
        to[last] |= (low | from[first + 1 + last] << 1 << ~shift) & mask(length);
    }

    /** Ors in whole words from the start of {@code from}. */
    static void orAt(long[] to, long start, long[] from, int words) {
        int first = (int) (start >>> 6);
        int shift = (int) start & 63;
        long wrapped = ~(-1L << shift);
        long carry = 0;
        for (int i = 0; i < words; i++) {
            long bits = Long.rotateLeft(from[i], shift);
            to[first + i] |= (bits & ~wrapped) | carry;
            carry = bits & wrapped;
        }
        to[first + words] |= carry;
    }

    /** Ors a run into another. */
    static void or(long[] to, long target, long[] from, long source, long length) {
        or(to, 1, 0, target, from, source, length);
    }

    /** Ors a run into one of {@code lanes} bit arrays that are interleaved word by word. */
    static void or(long[] to, int lanes, int lane, long target, long[] from, long source, long length) {
        int at = (int) (target >>> 6) * lanes + lane;
        long carry = 0;
        for (; length > 64; length -= 64, source += 64, at += lanes) {
            long bits = read(from, source);
            to[at] |= bits << target | carry;
            carry = bits >>> 1 >>> ~target;
        }
        long bits = read(from, source) & mask(length);
        to[at] |= bits << target | carry;
        to[at + lanes] |= bits >>> 1 >>> ~target;
    }
}
