package org.nimscope.verify;

import java.util.Arrays;
import java.util.OptionalLong;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;

/**
 * The table's order, worked out here again. A board is an array of heaps by <em>place</em>, the smallest at 1. Its number
 * is the sum, over its places, of how many boards share its heaps above that place and have a smaller heap in it.
 */
final class Numbering {
    /** The search for a move recurses once for each heap, and this many fit the stack of any thread. */
    private static final int MOST_HEAPS = 1_000;

    /** The counts take eight bytes for each piece of the limits. */
    private static final long MOST_PIECES = 50_000_000;

    /** How many heaps a board has. */
    final int places;

    /** By place. */
    final int[] limits;

    /** By place and size: the ways to fill that place and those under it, with a smaller heap than that in the place. */
    private final long[][] before;

    Numbering(Board largest) {
        long[] live =
                Arrays.stream(largest.heaps()).filter(heap -> heap > 0).sorted().toArray();
        if (live.length > MOST_HEAPS || Arrays.stream(live).asDoubleStream().sum() > MOST_PIECES) {
            throw new BadInputException(
                    "the checker takes up to 1,000 heaps and 50,000,000 pieces; use smaller limits");
        }
        places = Math.max(1, live.length);
        limits = new int[places + 1];
        before = new long[places + 1][];
        before[0] = new long[] {0, 1};
        for (int place = 1; place <= places; place++) {
            limits[place] = live.length == 0 ? 0 : (int) live[place - 1];
            before[place] = new long[limits[place] + 2];
            for (int size = 0; size <= limits[place]; size++) {
                before[place][size + 1] = before[place][size] + boardsUpTo(place - 1, size);
                if (before[place][size + 1] < 0) {
                    throw new BadInputException(
                            "there are too many boards under these heaps to number; use smaller limits");
                }
            }
        }
    }

    long boards() {
        return boardsUpTo(places, limits[places]);
    }

    /** Returns what a heap in some place adds to its board's number. */
    long before(int place, int size) {
        return before[place][size];
    }

    /** Returns the ways to fill a place and those under it with no heap above some size. */
    long boardsUpTo(int place, int size) {
        return before[place][Math.min(size, limits[place]) + 1];
    }

    /** Returns nothing for a board that is not at or below the limits. */
    OptionalLong numberOf(Board board) {
        long[] sorted = board.heaps();
        Arrays.sort(sorted);
        long number = 0;
        for (int i = sorted.length - 1, place = places; i >= 0 && sorted[i] > 0; i--, place--) {
            if (sorted[i] > limits[place]) {
                return OptionalLong.empty();
            }
            number += before[place][(int) sorted[i]];
        }
        return OptionalLong.of(number);
    }

    int[] boardAt(long number) {
        int[] board = new int[places + 1];
        for (int place = places; place >= 1; place--) {
            int found = Arrays.binarySearch(before[place], number);
            board[place] = found < 0 ? -found - 2 : found;
            number -= before[place][board[place]];
        }
        return board;
    }
}
