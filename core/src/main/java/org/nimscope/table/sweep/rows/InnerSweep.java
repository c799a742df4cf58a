package org.nimscope.table.sweep.rows;

import java.util.Arrays;
import org.nimscope.table.Memory;
import org.nimscope.table.Pipeline;

/** Goes through the rows of a stage in order, from {@link Tier} to tier, and decides them. See {@link Layout}. */
final class InnerSweep {
    final RowMoves inRow = new RowMoves();

    private final Layout layout;
    private final StageSweep stage;
    private final Pipeline.Lane lane;
    private final SmallestHeaps smallest;
    private final Insertion insertion;

    /** The heaps of the row in hand, by level, with room for the top pair. */
    private final int[] heaps;

    /** By the level under their heaps. */
    private final Tier[] tiers;

    private final Tier lowest;
    private final Tier top;
    private final Groups[] groupsUpTo;

    /** For the lowest tier's cell: the lost boards, and with them those that reach one by one top heap, and by two. */
    private final long[][] found;

    /** The lowest tier's planes at its floor, with the lost boards found so far as plane 0. */
    private final long[][] bottom;

    /** For the lowest tier's cell: the bits whose lost boards are filed. */
    private long filed;

    InnerSweep(Layout layout, StageSweep stage, Pipeline.Lane lane, Memory memory) {
        this.layout = layout;
        this.stage = stage;
        this.lane = lane;
        heaps = new int[layout.shape.levels() + 1];
        smallest = new SmallestHeaps(layout.shape, layout.lowestFloor, layout.maxTake, layout.maxHeaps);
        insertion = new Insertion(layout.shape);
        tiers = new Tier[layout.topFloor + 1];
        for (int floor = layout.topFloor; floor >= layout.lowestFloor; floor--) {
            lane.poll(layout.shape.blockSize(floor));
            tiers[floor] = new Tier(layout, floor, floor == layout.topFloor ? null : tiers[floor + 1], heaps, memory);
        }
        lowest = tiers[layout.lowestFloor];
        top = tiers[layout.topFloor];
        groupsUpTo = new Groups[layout.shape.limit(layout.inner) + 1];
        Arrays.setAll(groupsUpTo, largest -> new Groups(layout.maxTake, largest));
        found = new long[3][(int) layout.shape.blockSize(layout.lowestFloor)];
        bottom = lowest.planes[0].clone();
        bottom[0] = found[0];
    }

    void beginStage(int lastChunk) {
        top.groups = groupsUpTo[lastChunk];
        Arrays.fill(heaps, 0);
    }

    /** The heaps name the top tier's next cell, so a chunk that was stopped carries on with the cell that it was in. */
    void decideChunk(int chunk) {
        while (heaps[layout.inner] == chunk) {
            lane.poll(top.rows);
            boolean isFirst = layout.topFloor + 1 == layout.inner || heaps[layout.inner - 1] == 0;
            if (isFirst) {
                stage.beginChunk();
            }
            top.begin(isFirst ? 0 : top.endRow(), 0, Integer.MAX_VALUE);
            long[][] planes = top.planes[top.planes.length - 1];
            stage.topPlanes.fill(top.firstRow, top.rows, planes[1], planes[Math.min(2, layout.maxHeaps)]);
            decide(layout.topFloor);
            int level = layout.topFloor + 1;
            while (level < layout.inner && heaps[level] == Math.min(heaps[level + 1], layout.shape.limit(level))) {
                heaps[level++] = 0;
            }
            heaps[level]++;
        }
    }

    private void decide(int floor) {
        Tier tier = tiers[floor];
        int open = tier.lower();
        if (open > 0 && tier == lowest) {
            decideLowestCell(open);
        } else if (open > 0) {
            decideCells(floor, open);
        }
        // Kept in long runs, or the page would leave the cache in between.
        for (int row = 0; tier == top && !layout.listsLost && row < top.rows; row += FiledRows.PAGE_ROWS) {
            stage.pollWithinCell(FiledRows.PAGE_ROWS);
            stage.keep(top.firstRow + row, top.planes[0][0], row, Math.min(FiledRows.PAGE_ROWS, top.rows - row));
        }
        tier.absorb(open == 0 || tier == lowest ? null : tiers[floor - 1], insertion);
    }

