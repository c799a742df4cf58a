package org.nimscope.table.sweep.rows;

import java.util.Arrays;
import java.util.stream.LongStream;
import org.nimscope.table.Shape;

/**
 * The moves of the few smallest heaps. Their slices are too short for windows to pay, and few rows are still open
 * down here. So the moves, which are the same in every block, are listed once and tried on each open row, four
 * at a time and the fullest plane first.
 *
 * <pre>
 * list:  | the plane to look in, plus 1: 4 bits, four rows: 15 bits each | ... | 0 |
 * </pre>
 */
final class SmallestHeaps {
    private static final int ROW_BITS = 15;
    private static final int MOST_ROWS = (1 << ROW_BITS) - 1;
    private static final int GROUP = 4;

    private final Shape shape;
    private final int levels;
    private final int maxTake;
    private final int maxHeaps;
    /** The heaps of each row, smallest first. */
    private final long[][] heapsOfRows;

    /** By row, once it has been open: the rows that it can move to. */
    private final long[][] lists;

    SmallestHeaps(Shape shape, int levels, int maxTake, int maxHeaps) {
        this.shape = shape;
        this.levels = levels;
        this.maxTake = maxTake;
        this.maxHeaps = maxHeaps;
        int rows = (int) shape.blockSize(levels);
        heapsOfRows = new long[rows][levels];
        lists = new long[rows][];
        for (int row = 0; row < rows; row++) {
            shape.unrank(levels, row, heapsOfRows[row]);
        }
    }

    static double bytes(Shape shape, int levels, int maxTake, int maxHeaps) {
        double rows = (double) shape.blockSize(levels);
        // Two bytes for each move, and for each row a few numbers and the headers of its lists.
        return rows * (Character.BYTES * Math.min(rows, mostMoves(shape, levels, maxTake, maxHeaps)) + 48.0 * levels);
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

    private long[] listMoves(int row) {
        int[] changesTo = new int[row + 1];
        Arrays.fill(changesTo, Integer.MAX_VALUE);
        markResults(heapsOfRows[row].clone(), 0, 0, changesTo);
        LongStream.Builder list = LongStream.builder();
        for (int changes = 1; changes <= maxHeaps; changes++) {
            long group = 0;
            int count = 0;
            // The last group is filled up with the row itself, whose marked boards are won anyway.
            for (int result = row - 1; result >= 0 || count % GROUP != 0; result--) {
                if (result < 0 || changesTo[result] == changes) {
                    group = (group << ROW_BITS) | (result < 0 ? row : result);
                    if (++count % GROUP == 0) {
                        list.add(((maxHeaps - changes + 1L) << (GROUP * ROW_BITS)) | group);
                        group = 0;
                    }
                }
            }
        }
        return list.add(0).build().toArray();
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
        long[] list = lists[row];
        for (int i = 0; open != 0 && list[i] >>> (GROUP * ROW_BITS) > firstPlane; i++) {
            long group = list[i];
            long[] plane = planes[(int) (group >>> (GROUP * ROW_BITS)) - 1];
            open &= ~(at(plane, group, 0) | at(plane, group, 1) | at(plane, group, 2) | at(plane, group, 3));
        }
        return open;
    }

    private static long at(long[] plane, long group, int place) {
        return plane[(int) (group >>> (place * ROW_BITS)) & MOST_ROWS];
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
