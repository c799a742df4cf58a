package org.nimscope.table;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;

/** Which boards of a shape are lost under some rules: one bit a board, in memory or in a file. */
public abstract class Table {
    private final Rules rules;
    private final Shape shape;

    Table(Rules rules, Shape shape) {
        this.rules = rules;
        this.shape = shape;
    }

    public final Rules rules() {
        return rules;
    }

    public final Shape shape() {
        return shape;
    }

    /** Returns how many of the decided boards are lost. */
    public abstract long lost();

    /** Every board whose largest heap is below this is decided. */
    abstract int slices();

    /** The first lost rank in {@code [from, to)} among the boards whose largest heap is {@code top}, or {@code to}. */
    abstract long nextLost(int top, long from, long to);

    /** Returns whether a board, given as its {@link Shape#live} heaps, is decided. */
    public final boolean covers(long[] live) {
        return shape.covers(live) && top(live) < slices();
    }

    /** Returns whether a covered board, given as its {@link Shape#live} heaps, is lost. */
    public final boolean isLost(long[] live) {
        long rank = shape.rankInSlice(live);
        return nextLost(top(live), rank, rank + 1) == rank;
    }

    /** Passes on every decided lost board in rank order, as {@code heaps} heaps in an array that is then reused. */
    public final void forEachLost(int heaps, Consumer<long[]> action) {
        long[] board = new long[heaps];
        for (int top = 0, slices = slices(); top < slices; top++) {
            long end = shape.sliceSize(top);
            for (long rank = nextLost(top, 0, end); rank < end; rank = nextLost(top, rank + 1, end)) {
                shape.unrank(shape.levels(), shape.starts(shape.levels())[top] + rank, board);
                action.accept(board);
            }
        }
    }

    /**
     * Offers the moves from a board onto the table's lost boards until one is declined. The board itself
     * need not be covered.
     *
     * @param stop polled now and then; the search ends when it is true
     * @return whether every such move was offered
     */
    public final boolean movesToLost(Board board, BooleanSupplier stop, Predicate<Move> wantsMore) {
        return DeepStack.call(
                Math.max(shape.levels(), board.liveHeaps()), new LostScan(this, board, stop, wantsMore)::run);
    }

    private static int top(long[] live) {
        return live.length == 0 ? 0 : (int) live[live.length - 1];
    }
}
