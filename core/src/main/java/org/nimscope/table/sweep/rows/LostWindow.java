package org.nimscope.table.sweep.rows;

import java.util.Arrays;
import org.nimscope.table.LongList;
import org.nimscope.table.Memory;

/**
 * The {@link RowWindow} of the lost boards themselves. They are so few that it is quicker to list them than to carry a
 * plane of them through every level. A later slice reaches a lost row by lowering its heap to any one of that row's,
 * which leaves the others to name a row of the window.
 *
 * <pre>
 * list:  | the heap left out: 32 bits, the row of the others: 32 bits | the lost bits | ...
 * </pre>
 *
 * <p>The entries that every remaining slice of the block reaches are also gathered in a plane, and are then not read
 * again for each slice. With a large max take those are nearly all.
 */
final class LostWindow {
    private final int maxTake;

    /** All that the block has found. The level above takes them over. */
    private final LongList all;

    /** Those that are in reach now, but will not be to the end. */
    private final LongList passing;

    private final long[] lasting;
    private int lastingRows;
    private int lastSlice;

    /** How much of {@link #all} has been sorted into the other two. */
    private int sorted;

    LostWindow(int rows, int maxTake, Memory memory) {
        this.maxTake = maxTake;
        all = new LongList(memory);
        passing = new LongList(memory);
        lasting = new long[rows];
    }

    void begin(int last) {
        lastSlice = last;
        all.cutTo(0);
        passing.cutTo(0);
        sorted = 0;
        if (lastingRows > 0) {
            Arrays.fill(lasting, 0, lastingRows, 0);
            lastingRows = 0;
        }
    }

    void add(int heapLeftOut, int row, long lost) {
        int at = all.size();
        long[] entries = all.withRoomFor(2);
        entries[at] = (long) heapLeftOut << Integer.SIZE | row;
        entries[at + 1] = lost;
        all.cutTo(at + 2);
    }

    /** Takes in what the level below has found, whose rows now gain a slice's heap and so start further on. */
    void addAll(LostWindow below, int slice, int start) {
        long[] from = below.all.array();
        long[] entries = all.withRoomFor(below.all.size());
        long first = firstInReach(slice + 1);
        int end = all.size();
        for (int i = 0, size = below.all.size(); i < size; i += 2) {
            entries[end] = from[i] + start;
            entries[end + 1] = from[i + 1];
            end += (int) atLeast(from[i], first) & 2;
        }
        all.cutTo(end);
    }

    /** Forgets what no level above will ask for. */
    void forgetSorted() {
        sortNew();
        all.cutTo(0);
        sorted = 0;
    }

    /** Ors the window of a slice into the first rows of the target. */
    void orInto(int slice, long[] target, int rows) {
        sortNew();
        RowWindow.or(target, lasting, 0, Math.min(rows, lastingRows));
        long[] entries = passing.array();
        long first = firstInReach(slice);
        int kept = 0;
        for (int i = 0, size = passing.size(); i < size; i += 2) {
            long entry = entries[i];
            long lost = entries[i + 1];
            long inReach = atLeast(entry, first);
            target[(int) entry] |= lost & inReach;
            entries[kept] = entry;
            entries[kept + 1] = lost;
            kept += (int) inReach & 2;
        }
        passing.cutTo(kept);
    }

    private void sortNew() {
        long[] from = all.array();
        long[] entries = passing.withRoomFor(all.size() - sorted);
        long first = firstInReach(lastSlice);
        int end = passing.size();
        for (int i = sorted, size = all.size(); i < size; i += 2) {
            if (from[i] >= first) {
                lasting[(int) from[i]] |= from[i + 1];
                lastingRows = Math.max(lastingRows, (int) from[i] + 1);
            } else {
                entries[end++] = from[i];
                entries[end++] = from[i + 1];
            }
        }
        passing.cutTo(end);
        sorted = all.size();
    }

    private long firstInReach(int slice) {
        return (long) (slice - maxTake) << Integer.SIZE;
    }

    /** All ones or all zeros. A branch here would be guessed wrong too often. */
    private static long atLeast(long entry, long first) {
        return ~(entry - first) >> (Long.SIZE - 1);
    }
}
