package org.nimscope.table.sweep.rows;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.nimscope.table.Memory;
import org.nimscope.table.Shape;

/**
 * The moves of the inner heaps above one level, the floor, and up to another. It works on one <em>cell</em> at a time: the
 * rows that share those heaps and all above them. Plane c has a board's bit set when changing at most c of the heaps above
 * some level leads to a lost board. Going down past a heap,
 *
 * <pre>
 * lower plane c  =  plane c  |  plane c - 1 with that heap lowered by 1 to n
 * </pre>
 *
 * <p>The second term is a window. It belongs to the heaps that stay, so in a tier of several heaps, one that grows past
 * another simply takes its windows to the next level.
 */
final class Tier {
    /** By level less the floor, and by the heaps changed above that level. */
    final long[][][] planes;

    /** The window of plane 0, if the layout lists the lost boards. */
    final LostWindow listed;

    /** Where the cell in hand lies in its chunk. */
    int firstRow;

    int rows;
    Groups groups;

    private final Layout layout;
    private final int floor;
    private final int ceiling;
    private final long[] rowStarts;

    /** The first and last planes that the windows read, and that they fill. */
    private final int firstRead;

    private final int lastRead;
    final int leastBelow;
    private final int mostBelow;

    /** The heaps of the cell in hand, by level. All tiers share them. */
    private final int[] heaps;

    /** Numbers the choices of heaps that stay; see {@link #windowsWithout}. */
    private final Shape staying;

    /** By the heaps that stay, and by the planes that are read. */
    private final RowWindow[] @Nullable [] windows;

    /** The same by level less the floor, for the cell in hand. */
    private final RowWindow[][] inUse;

    /** Where the cell starts in the planes at the ceiling. Except in the top tier, those belong to the tier above. */
    private int start;

    Tier(Layout layout, int floor, @Nullable Tier above, int[] heaps, Memory memory) {
        this.layout = layout;
        this.floor = floor;
        this.heaps = heaps;
        ceiling = layout.ceiling(floor);
        rowStarts = layout.shape.starts(floor);
        groups = new Groups(layout.maxTake, 0);
        firstRead = layout.firstRead(ceiling);
        lastRead = layout.lastRead(ceiling);
        leastBelow = Math.max(1, layout.firstRead(floor));
        mostBelow = layout.most(floor);
        int mostRows = (int) layout.shape.blockSize(floor);
        planes = new long[ceiling - floor + 1][layout.maxHeaps + 1][];
        for (int level = ceiling; level >= floor; level--) {
            long[][] own = planes[level - floor];
            for (int changes = 0; changes < own.length; changes++) {
                // The lost boards are the same at every level, and with up to two heaps a move no window reads the won.
                boolean isShared = above == null
                        && level < ceiling
                        && (changes == 0 || (changes == layout.maxHeaps && changes <= 2));
                if (above != null && level == ceiling) {
                    own[changes] = above.planes[0][changes];
                } else if (isShared || changes > layout.most(level)) {
                    own[changes] = isShared ? planes[level - floor + 1][changes] : own[changes - 1];
                } else {
                    own[changes] = new long[changes < layout.firstRead(level) ? 0 : mostRows];
                }
            }
        }
        staying = layout.widened(floor, floor);
        windows = new RowWindow[(int) staying.boards()][];
        inUse = new RowWindow[planes.length][];
        listed = new LostWindow(layout.listsLost ? mostRows : 0, memory);
    }

    /** Begins the cell that the heaps name, or its first rows, given its place in the chunk and in the cell above. */
    void begin(int row, int startAbove, int mostRows) {
        firstRow = row;
        start = startAbove;
        rows = (int) Math.min(mostRows, rowStarts[heaps[floor + 1] + 1]);
        Arrays.fill(planes[0][0], 0, Math.min(rows, planes[0][0].length), 0);
        for (int level = floor + 1; level <= ceiling; level++) {
            inUse[level - floor] = windowsWithout(level);
        }
        listed.begin(heaps[floor + 1]);
    }

    int endRow() {
        return firstRow + rows;
    }

    /** Goes down to the floor, and returns how many of the first rows are left to decide. */
    int lower() {
        int open = upToLastOpen(ceiling, rows);
        for (int level = ceiling; level > floor; level--) {
            for (int changes = mostBelow; changes >= leastBelow && open > 0; changes--) {
                lower(level, changes, open);
                open = changes == mostBelow ? upToLastOpen(level - 1, open) : open;
            }
        }
        return open;
    }

    /** Windows that are handed up must see every row. Otherwise, nothing past the last open board matters. */
    private int upToLastOpen(int level, int length) {
        long[] won = planes[level - floor][layout.maxHeaps];
        while (length > 0 && !layout.handsUp && won[startAt(level) + length - 1] == -1L) {
            length--;
        }
        return length;
    }

    private int startAt(int level) {
        return level == ceiling ? start : 0;
    }

