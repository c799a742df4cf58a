package org.nimscope.table.sweep.rows;

import java.util.Arrays;
import org.nimscope.table.Shape;

/**
 * The moves of the few smallest heaps. Their slices are too short for windows to pay, and few rows are still open
 * down here. So the moves, which are the same in every block, are listed once and tried on each open row, the fullest plane
 * first. A list's fixed part needs no loop. It holds all moves of two heaps up to n = 3, where nearly every row is open.
 *
 * <pre>
 * list:  | 6 rows reached by one heap | 9 by two | the plane to look in, plus 1 | 4 rows | ... | 0 |
 * </pre>
 */
final class SmallestHeaps {
    private static final int MOST_ROWS = 1 << 15;
    private static final int[] FIXED_ENDS = {0, 6, 15};
    private static final int GROUP = 4;

    private final Shape shape;
    private final int levels;
    private final int maxTake;
    private final int maxHeaps;
    /** The heaps of each row, smallest first. */
    private final long[][] heapsOfRows;

    /** By row, once it has been open: the rows that it can move to. */
    private final char[][] lists;

    SmallestHeaps(Shape shape, int levels, int maxTake, int maxHeaps) {
        this.shape = shape;
        this.levels = levels;
        this.maxTake = maxTake;
        this.maxHeaps = maxHeaps;
        int rows = (int) shape.blockSize(levels);
        heapsOfRows = new long[rows][levels];
        lists = new char[rows][];
        for (int row = 0; row < rows; row++) {
            shape.unrank(levels, row, heapsOfRows[row]);
        }
    }

    static double bytes(Shape shape, int levels, int maxTake, int maxHeaps) {
        double rows = (double) shape.blockSize(levels);
        // Five chars for four moves, and for each row its heaps, the fixed part and two headers.
        return rows * (2.5 * Math.min(rows, mostMoves(shape, levels, maxTake, maxHeaps)) + 64 + 16 * levels);
    }

    /** Returns how many heaps can be done this way, if their rows times the moves of the largest are at most so many. */
    static int mostLevels(Shape shape, int maxTake, int maxHeaps, double mostListed) {
        int levels = 1;
        while (levels < shape.levels() - 3
                && shape.blockSize(levels + 1) <= MOST_ROWS
                && shape.blockSize(levels + 1) * mostMoves(shape, levels + 1, maxTake, maxHeaps) <= mostListed) {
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

    private char[] listMoves(int row) {
        int[] changesTo = new int[row + 1];
        Arrays.fill(changesTo, Integer.MAX_VALUE);
        markResults(heapsOfRows[row].clone(), 0, 0, changesTo);
        char[] list = new char[FIXED_ENDS[2] + 2 * row + GROUP * maxHeaps];
        // A place that no move takes holds the row itself, whose marked boards are won anyway.
        Arrays.fill(list, (char) row);
        int end = FIXED_ENDS[2];
        for (int changes = 1; changes <= maxHeaps; changes++) {
            int at = FIXED_ENDS[Math.min(2, changes - 1)];
            int groupEnd = FIXED_ENDS[Math.min(2, changes)];
            for (int result = row - 1; result >= 0; result--) {
                if (changesTo[result] == changes) {
                    if (at == groupEnd) {
                        list[end] = (char) (maxHeaps - changes + 1);
                        at = end + 1;
                        end = groupEnd = at + GROUP;
                    }
                    list[at++] = (char) result;
                }
            }
        }
        list[end] = 0;
        return Arrays.copyOf(list, end + 1);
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

    /** Returns the open boards of a row that no move of these heaps wins, looking in the planes from some one on. */
    long stillOpen(int row, long open, long[][] planes, int firstPlane) {
        if (lists[row] == null) {
            lists[row] = listMoves(row);
        }
        char[] list = lists[row];
        long[] byOne = planes[maxHeaps - 1];
        long[] byTwo = planes[Math.max(0, maxHeaps - Math.min(2, levels))];
        open &= ~(orOfThree(byOne, list, 0) | orOfThree(byOne, list, 3));
        open &= ~(orOfThree(byTwo, list, 6) | orOfThree(byTwo, list, 9) | orOfThree(byTwo, list, 12));
        for (int i = FIXED_ENDS[2]; list[i] > firstPlane && open != 0; i += 1 + GROUP) {
            long[] plane = planes[list[i] - 1];
            open &= ~(orOfThree(plane, list, i + 1) | plane[list[i + GROUP]]);
        }
        return open;
    }

    private static long orOfThree(long[] plane, char[] list, int at) {
        return plane[list[at]] | plane[list[at + 1]] | plane[list[at + 2]];
    }

    /** Adds a row's lost boards to a window, once without each of its heaps whose others fit the levels below. */
    void listLost(int[] heaps, long lost, LostWindow window, int firstRow) {
        int row = firstRow;
        for (int level = 1; level < levels; level++) {
            row += (int) shape.starts(level)[heaps[level]];
        }
        for (int level = levels; level > 0; level--) {
            window.add(heaps[level], row, lost);
            if (level == 1 || heaps[level] > shape.limit(level - 1)) {
                return;
            }
            row += (int) (shape.starts(level - 1)[heaps[level]] - shape.starts(level - 1)[heaps[level - 1]]);
        }
    }

    /** Fills in the heaps of a row, by level. */
    int[] unrank(int row, int[] heaps) {
        for (int i = 0; i < levels; i++) {
            heaps[i + 1] = (int) heapsOfRows[row][i];
        }
        return heaps;
    }
}
