package org.nimscope.table;

/** Runs of bits in {@code long} arrays. Every array ends in a spare word, so no access needs an edge case. */
public final class Bits {
    /** Some JVMs refuse the last few lengths that an int allows. */
    public static final int LONGEST_ARRAY = Integer.MAX_VALUE - 16;

    private Bits() {}

    public static int words(long bits) {
        return (int) ((bits + 63) >>> 6);
    }

    public static long[] allocate(long bits) {
        return new long[words(bits) + 1];
    }

    public static int count(long[] bits, int words) {
        int count = 0;
        for (int i = 0; i < words; i++) {
            count += Long.bitCount(bits[i]);
        }
        return count;
    }

    /** The lowest {@code count} bits, for a count of 1 to 64. */
    public static long mask(long count) {
        return -1L >>> -count;
    }

    /**
     * The part of a word that spills into the next one when it is written at a position. Java takes a shift's
     * distance modulo 64, so this is done in two shifts, which give 0 where nothing spills.
     */
    private static long overflow(long word, long at) {
        return word >>> 1 >>> ~at;
    }

    /** The part that the next word supplies when 64 bits are read from a position; in two shifts, as above. */
    private static long borrowed(long nextWord, long at) {
        return nextWord << 1 << ~at;
    }

    /** The bits from one position to another, both included, as far as they lie within a word. */
    public static long span(int from, int to) {
        return from > 63 || to < 0 ? 0 : -1L << Math.max(0, from) & -1L >>> (63 - Math.min(63, to));
    }

    /** The position of the highest set bit, or -1. */
    public static int highest(long word) {
        return 63 - Long.numberOfLeadingZeros(word);
    }

    /** Ors in 64 bits at any position. */
    public static void orWord(long[] bits, long at, long word) {
        bits[(int) (at >>> 6)] |= word << at;
        bits[(int) (at >>> 6) + 1] |= overflow(word, at);
    }

    /** The 64 bits that start at any position. */
    public static long read(long[] bits, long at) {
        int word = (int) (at >>> 6);
        return bits[word] >>> at | borrowed(bits[word + 1], at);
    }

    /** The first set bit in {@code [from, to)}, or {@code to}. */
    public static long nextSet(long[] bits, long from, long to) {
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

    public static boolean any(long[] bits, long from, long length) {
        return length <= 64
                ? (read(bits, from) & mask(length)) != 0
                : nextSet(bits, from, from + length) < from + length;
    }

    /** The offset of the last clear bit in a run, or -1. */
    public static long lastClear(long[] bits, long from, long length) {
        long offset = (length - 1) & -64;
        long found = ~read(bits, from + offset) & mask(length - offset);
        while (found == 0 && offset > 0) {
            offset -= 64;
            found = ~read(bits, from + offset);
        }
        return offset + highest(found);
    }

    /** Ors a run into another. Whole words need no shifts. */
    public static void or(long[] to, long target, long[] from, long source, long length) {
        int at = (int) (target >>> 6);
        long carry = 0;
        for (; length > 64 && ((target | source) & 63) == 0; length -= 64, source += 64) {
            to[at++] |= from[(int) (source >>> 6)];
        }
        for (; length > 64; length -= 64, source += 64, at++) {
            long bits = read(from, source);
            to[at] |= bits << target | carry;
            carry = overflow(bits, target);
        }
        long bits = read(from, source) & mask(length);
        to[at] |= bits << target | carry;
        to[at + 1] |= overflow(bits, target);
    }
}
