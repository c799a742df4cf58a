package org.nimscope.theorem;

import java.math.BigInteger;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;

/**
 * All that one theorem says. Each method but {@link #applies} and {@link #moveInto} is asked only about a board that it
 * applies to, and takes time linear in the heaps unless it is given a way to stop. docs/theory.md has the proofs.
 */
public interface Theorem {
    boolean applies(Rules rules, Board board);

    /** The theorem's statement. Keep it apart from {@link #winningMove}, so that each is a check on the other. */
    boolean isLost(Rules rules, Board board);

    /** Returns a winning move of a won board that is not empty. */
    Move winningMove(Rules rules, Board board);

    /** Returns the search for all of a won board's winning moves, or null if this theorem cannot tell them all. */
    default @Nullable MoveSearch winningMoves(Rules rules, Board board) {
        return null;
    }

    /** Counts a won board's winning moves without listing them, or returns null. */
    default @Nullable BigInteger countWinningMoves(Rules rules, Board board, BooleanSupplier stop) {
        return null;
    }

    /** Proposes a move from a board that no theorem applies to, onto one that this proves lost; or returns null. */
    default @Nullable Move moveInto(Rules rules, Board board, BooleanSupplier stop) {
        return null;
    }

    /** Returns the Grundy value in normal play, or null. */
    default @Nullable BigInteger grundy(Rules rules, Board board) {
        return null;
    }

    /** Returns the remoteness, or null. */
    default @Nullable BigInteger remoteness(Rules rules, Board board, BooleanSupplier stop) {
        return null;
    }
}
