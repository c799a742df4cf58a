package org.nimscope.rules;

import static org.nimscope.words.Words.listed;
import static org.nimscope.words.Words.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How many pieces to take from each heap, in the board's order. {@link Rules} say whether it is legal. */
public final class Move {
    private final long[] take;

    private Move(long[] take) {
        this.take = take;
    }

    /**
     * Returns the move that takes these amounts, one for each heap of the board.
     *
     * @throws BadInputException if an amount is negative
     */
    public static Move of(long... take) {
        long[] copy = take.clone();
        for (long amount : copy) {
            if (amount < 0) {
                throw new BadInputException(say("a move cannot take {amount} pieces; take 1 or more", amount));
            }
        }
        return new Move(copy);
    }

    /** Returns the move that takes from one heap of a board, counting heaps from 0. */
    public static Move single(Board board, int heap, long amount) {
        long[] take = new long[board.size()];
        take[heap] = amount;
        return amount < 0 ? of(take) : new Move(take);
    }

    /** Returns the number of heaps on the board that this move is for. */
    public int size() {
        return take.length;
    }

    /** Returns the pieces taken from one heap, counting heaps from 0. */
    public long from(int heap) {
        return take[heap];
    }

    /** Returns a copy of the amounts. */
    public long[] take() {
        return take.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Move move && Arrays.equals(take, move.take);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(take);
    }

    /** Returns the move in words, as in {@code 3 from A and 2 from C}. */
    @Override
    public String toString() {
        List<String> parts = new ArrayList<>();
        for (int i = 0; i < take.length; i++) {
            if (take[i] > 0) {
                parts.add(say("{amount} from {heap}", take[i], Board.nameOf(i)));
            }
        }
        return parts.isEmpty() ? say("nothing") : listed(parts);
    }
}