    private void lower(int level, int changes, int length) {
        long[] upper = planes[level - floor][changes];
        long[] lower = planes[level - floor - 1][changes];
        if (upper != lower) {
            System.arraycopy(upper, startAt(level), lower, 0, length);
        }
        if (changes == 1 && layout.listsLost) {
            listed.orInto(groups, heaps[level], lower, length);
        } else if (heaps[level] > 0 && hasOwnMoves(level)) {
            inUse[level - floor][changes - 1 - firstRead].orInto(
                    groups, heaps[level], lower, Math.min(length, rowsFollowed(level)));
        }
    }

    /** Takes what some rows of the cell have found: the lost boards, and those that reach one by one top heap, and by two. */
    void takeFound(long[][] found, int row, int length) {
        long[][] upper = planes[ceiling - floor];
        if (firstRead == 0) {
            System.arraycopy(found[0], 0, upper[0], start + row - firstRow, length);
        }
        for (int changes = Math.max(1, firstRead); changes <= lastRead; changes++) {
            Insertion.or(upper[changes], start + row - firstRow, found[Math.min(2, changes)], 0, length);
        }
    }

    /** The same for one row, where the layout lists the lost boards. */
    void listLost(int row, long lost, long byOne, long byTwo) {
        int at = start + row - firstRow;
        if (firstRead == 1 && lastRead > 0) {
            planes[1][1][at] |= byOne;
        }
        for (int changes = Math.max(2, firstRead); changes <= lastRead; changes++) {
            planes[1][changes][at] |= byTwo;
        }
        listed.add(heaps[ceiling], row - firstRow, lost);
    }

    /** Marks the boards of a row still to be decided that reach a lost one by one top heap, and by two. */
    void mark(int row, long byOne, long byTwo) {
        for (int level = floor; level <= ceiling; level++) {
            for (int changes = Math.max(1, layout.firstRead(level)); changes <= layout.maxHeaps; changes++) {
                planes[level - floor][changes][startAt(level) + row - firstRow] |= changes == 1 ? byOne : byTwo;
            }
        }
    }

    /** Has the windows take in the cell, which is decided, given the tier below if that has seen it. */
    void absorb(@Nullable Tier below, Insertion insertion) {
        for (int level = floor + 1; level <= ceiling; level++) {
            // What was found went only into the planes at the ceiling. From there it is quicker to add a whole cell.
            if (level < ceiling && lastRead == 1) {
                RowWindow.or(planes[level - floor][1], planes[ceiling - floor][1], rows);
            }
            for (int i = 0; i <= lastRead - firstRead && hasOwnMoves(level) && heaps[level] < groups.largest; i++) {
                long[] plane = planes[level - floor][firstRead + i];
                inUse[level - floor][i].absorb(groups, heaps[level], plane, startAt(level), rowsFollowed(level));
            }
        }
        // From here on, the rows hold a heap that has grown as large as the tier's lowest, whose windows now follow it.
        int size = heaps[floor + 1];
        int at = (int) rowStarts[size];
        for (int i = 0; i <= lastRead - firstRead && at < rows && size < groups.largest; i++) {
            if (below != null && layout.handsUp) {
                inUse[1][i].takeOver(groups, size, below.inUse[1][i], at, rows - at);
            } else {
                inUse[1][i].gather(
                        groups, size, insertion, floor, planes[1][firstRead + i], startAt(floor + 1), at, rows - at);
            }
        }
        if (below != null && size <= layout.shape.limit(floor)) {
            listed.takeOver(below.listed, groups.leastUnder(size + 1), at);
        }
        listed.end(groups, floor < layout.topFloor);
    }

    /** Of equal heaps, lowering any one is the same move, and the highest stands for all. */
    private boolean hasOwnMoves(int level) {
        return level == ceiling || heaps[level] < heaps[level + 1];
    }

    /** The rows that hold an equal heap under the floor are left to that heap, and come into the windows afterwards. */
    private int rowsFollowed(int level) {
        return heaps[level] == heaps[floor + 1] ? (int) rowStarts[heaps[level]] : rows;
    }

    /**
     * Returns the windows of the tier's heaps without one. If a heap that stays is too large for the level under its own,
     * the window ends before it could pass that heap. So all such sizes share one number, and one piece of memory.
     */
    private RowWindow[] windowsWithout(int level) {
        int number = 0;
        int lowest = 0;
        for (int each = ceiling - 1, place = staying.levels(); each > floor; each--, place--) {
            lowest = Math.min(heaps[each < level ? each : each + 1], staying.limit(place));
            number += (int) staying.starts(place)[lowest];
        }
        RowWindow[] found = windows[number];
        if (found == null) {
            int mostRows = (int) rowStarts[Math.min(lowest + 1, rowStarts.length - 1)];
            IntUnaryOperator rowsOfSlot = place -> ceiling > floor + 1 ? mostRows : layout.rowsOfSlot(floor, place);
            found = new RowWindow[lastRead - firstRead + 1];
            Arrays.setAll(found, i -> new RowWindow(layout.maxTake, rowsOfSlot));
            windows[number] = found;
        }
        return found;
    }
}
