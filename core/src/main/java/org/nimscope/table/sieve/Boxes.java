package org.nimscope.table.sieve;

import java.util.Arrays;
import org.nimscope.table.Bits;

/**
 * A set of boards of a few heaps, as boxes that do not overlap. A box is the sorted boards between a low and a high
 * corner, both as {@link HeapBytes}.
 */
final class Boxes {
    /** With more boxes than this, one cut hardly ever shrinks the hull, and working it out again costs more than the cut. */
    private static final int FEW_BOXES = 8;

    private final int heaps;
    /** Low corner, high corner, low corner and so on. */
    private long[] corners = new long[64];

    private int end;
    /** The corners of the hull: one box around them all, though not always the smallest. */
    long low;

    long high;

    Boxes(int heaps) {
        this.heaps = heaps;
    }

    boolean isEmpty() {
        return end == 0;
    }

    void clear() {
        end = 0;
    }

    void setTo(long lowCorner, long highCorner) {
        corners[0] = lowCorner;
        corners[1] = highCorner;
        end = 2;
        low = lowCorner;
        high = highCorner;
    }

    /** Becomes the boards of a set with one more heap whose smallest heap has some size, without that heap. */
    void setToSlice(Boxes larger, int size) {
        if (corners.length < larger.end) {
            corners = new long[larger.corners.length];
        }
        long own = HeapBytes.largest(heaps);
        long floor = HeapBytes.ONES * size & own;
        long[] from = larger.corners;
        int count = 0;
        for (int i = 0; i < larger.end; i += 2) {
            if (HeapBytes.heap(from[i], heaps) <= size && size <= HeapBytes.heap(from[i + 1], heaps)) {
                corners[count++] = HeapBytes.max(from[i] & own, floor);
                corners[count++] = from[i + 1] & own;
            }
        }
        end = count;
        surround();
    }

    /** For a set of two heaps: the larger heap's sizes from {@code first} to 63 above it, beside one smaller heap. */
    long row(int smaller, int first) {
        long row = 0;
        for (int i = 0; i < end; i += 2) {
            if (HeapBytes.heap(corners[i], 1) <= smaller && smaller <= HeapBytes.heap(corners[i + 1], 1)) {
                row |= Bits.span(HeapBytes.heap(corners[i], 0) - first, HeapBytes.heap(corners[i + 1], 0) - first);
            }
        }
        return row;
    }

    /** Returns how many boards, sorted or not, a box has in common with the hull, which it must meet. */
    long overlap(long cutLow, long cutHigh) {
        long spans = HeapBytes.min(high, cutHigh) - HeapBytes.max(low, cutLow);
        long boards = 1;
        for (int position = 0; position < heaps; position++) {
            boards *= HeapBytes.heap(spans, position) + 1;
        }
        return boards;
    }

    /** Takes a box out of the set. What is left of each box that it meets is cut into smaller ones. */
    void subtract(long cutLow, long cutHigh) {
        if (HeapBytes.noneAbove(cutLow, low) && HeapBytes.noneAbove(high, cutHigh)) {
            end = 0;
            return;
        }
        boolean changed = false;
        // Backwards, so that the boxes that move or are added on the way are not looked at.
        for (int i = end - 2; i >= 0; i -= 2) {
            long boxLow = corners[i];
            long boxHigh = corners[i + 1];
            if ((((boxHigh - cutLow) | (cutHigh - boxLow)) & HeapBytes.BORROWS) == 0) {
                end -= 2;
                corners[i] = corners[end];
                corners[i + 1] = corners[end + 1];
                addOutside(boxLow, boxHigh, cutLow, cutHigh);
                changed = true;
            }
        }
        if (changed && end <= 2 * FEW_BOXES) {
            surround();
        }
    }

    /** Peels off, heap by heap from the smallest, the parts of a box that lie below and above the cut. */
    private void addOutside(long boxLow, long boxHigh, long cutLow, long cutHigh) {
        long sticksOutBelow = ~((boxLow | HeapBytes.BORROWS) - cutLow) & HeapBytes.BORROWS;
        long sticksOutAbove = ~((cutHigh | HeapBytes.BORROWS) - boxHigh) & HeapBytes.BORROWS;
        for (long left = sticksOutBelow | sticksOutAbove; left != 0; ) {
            long flag = Long.highestOneBit(left);
            int position = Long.numberOfTrailingZeros(flag) / Byte.SIZE;
            left ^= flag;
            if ((sticksOutBelow & flag) != 0) {
                int least = HeapBytes.heap(cutLow, position);
                add(boxLow, atMost(boxHigh, position, least - 1));
                boxLow = atLeast(boxLow, position, least);
            }
            if ((sticksOutAbove & flag) != 0) {
                int most = HeapBytes.heap(cutHigh, position);
                add(atLeast(boxLow, position, most + 1), boxHigh);
                boxHigh = atMost(boxHigh, position, most);
            }
        }
    }

    /** Raises one heap of a low corner to some size. Boards are sorted, so the larger heaps rise with it. */
    private static long atLeast(long corner, int position, int size) {
        return HeapBytes.max(corner, HeapBytes.ONES * size & HeapBytes.largest(position + 1));
    }

    /** Lowers one heap of a high corner to some size, and the smaller heaps with it. */
    private static long atMost(long corner, int position, int size) {
        return HeapBytes.min(corner, (HeapBytes.ONES * size | HeapBytes.largest(position)) & ~HeapBytes.BORROWS);
    }

    private void add(long boxLow, long boxHigh) {
        if (HeapBytes.noneAbove(boxLow, boxHigh)) {
            if (end == corners.length) {
                corners = Arrays.copyOf(corners, 2 * end);
            }
            corners[end++] = boxLow;
            corners[end++] = boxHigh;
        }
    }

    private void surround() {
        long lowest = ~HeapBytes.BORROWS;
        long highest = 0;
        for (int i = 0; i < end; i += 2) {
            lowest = HeapBytes.min(lowest, corners[i]);
            highest = HeapBytes.max(highest, corners[i + 1]);
        }
        low = lowest;
        high = highest;
    }
}
