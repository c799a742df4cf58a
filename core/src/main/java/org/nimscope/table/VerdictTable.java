package org.nimscope.table;

import java.util.NoSuchElementException;
import java.util.PrimitiveIterator;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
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
     * Offers the moves from a board onto the table's lost boards until one is declined. The board itself
     * need not be covered. This recurses once for each heap.
     *
     * @param stop polled now and then; the search ends when it is true
     * @return whether every such move was offered
     */
    default boolean movesToLost(Board board, BooleanSupplier stop, Predicate<Move> wantsMore) {
        return new LostScan(this, board, stop, wantsMore).run();
    }

    /** Returns the first lost rank of the whole table in {@code [from, to)}, or {@code to}. */
    default long nextLost(long from, long to) {
        for (int top = shape().sliceOf(from); from < to; from = shape().sliceStart(++top)) {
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
    default PrimitiveIterator.OfLong lostRanks() {
        return new PrimitiveIterator.OfLong() {
            private int top;
            private long rank;
            private boolean found;

            @Override
            public boolean hasNext() {
                while (!found && top <= shape().topLimit()) {
                    rank = nextLost(top, rank, shape().sliceSize(top));
                    found = rank < shape().sliceSize(top);
                    if (!found) {
                        top++;
                        rank = 0;
                    }
                }
                return found;
            }

            @Override
            public long nextLong() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                found = false;
                return shape().sliceStart(top) + rank++;
            }
        };
    }
}