    private void decideCells(int floor, int rows) {
        Tier tier = tiers[floor];
        Tier below = tiers[floor - 1];
        below.groups = layout.handsUp ? tier.groups : groupsUpTo[layout.shape.heapAt(floor, rows - 1L)];
        for (int size = 0, at = 0; at < rows; size++, at += below.rows) {
            stage.pollWithinCell(below.rows);
            heaps[floor] = size;
            below.begin(tier.firstRow + at, at, rows - at);
            decide(floor - 1);
        }
    }

    private void decideLowestCell(int rows) {
        // In a dense table only a heap that sinks within the chunk needs filing, so the next inner heap must be near.
        int next = heaps[Math.max(layout.inner - 1, layout.lowestFloor + 1)];
        filed = layout.isDense && next + layout.maxTake <= heaps[layout.inner] ? 0 : stage.filedBits;
        if (!decideRows(rows)) {
            return;
        }
        for (int floor = layout.lowestFloor; floor <= layout.topFloor && !layout.listsLost; floor++) {
            tiers[floor].takeFound(found, lowest.firstRow, rows);
        }
        for (int i = 0; i < (layout.listsLost ? 1 : Math.min(found.length, layout.maxHeaps)); i++) {
            Arrays.fill(found[i], 0, rows, 0);
        }
    }

    /** Returns whether any of the first rows of the lowest cell has a lost board. */
    private boolean decideRows(int rows) {
        long[] won = bottom[layout.maxHeaps];
        // Plane 0 need not be looked in until it holds something.
        int firstPlane = 1;
        for (int row = 0; row < rows; row++) {
            long open = won[row] == -1L ? 0 : smallest.stillOpen(row, ~won[row], bottom, firstPlane);
            if (open != 0) {
                firstPlane = 0;
                settle(row, open);
            }
        }
        return firstPlane == 0;
    }

    /** Finds the lost boards among the open ones of a row, and marks those that reach them. */
    private void settle(int row, long open) {
        open &= stage.decidable;
        long lost = open;
        long won = inRow.reaching(lost, 1);
        // Mostly no open board can move to another. If some can, each round settles the first that is in doubt.
        while (lost != (open & ~won)) {
            lost = open & ~won;
            won = inRow.reaching(lost, 1);
        }
        long near = lost | inRow.reaching(lost, 0);
        found[0][row] = lost;
        found[1][row] = near;
        if (layout.maxHeaps == 2) { // The same as below, without a loop for each row.
            bottom[1][row] |= near;
        } else {
            found[2][row] = lost | won;
            for (int changes = lowest.leastBelow; changes <= layout.lastRead(layout.lowestFloor); changes++) {
                bottom[changes][row] |= found[Math.min(2, changes)][row];
            }
        }
        if (layout.listsLost) {
            listLost(row, lost, near, lost | won);
        }
        if ((lost & filed) != 0) {
            stage.file(smallest.unrank(row, heaps), lowest.firstRow + row, lost & filed);
        }
    }

    private void listLost(int row, long lost, long byOne, long byTwo) {
        stage.keep(lowest.firstRow + row, found[0], row, 1);
        for (int floor = layout.lowestFloor; floor <= layout.topFloor; floor++) {
            tiers[floor].listLost(lowest.firstRow + row, lost, byOne, byTwo);
        }
        int size = heaps[layout.lowestFloor + 1];
        if (size <= layout.shape.limit(layout.lowestFloor)) {
            int firstRow = (int) layout.shape.starts(layout.lowestFloor)[size];
            smallest.listLost(smallest.unrank(row, heaps), lost, lowest.listed, firstRow);
        }
    }

    /** Marks the boards of a later row of the chunk that reach a lost one, in each tier that has already taken that row. */
    void markLaterRow(int row, long byOne, long byTwo) {
        for (int floor = layout.topFloor; floor >= layout.lowestFloor && row < tiers[floor].endRow(); floor--) {
            tiers[floor].mark(row, byOne, byTwo);
        }
    }
}
