package org.nimscope.table.sweep.rows;

import java.util.Arrays;
import org.nimscope.table.Changes;
import org.nimscope.table.LongList;
import org.nimscope.table.Memory;
import org.nimscope.table.Pipeline;
import org.nimscope.table.Shape;

/**
 * The recursion of the sweep over the inner heaps, a word for each row.
 *
 * <p>Each level holds its current block as planes. Plane c has a board's bit set when changing at most c of the
 * heaps above that level leads to a lost board. Going down into slice v,
 *
 * <pre>
 * lower plane c  =  slice v of plane c  |  plane c - 1 with this level's heap lowered by 1 to n
 * </pre>
 *
 * <p>The second term is a {@link RowWindow}, or for plane 0 a {@link LostWindow}. Nothing is computed past the last row
 * that still has an open board. The top level holds one slice only, the chunk in hand; its windows remember all that is
 * needed of the others.
 */
final class InnerSweep {
    private static final long[] UNUSED = {};
    private static final int FOUND_WIDTH = 4;

    private final Shape shape;
    private final int maxTake;
    private final int maxHeaps;
    private final Pipeline.Lane lane;
    private final Finisher finisher;
    private final Level top;
    private final Level bottom;
    private final SmallestHeaps smallest;

    /** The heaps of the row in hand, by level, with room for the top pair. */
    private final int[] heaps;

    /** For each row of the chunk that holds a lost board: its rank, its lost bits, and the two marks that those make. */
    private final LongList found;

    /** The plane of lost boards, which only the bottom level has, holds some. */
    private boolean lostAtBottom;

    /** Decides the boards that no move of an inner heap wins. */
    interface Finisher {
        /** Takes a row's rank in its chunk, its inner heaps by level and its open boards, and calls {@link #markLost}. */
        void finish(int row, int[] heaps, long open);
    }

    /** What one level holds. */
    private final class Level {
        final int number;
        final long[] starts;
        final int fewest;
        final int most;

        /** By the heaps changed. A plane that cannot matter is empty. */
        final long[][] planes = new long[maxHeaps + 2][];

        /** The planes that later rows read, which are all that a lost board need be marked in. */
        final int firstRead;

        final int lastRead;

        /** One for each of those planes. */
        final RowWindow[] windows;

        final LostWindow lostWindow;
        Level above = this;
        Level below = this;

        /** Where the slice in hand lies in the planes. */
        int sliceStart;

        int sliceRows;

        /** The rank in its chunk of the first row of the block in hand. */
        int blockStart;

        Level(int number, boolean isBottom, Insertion insertion, Memory memory) {
            this.number = number;
            starts = shape.starts(number);
            fewest = Changes.fewest(number, maxHeaps);
            most = Changes.most(shape, number, maxHeaps);
            firstRead = Math.max(1, fewest);
            lastRead = Math.min(most, maxHeaps - 1);
            Arrays.fill(planes, UNUSED);
            for (int changes = isBottom ? fewest : firstRead; changes <= most; changes++) {
                lane.poll(rows(shape, number));
                planes[changes] = new long[rows(shape, number)];
            }
            windows = new RowWindow[isBottom ? 0 : lastRead - firstRead + 1];
            Arrays.setAll(windows, i -> new RowWindow(shape, number, maxTake, insertion, lane));
            lostWindow = new LostWindow((int) shape.blockSize(number - 1), maxTake, memory);
        }

        void begin(int lastSlice) {
            lostWindow.begin(lastSlice);
            for (RowWindow window : windows) {
                window.begin(lastSlice);
            }
        }

        void absorb(int slice, int start) {
            for (int i = 0; i < windows.length; i++) {
                windows[i].absorb(slice, planes[firstRead + i], start);
            }
        }

        /** Computes the first rows of one plane of the level below. */
        void lower(int changes, int slice, int rows) {
            long[] same = planes[Math.min(changes, most)];
            if (changes == 1) {
                System.arraycopy(same, sliceStart, below.planes[1], 0, rows);
                lostWindow.orInto(slice, below.planes[1], rows);
            } else {
                windows[changes - 1 - firstRead].combine(slice, same, sliceStart, below.planes[changes], rows);
            }
        }

        /** Takes in the lost boards that the slice in hand has added to {@link #found}, from some index on. */
        void takeFound(int slice, int from) {
            long[] list = found.array();
            int size = found.size();
            for (int changes = firstRead; changes <= lastRead; changes++) {
                long[] plane = planes[changes];
                for (int i = from, mark = changes == 1 ? 2 : 3; i < size; i += FOUND_WIDTH) {
                    plane[(int) list[i] - blockStart] |= list[i + mark];
                }
            }
            for (int i = from; i < size; i += FOUND_WIDTH) {
                lostWindow.add(slice, (int) list[i] - blockStart - sliceStart, list[i + 1]);
            }
            // With a heap from below left out, this slice's heap moves down a level, where it may not fit.
            if (slice <= shape.limit(below.number)) {
                lostWindow.addAll(below.lostWindow, slice, (int) below.starts[slice]);
            }
        }

        void mark(int row, int lastPlane, long byOne, long byTwo) {
            for (int changes = firstRead; changes <= lastPlane; changes++) {
                planes[changes][row] |= changes == 1 ? byOne : byTwo;
            }
        }
    }

