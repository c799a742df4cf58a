package org.nimscope.table.sweep.rows;

import java.util.stream.IntStream;
import org.nimscope.rules.Rules;
import org.nimscope.table.Changes;
import org.nimscope.table.Shape;

/**
 * How a row sweep divides its inner heaps, and which planes it keeps. Of six, the lowest two are typically the {@link
 * SmallestHeaps}, and each other has a {@link Tier}. Where windows are handed up, the highest three share one instead.
 * Its cells then fit the cache, and no plane is as large as a chunk.
 */
final class Layout {
    /** The rows, on average, that make a cell worth a window, and worth an array of its own in each window. */
    private static final int SHORT_CELL = 20;

    private static final int LONG_CELL = 200;

    /** With this many moves for each choice of heaps, open rows are so rare that far longer lists of moves pay. */
    private static final double MOVES_OF_A_SPARSE_TABLE = 20_000;

    private static final int SPARSE_FACTOR = 16;

    /** Listing a move of the smallest heaps takes about as long as sweeping a row, so there are to be far fewer. */
    private static final int BOARDS_FOR_EACH_MOVE = 1000;

    /** With up to so many boards for each lost one, windows are quicker with a plane of those than with a list. */
    private static final int RARITY_WORTH_A_LIST = 80;

    /** Windows that are handed up take twice the memory for each tail. With more tails, touching that costs what they save. */
    private static final int MOST_TAILS_HANDED_UP = 14;

    final Shape shape;
    final int maxTake;
    final int maxHeaps;
    final int inner;

    /** Whether lost boards are so common that {@link TopColumns} reads them from the table. */
    final boolean isDense;

    /** Whether the windows of the lost boards are {@link LostWindow}s. */
    final boolean listsLost;

    /**
     * Whether a heap's windows go with it as it grows past other heaps, so that it need never be sorted back in. They
     * then also hold moves of the heaps that it has passed. That is sound only if no further move can follow those.
     */
    final boolean handsUp;

    final int lowestFloor;
    final int topFloor;

    Layout(Rules rules, Shape shape, double rarity) {
        this.shape = shape;
        maxTake = shape.maxTake(rules);
        maxHeaps = shape.maxHeaps(rules);
        inner = shape.levels() - 2;
        isDense = RowSweep.isDense(rarity);
        handsUp = maxHeaps <= 2 && Math.min(maxTake, shape.limit(inner) - maxTake) <= MOST_TAILS_HANDED_UP;
        listsLost = !handsUp && rarity > RARITY_WORTH_A_LIST;
        int factor = Math.pow(maxTake, maxHeaps) >= MOVES_OF_A_SPARSE_TABLE ? SPARSE_FACTOR : 1;
        int listed = SmallestHeaps.mostLevels(shape, maxTake, maxHeaps, (double) shape.boards() / BOARDS_FOR_EACH_MOVE);
        lowestFloor = Math.min(listed, floorFor(SHORT_CELL * factor));
        topFloor = handsUp ? Math.max(lowestFloor, floorFor(LONG_CELL)) : inner - 1;
    }

    /** Returns the lowest level whose blocks have so many rows on average, leaving at least one inner heap above it. */
    private int floorFor(int rows) {
        int floor = 1;
        while (floor < inner - 1
                && shape.blockSize(inner) / shape.between(floor, inner).boards() < rows) {
            floor++;
        }
        return floor;
    }

    int rowsOf(int chunk) {
        return (int) shape.starts(inner - 1)[chunk + 1];
    }

    int ceiling(int floor) {
        return floor == topFloor ? inner : floor + 1;
    }

    /** Returns the plane of the boards that are known to be won at a level. */
    int most(int level) {
        return Changes.most(shape, level, maxHeaps);
    }

    /** The top level has plane 0 even if no window needs it, since the table takes the lost boards from there. */
    int firstRead(int level) {
        return Math.max(listsLost ? 1 : 0, level == inner ? 0 : Changes.fewest(level, maxHeaps));
    }

    int lastRead(int level) {
        return Math.min(most(level), maxHeaps - 1);
    }

    /** Returns the shape of the heaps from above some level to under a tier's highest, those of the tier one size wider. */
    Shape widened(int floor, int above) {
        return Shape.of(IntStream.range(above + 1, ceiling(floor)).map(at -> shape.limit(at) + (at > floor ? 1 : 0)));
    }

    /** For a tier of one heap. A tail is last read n sizes after its own, unless it is handed up. */
    int rowsOfSlot(int floor, int place) {
        int lastUse = place == 0 || handsUp ? shape.limit(floor + 1) + 1 : shape.limit(floor + 1) - maxTake + place;
        return (int) shape.starts(floor)[Math.max(0, lastUse)];
    }

    /** Returns the memory of one thread's tiers. */
    double bytes() {
        double words = 0;
        for (int floor = lowestFloor; floor <= topFloor; floor++) {
            int heaps = ceiling(floor) - floor;
            // The headers of a window and of its slots.
            double windows = (double) widened(floor, floor).boards() * (maxTake + 8) * 3;
            // A place has a tail only if some size lies a whole group under its place in the last group.
            for (int place = 0; place < maxTake; place = Math.max(place + 1, 2 * maxTake - shape.limit(inner))) {
                windows += (double)
                        (heaps == 1
                                ? rowsOfSlot(floor, place)
                                : widened(floor, 0).boards());
            }
            words += windows * (lastRead(floor + 1) - firstRead(floor + 1) + 1);
            words += (double) shape.blockSize(floor) * (heaps + 1) * (most(floor) - firstRead(floor) + 1);
        }
        return words * Long.BYTES + SmallestHeaps.bytes(shape, lowestFloor, maxTake, maxHeaps) + Insertion.MOST_BYTES;
    }
}
