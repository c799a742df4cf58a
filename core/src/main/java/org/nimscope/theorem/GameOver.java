package org.nimscope.theorem;

import java.math.BigInteger;
import java.util.function.BooleanSupplier;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;

/** On the empty board the other player has taken the last piece. */
public final class GameOver implements Theorem {
    @Override
    public boolean applies(Rules rules, Board board) {
        return board.isEmpty();
    }

    @Override
    public boolean isLost(Rules rules, Board board) {
        return !rules.misere();
    }

    @Override
    public Move winningMove(Rules rules, Board board) {
        throw new IllegalArgumentException("the empty board has no move");
    }

    @Override
    public BigInteger grundy(Rules rules, Board board) {
        return BigInteger.ZERO;
    }

    @Override
    public BigInteger remoteness(Rules rules, Board board, BooleanSupplier stop) {
        return BigInteger.ZERO;
    }
}
