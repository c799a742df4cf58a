package org.nimscope.rules;

import static org.nimscope.words.Words.say;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Heaps of pieces, in the order given. Empty heaps keep their place. */
public final class Board {
    /** The most heaps on a board. */
    public static final int MAX_SIZE = 1_000_000;

    /** The most pieces in a heap. */
    public static final long MAX_HEAP = 1_000_000_000_000_000_000L;

    private static final int LETTERS = 26;

    private final long[] heaps;

    /** Kept, because each theorem's first question is whether it applies to heaps so large. */
    private final long largest;

    private Board(long[] heaps, long largest) {
        this.heaps = heaps;
        this.largest = largest;
    }

    /**
     * Returns the board with these heaps.
     *
     * @throws BadInputException unless there are 1 to {@link #MAX_SIZE} heaps of 0 to {@link #MAX_HEAP}
     */
    public static Board of(long... heaps) {
        if (heaps.length == 0 || heaps.length > MAX_SIZE) {
            throw new BadInputException(say("a board has 1 to 1,000,000 heaps, not {number}", heaps.length));
        }
        long[] copy = heaps.clone();
        long largest = 0;
        for (long heap : copy) {
            largest = Math.max(largest, heap);
            if (heap < 0 || heap > MAX_HEAP) {
                throw new BadInputException(say("a heap holds 0 to 10^18 pieces, not {number}", heap));
            }
        }
        return new Board(copy, largest);
    }

    /** Returns the name of the heap at an index: A to Z, and from there on its place, counting from 1. */
    public static String nameOf(int index) {
        return index < LETTERS ? String.valueOf((char) ('A' + index)) : "#" + (index + 1);
    }

    /** Returns the number of heaps, empty ones included. */
    public int size() {
        return heaps.length;
    }

    /** Returns the pieces in one heap, counting heaps from 0. */
    public long heap(int index) {
        return heaps[index];
    }

    /** Returns a copy of the heaps. */
    public long[] heaps() {
        return heaps.clone();
    }

    /** Returns the number of heaps that are not empty. */
    public int liveHeaps() {
        int live = 0;
        for (long heap : heaps) {
            live += heap > 0 ? 1 : 0;
        }
        return live;
    }

    /** Returns the size of the largest heap. */
    public long largest() {
        return largest;
    }

    /** Returns whether no piece is left. */
    public boolean isEmpty() {
        return largest() == 0;
    }

    Board minus(Move move) {
        long[] left = heaps.clone();
        long largestLeft = 0;
        for (int i = 0; i < left.length; i++) {
            left[i] -= move.from(i);
            largestLeft = Math.max(largestLeft, left[i]);
        }
        return new Board(left, largestLeft);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && Arrays.equals(heaps, board.heaps);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(heaps);
    }

    /** Returns the heaps with spaces between them, as in {@code 5 6 7}. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (long heap : heaps) {
            text.append(text.isEmpty() ? "" : " ").append(heap);
        }
        return text.toString();
    }
}
