package org.nimscope.solver;

import java.math.BigInteger;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.HeapSum;
import org.nimscope.rules.Move;
import org.nimscope.rules.Ruleset;
import org.nimscope.search.BoardFormula;
import org.nimscope.search.SearchSize;
import org.nimscope.supply.Deadline;
import org.nimscope.supply.Supply;
import org.nimscope.theorem.MoveSearch;

/**
 * What settles one board of a game other than Nim, and every board that it can move to. Any method may throw a {@link
 * Setback}. Closing gives back what it has borrowed.
 */
interface Evidence extends AutoCloseable {
    Proof proof();

    boolean isLost(Board board);

    /** Returns what is known of a board with no more work. */
    default Outcome known(Board board) {
        return isLost(board) ? Outcome.LOSS : Outcome.WIN;
    }

    /** Returns a winning move on a won board that has a move, or null if it is at fault. */
    default @Nullable Move winningMove(Board board) {
        return winningMoves(board).first(() -> false);
    }

    MoveSearch winningMoves(Board board);

    /** Returns how many moves win, or null if it was stopped. */
    default @Nullable BigInteger countWinningMoves(Board board, BooleanSupplier stop) {
        return winningMoves(board).count(stop, move -> BigInteger.ONE);
    }

    /** Returns a board's Grundy value in normal play, if that takes no search of its own. */
    default OptionalLong grundy(Board board) {
        return OptionalLong.empty();
    }

    @Override
    default void close() {}

    static Evidence of(Ruleset rules, Supply supply, Deadline deadline) {
        if (SearchSize.isNeeded(rules)) {
            return new BySearch(rules, supply, deadline);
        }
        return rules instanceof HeapSum sum
                ? new ByHeapValues(sum, supply, deadline)
                : new ByFormula((BoardFormula) rules);
    }

    record ByFormula(BoardFormula formula) implements Evidence {
        @Override
        public Proof proof() {
            return Proof.FORMULA;
        }

        @Override
        public boolean isLost(Board board) {
            return formula.isLost(board);
        }

        @Override
        public MoveSearch winningMoves(Board board) {
            return (stop, wantsMore) -> formula.winningMoves(board).allMatch(wantsMore);
        }

        @Override
        public OptionalLong grundy(Board board) {
            return formula.grundy(board);
        }
    }
}