    InnerSweep(Shape shape, int maxTake, int maxHeaps, Pipeline.Lane lane, Memory memory, Finisher finisher) {
        this.shape = shape;
        this.maxTake = maxTake;
        this.maxHeaps = maxHeaps;
        this.lane = lane;
        this.finisher = finisher;
        found = new LongList(memory);
        Insertion insertion = new Insertion(shape);
        bottom = new Level(SmallestHeaps.levels(shape, maxTake, maxHeaps), true, insertion, memory);
        Level level = bottom;
        while (level.number < shape.levels() - 2) {
            level.above = new Level(level.number + 1, false, insertion, memory);
            level.above.below = level;
            level = level.above;
        }
        top = level;
        smallest = new SmallestHeaps(shape, bottom.number, maxTake, maxHeaps);
        heaps = new int[shape.levels() + 1];
    }

    static double bytes(Shape shape, int maxTake, int maxHeaps) {
        double bytes = SmallestHeaps.bytes(shape, maxTake, maxHeaps) + Insertion.MOST_BYTES;
        for (int level = 1; level <= shape.levels() - 2; level++) {
            int firstRead = Math.max(1, Changes.fewest(level, maxHeaps));
            int most = Changes.most(shape, level, maxHeaps);
            bytes += Long.BYTES * ((most - firstRead + 1.0) * rows(shape, level) + shape.blockSize(level - 1));
            bytes += (Math.min(most, maxHeaps - 1) - firstRead + 1) * RowWindow.bytes(shape, level, maxTake);
        }
        return bytes;
    }

    private static int rows(Shape shape, int level) {
        return (int) shape.blockSize(Math.min(level, shape.levels() - 3));
    }

    /** Returns a plane of the chunk in hand, for marking; an empty array if it cannot matter. */
    long[] topPlane(int changes) {
        return top.planes[changes];
    }

    void beginStage(int lastChunk) {
        top.begin(lastChunk);
    }

    /** Clears the planes. The bits that stand for no board count as won, so that a row is open unless it is full. */
    void beginChunk(int chunk, long boards) {
        for (int changes = top.firstRead; changes <= top.most; changes++) {
            Arrays.fill(top.planes[changes], 0, chunkRows(chunk), changes == top.most ? ~boards : 0);
        }
    }

    void decideChunk(int chunk, boolean isLast) {
        found.cutTo(0);
        sweepSlice(top, chunk, 0, chunkRows(chunk));
        if (!isLast) {
            top.absorb(chunk, 0);
            top.lostWindow.forgetSorted();
        }
    }

    /** Takes the lost boards of the row in hand, and those that reach one by changing one of the top pair, and two. */
    void markLost(int rowInChunk, long lost, long byOne, long byTwo) {
        int at = found.size();
        long[] list = found.withRoomFor(FOUND_WIDTH);
        list[at] = rowInChunk;
        list[at + 1] = lost;
        list[at + 2] = byOne;
        list[at + 3] = byTwo;
        found.cutTo(at + FOUND_WIDTH);
        int row = rowInChunk - bottom.blockStart;
        bottom.mark(row, bottom.lastRead, byOne, byTwo);
        if (bottom.fewest == 0) {
            bottom.planes[0][row] = lost;
            lostAtBottom = true;
        }
        smallest.listLost(row, lost, bottom.lostWindow);
    }

    /** Marks such boards in a later row of the chunk, at each level that has already taken that row from the one above. */
    void markLaterRow(int row, long byOne, long byTwo) {
        Level level = top;
        level.mark(row, level.most, byOne, byTwo);
        while (level != bottom && row < level.sliceStart + level.sliceRows) {
            row -= level.sliceStart;
            level = level.below;
            level.mark(row, level.most, byOne, byTwo);
        }
    }

    private int chunkRows(int chunk) {
        return (int) top.below.starts[chunk + 1];
    }

    /** Decides the first {@code rows} rows of the block that a level holds. */
    private void sweepBlock(Level level, int rows) {
        long[] starts = level.starts;
        int last = 0;
        while (starts[last + 1] < rows) {
            last++;
        }
        level.begin(last);
        for (int slice = 0; slice <= last; slice++) {
            int start = (int) starts[slice];
            sweepSlice(level, slice, start, (int) Math.min(rows, starts[slice + 1]) - start);
            if (slice < last) {
                level.absorb(slice, start);
            }
        }
    }

    private void sweepSlice(Level level, int slice, int start, int size) {
        lane.poll(size);
        Level below = level.below;
        heaps[level.number] = slice;
        level.sliceStart = start;
        level.sliceRows = size;
        int rows = upToLastOpen(level.planes[level.most], start, size);
        if (rows > 0) {
            level.lower(below.most, slice, rows);
            rows = upToLastOpen(below.planes[below.most], 0, rows);
        }
        if (rows == 0) {
            return;
        }
        for (int changes = below.firstRead; changes < below.most; changes++) {
            level.lower(changes, slice, rows);
        }
        int foundBefore = found.size();
        below.blockStart = level.blockStart + start;
        if (below == bottom) {
            decideRows(rows);
        } else {
            sweepBlock(below, rows);
        }
        if (found.size() > foundBefore) {
            level.takeFound(slice, foundBefore);
        }
    }

    private static int upToLastOpen(long[] won, int start, int size) {
        int rows = size;
        while (rows > 0 && won[start + rows - 1] == -1L) {
            rows--;
        }
        return rows;
    }

    private void decideRows(int rows) {
        long[][] planes = bottom.planes;
        long[] won = planes[bottom.most];
        bottom.lostWindow.begin(0);
        if (lostAtBottom) {
            Arrays.fill(planes[0], 0);
            lostAtBottom = false;
        }
        for (int row = 0; row < rows; row++) {
            if (won[row] != -1L) {
                long open = smallest.stillOpen(row, ~won[row], planes, bottom.most, lostAtBottom);
                if (open != 0) {
                    smallest.unrank(row, heaps);
                    finisher.finish(bottom.blockStart + row, heaps, open);
                }
            }
        }
    }
}
