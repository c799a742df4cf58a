package org.nimscope.table;

import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;

/** Which boards of a shape are lost. */
public interface VerdictTable extends Table {
    /** Returns how many of the decided boards are lost. */
    long lost();

    /** Returns the first lost rank in {@code [from, to)} among the boards whose largest heap is {@code top}, or {@code to}. */
    long nextLost(int top, long from, long to);

    /** Returns the largest heap that a decided board may have. */
    default int largestHeap() {
        return shape().topLimit();
    }

    /** Reads all of a stored table now, so that any {@link TableStore.Damaged damage} shows before it is used. */
    default void checkWhole() {}

    /** Returns whether a covered board is lost. */
    default boolean isLost(long[] live) {
        long rank = shape().rankInSlice(live);
        return nextLost((int) Shape.heapFromTop(live, 0), rank, rank + 1) == rank;
    }

    @Override
    default int valueOf(long[] live) {
        return isLost(live) ? 0 : 1;
    }

    /**
     * Offers the moves from a board onto the table's lost boards until one is declined. Of moves that differ only in
     * which of some equal heaps they take from, it offers one. The board itself need not be covered. This recurses once
     * for each heap.
     *
     * @param stop polled now and then; the search ends when it is true
     * @return whether every such move was offered
     */
    default boolean movesToLost(Board board, BooleanSupplier stop, Predicate<Move> wantsMore) {
        return new LostScan(this, board, stop, wantsMore).run();
    }

    /** Returns the first lost rank of the whole table in {@code [from, to)}, or {@code to}. */
    default long nextLost(long from, long to) {
        for (int top = shape().heapAt(shape().levels(), from); from < to; from = shape().sliceStart(++top)) {
            long start = shape().sliceStart(top);
            long end = Math.min(to - start, shape().sliceSize(top));
            long found = nextLost(top, from - start, end);
            if (found < end) {
                return start + found;
            }
        }
        return to;
    }

    /** Returns the ranks of the lost boards of a finished table, in order. */
    default LongStream lostRanks() {
        long boards = shape().boards();
        return LongStream.iterate(nextLost(0, boards), rank -> rank < boards, rank -> nextLost(rank + 1, boards));
    }
}
