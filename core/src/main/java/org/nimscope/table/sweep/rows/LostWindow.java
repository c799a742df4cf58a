package org.nimscope.table.sweep.rows;

import java.util.Arrays;
import org.nimscope.table.LongList;
import org.nimscope.table.Memory;

/**
 * The {@link RowWindow} of the lost boards themselves, where they are so few that it is quicker to list them.
 *
 * <pre>
 * list:  | the size of the heap that is followed: 32 bits, the row: 32 bits | the lost bits | ...
 * </pre>
 *
 * <p>The entries that stay in reach to the end of the block are gathered in a plane, and are then not read again for each
 * size. With a large max take those are nearly all.
 */
final class LostWindow {
    /** What the block has found. The tier above takes it over. */
    private final LongList all;

    /** Those that are in reach now, but will not be to the end. */
    private final LongList passing;

    private final long[] lasting;
    private int lastingRows;

    /** How much of {@link #all} has been sorted into the other two, and how much is from sizes that are decided. */
    private int sorted;

    private int decided;

    LostWindow(int rows, Memory memory) {
        all = new LongList(memory);
        passing = new LongList(memory);
        lasting = new long[rows];
    }

    /** Goes on to a size. It forgets all at 0, and otherwise whatever was added at this size before a stop. */
    void begin(int size) {
        if (size == 0) {
            Arrays.fill(lasting, 0, lastingRows, 0);
            lastingRows = 0;
            sorted = 0;
            decided = 0;
            passing.cutTo(0);
        }
        all.cutTo(decided);
    }

    void add(int size, int row, long lost) {
        int at = all.size();
        long[] entries = all.withRoomFor(2);
        entries[at] = (long) size << Integer.SIZE | row;
        entries[at + 1] = lost;
        all.cutTo(at + 2);
    }

    /** Takes the entries of the window below from some size on. Their rows stand here from {@code at} on. */
    void takeOver(LostWindow below, int least, int at) {
        long[] from = below.all.array();
        long[] entries = all.withRoomFor(below.all.size());
        int end = all.size();
        for (int i = 0, size = below.all.size(); i < size; i += 2) {
            entries[end] = from[i] + at;
            entries[end + 1] = from[i + 1];
            end += (int) atLeast(from[i], least) & 2;
        }
        all.cutTo(end);
    }

    /** Says that the size in hand is decided. Its entries stay listed only if a tier above will ask for them. */
    void end(Groups groups, boolean keeps) {
        if (!keeps) {
            sortNew(groups);
            sorted = 0;
        }
        decided = keeps ? all.size() : 0;
    }

    private void sortNew(Groups groups) {
        long[] from = all.array();
        long[] entries = passing.withRoomFor(all.size() - sorted);
        int end = passing.size();
        for (int i = sorted, size = all.size(); i < size; i += 2) {
            if (atLeast(from[i], groups.lastStart) != 0) {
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

    /** Ors the window under a size into the first rows of the target. */
    void orInto(Groups groups, int size, long[] target, int rows) {
        sortNew(groups);
        int least = groups.leastUnder(size);
        RowWindow.or(target, lasting, Math.min(rows, lastingRows));
        long[] entries = passing.array();
        int kept = 0;
        for (int i = 0, end = passing.size(); i < end; i += 2) {
            long entry = entries[i];
            long lost = entries[i + 1];
            long inReach = atLeast(entry, least);
            target[(int) entry] |= lost & inReach;
            entries[kept] = entry;
            entries[kept + 1] = lost;
            kept += (int) inReach & 2;
        }
        passing.cutTo(kept);
    }

    /** All ones or all zeros. A branch here would be guessed wrong too often. */
    private static long atLeast(long entry, int size) {
        return ~(entry - ((long) size << Integer.SIZE)) >> (Long.SIZE - 1);
    }
}
