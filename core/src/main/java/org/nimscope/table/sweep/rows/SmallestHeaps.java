package org.nimscope.table.sweep.rows;

import java.util.Arrays;
import org.nimscope.table.Shape;

/**
 * The moves of the few smallest heaps. Their slices are too short for windows to pay, and few rows are still open
 * down here. So the moves, which are the same in every block, are listed once and tried on each open row.
 */
final class SmallestHeaps {
    /** A block of this many rows is long enough for the windows of the level above; 10 and 150 were both slower. */
    private static final int ROWS_WORTH_A_WINDOW = 40;

    /** The rows of a block times the moves of its largest. */
    private static final int MOST_MOVES = 1 << 17;

    /** With this many moves for each choice of heaps, lost boards and open rows are so rare that longer lists pay. */
    private static final double MOVES_OF_A_SPARSE_TABLE = 20_000;

    /** Both limits are then this many times as high, which saves nearly a third of the time with n = 30 and m = 3. */
    private static final int SPARSE_FACTOR = 16;

    /** Moves are tried four at a time, so a list is padded to that. */
    private static final int GROUP = 4;

    private final Shape shape;
    private final int levels;
    private final int maxTake;
    private final int maxHeaps;
    /** The heaps of each row, smallest first. */
    private final int[] heapsOfRows;
    /** Likewise: the rank of the row's other heaps, without that one. */
    private final int[] ranksWithout;

    /** By the heaps that a move changes, less one, and by row: the rows that it can move to, once it has been open. */
    private final char[][][] results;

    SmallestHeaps(Shape shape, int levels, int maxTake, int maxHeaps) {
        this.shape = shape;
        this.levels = levels;
        this.maxTake = maxTake;
        this.maxHeaps = maxHeaps;
        int rows = (int) shape.blockSize(levels);
        heapsOfRows = new int[rows * levels];
        ranksWithout = new int[heapsOfRows.length];
        results = new char[Math.min(levels, maxHeaps)][rows][];
        long[] heaps = new long[levels];
        for (int row = 0; row < rows; row++) {
            shape.unrank(levels, row, heaps);
            for (int i = 0; i < levels; i++) {
                heapsOfRows[row * levels + i] = (int) heaps[i];
                ranksWithout[row * levels + i] = rankWithout(heaps, i);
            }
        }
    }

    static double bytes(Shape shape, int maxTake, int maxHeaps) {
        int levels = levels(shape, maxTake, maxHeaps);
        double rows = (double) shape.blockSize(levels);
        // Two bytes for each move, and for each row a few numbers and the headers of its lists.
        return rows * (Character.BYTES * Math.min(rows, mostMoves(shape, levels, maxTake, maxHeaps)) + 48.0 * levels);
    }

    /** Returns how many heaps are done this way. */
    static int levels(Shape shape, int maxTake, int maxHeaps) {
        int factor = Math.pow(maxTake, maxHeaps) >= MOVES_OF_A_SPARSE_TABLE ? SPARSE_FACTOR : 1;
        int levels = 1;
        while (levels < shape.levels() - 3
                && shape.blockSize(levels) < (long) ROWS_WORTH_A_WINDOW * factor
                && shape.blockSize(levels + 1) <= Character.MAX_VALUE
                && shape.blockSize(levels + 1) * mostMoves(shape, levels + 1, maxTake, maxHeaps)
                        <= (double) MOST_MOVES * factor) {
            levels++;
        }
        return levels;
    }

    private static double mostMoves(Shape shape, int levels, int maxTake, int maxHeaps) {
        double moves = 1;
        for (int level = Math.max(1, levels - maxHeaps + 1); level <= levels; level++) {
            moves *= Math.min(maxTake, shape.limit(level)) + 1;
        }
        return moves;
    }

    /** Returns -1 if the other heaps do not fit the levels below, or the next heap is equal and gives the same. */
    private int rankWithout(long[] heaps, int index) {
        long rank = 0;
        for (int level = 1; level < levels; level++) {
            int heap = (int) heaps[level <= index ? level - 1 : level];
            if (heap > shape.limit(level) || (level == index + 1 && heap == heaps[index])) {
                return -1;
            }
            rank += shape.starts(level)[heap];
        }
        return (int) rank;
    }

    private void listMoves(int row) {
        long[] heaps = new long[levels];
        shape.unrank(levels, row, heaps);
        int[] changesTo = new int[row + 1];
        Arrays.fill(changesTo, Integer.MAX_VALUE);
        markResults(heaps, 0, 0, changesTo);
        for (int changes = 1; changes <= results.length; changes++) {
            results[changes - 1][row] = listOf(changesTo, row, changes);
        }
    }

    private void markResults(long[] heaps, int next, int changes, int[] changesTo) {
        long[] sorted = heaps.clone();
        Arrays.sort(sorted);
        int rank = 0;
        for (int i = 0; i < levels; i++) {
            rank += (int) shape.starts(i + 1)[(int) sorted[i]];
        }
        changesTo[rank] = Math.min(changesTo[rank], changes);
        for (int i = next; i < levels && changes < maxHeaps; i++) {
            long size = heaps[i];
            for (heaps[i] = Math.max(0, size - maxTake); heaps[i] < size; heaps[i]++) {
                markResults(heaps, i + 1, changes + 1, changesTo);
            }
        }
    }

    private static char[] listOf(int[] changesTo, int row, int changes) {
        char[] list = new char[row + GROUP];
        int count = 0;
        for (int result = row - 1; result >= 0; result--) {
            if (changesTo[result] == changes) {
                list[count++] = (char) result;
            }
        }
        while (count % GROUP != 0) {
            list[count++] = list[0];
        }
        return Arrays.copyOf(list, count);
    }

    /** Returns the open boards of a row that no move of these heaps wins. The last of the planes is {@code most}. */
    long stillOpen(int row, long open, long[][] planes, int most, boolean anyLost) {
        if (results[0][row] == null) {
            listMoves(row);
        }
        // A move that changes only these heaps must land on a lost board of this very block.
        int mostChanges = anyLost ? results.length : Math.min(results.length, maxHeaps - 1);
        for (int changes = 1; changes <= mostChanges && open != 0; changes++) {
            long[] plane = planes[Math.min(most, maxHeaps - changes)];
            char[] list = results[changes - 1][row];
            for (int i = 0; i < list.length && open != 0; i += GROUP) {
                open &= ~(plane[list[i + 3]] | plane[list[i]] | plane[list[i + 1]] | plane[list[i + 2]]);
            }
        }
        return open;
    }

    /** Adds a row's lost boards to a window, once without each of its heaps. */
    void listLost(int row, long lost, LostWindow window) {
        for (int at = row * levels; at < (row + 1) * levels; at++) {
            if (ranksWithout[at] >= 0) {
                window.add(heapsOfRows[at], ranksWithout[at], lost);
            }
        }
    }

    /** Fills in the heaps of a row, by level. */
    void unrank(int row, int[] heaps) {
        for (int i = 0; i < levels; i++) {
            heaps[i + 1] = heapsOfRows[row * levels + i];
        }
    }
}
