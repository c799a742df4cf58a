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
    private static final int[] NO_SPLITS = {};

    private final long[] heaps;

    /** Kept, because each theorem's first question is whether it applies to heaps so large. */
    private final long largest;

    /** Where heaps have rules of their own: for each heap that a split has added, the heap of the start that it came from. */
    private final int[] splitFrom;

    private Board(long[] heaps, long largest, int[] splitFrom) {
        this.heaps = heaps;
        this.largest = largest;
        this.splitFrom = splitFrom;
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
        return new Board(copy, largest, NO_SPLITS);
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

    /**
     * Returns the board without the pieces that a move takes, whatever the rules. It makes no split.
     *
     * @throws BadInputException if the move does not fit the heaps
     */
    public Board without(Move move) {
        BadInputException.refuse(move.misfitOrSplit(this));
        return minus(move);
    }

    Board minus(Move move) {
        long[] left = heaps.clone();
        long largestLeft = 0;
        for (int i = 0; i < left.length; i++) {
            left[i] -= move.from(i);
            largestLeft = Math.max(largestLeft, left[i]);
        }
        return new Board(left, largestLeft, splitFrom);
    }

    Board split(Move.Split split, boolean keepsOrigin) {
        long[] left = Arrays.copyOf(heaps, heaps.length + 1);
        left[split.heap()] = split.stays();
        left[heaps.length] = split.goes();
        int[] from = NO_SPLITS;
        if (keepsOrigin) {
            from = Arrays.copyOf(splitFrom, splitFrom.length + 1);
            from[splitFrom.length] = origin(split.heap());
        }
        return new Board(left, Arrays.stream(left).max().orElseThrow(), from);
    }

    /**
     * Returns the board with some pieces gone from one heap to another, which may then hold more than {@link #MAX_HEAP}.
     *
     * @throws BadInputException if the first has too few, or the second would hold more than a long can count
     */
    public Board shifted(int from, int to, long amount) {
        long[] left = without(Move.single(this, from, amount)).heaps;
        if (left[to] > Long.MAX_VALUE - amount) {
            throw new BadInputException(say("heap {heap} cannot hold any more", nameOf(to)));
        }
        left[to] += amount;
        return new Board(left, Arrays.stream(left).max().orElseThrow(), splitFrom);
    }

    /** Returns how many heaps the start had. */
    int origins() {
        return heaps.length - splitFrom.length;
    }

    /** Returns the heap of the start that a heap is, or is a part of. */
    int origin(int heap) {
        return heap < origins() ? heap : splitFrom[heap - origins()];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board
                && Arrays.equals(heaps, board.heaps)
                && Arrays.equals(splitFrom, board.splitFrom);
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
