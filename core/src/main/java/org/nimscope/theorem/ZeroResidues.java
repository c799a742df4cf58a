package org.nimscope.theorem;

import java.math.BigInteger;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;

/** In normal play with no more residues above 0 than a move can touch, a board is lost when all are 0. */
public final class ZeroResidues implements Theorem {
    @Override
    public boolean applies(Rules rules, Board board) {
        return !rules.misere() && uneven(rules, board) <= rules.maxHeaps();
    }

    @Override
    public boolean isLost(Rules rules, Board board) {
        return uneven(rules, board) == 0;
    }

    @Override
    public Move winningMove(Rules rules, Board board) {
        return EachHeap.downTo(rules, board, 0);
    }

    /** With few enough heaps the theorem covers every board from here on, and one move alone clears the residues. */
    @Override
    public @Nullable MoveSearch winningMoves(Rules rules, Board board) {
        return board.liveHeaps() > rules.maxHeaps()
                ? null
                : (stop, wantsMore) -> wantsMore.test(winningMove(rules, board));
    }

    /** The winner clears the residues; then each single piece that the loser takes is answered by the max take. */
    @Override
    public @Nullable BigInteger remoteness(Rules rules, Board board, BooleanSupplier stop) {
        if (board.liveHeaps() > rules.maxHeaps()) {
            return null;
        }
        BigInteger rounds = EachHeap.sum(board, heap -> EachHeap.rounds(rules, heap));
        return rounds.shiftLeft(1).add(isLost(rules, board) ? BigInteger.ZERO : BigInteger.ONE);
    }

    private static int uneven(Rules rules, Board board) {
        return EachHeap.count(board, heap -> rules.residue(heap) > 0);
    }
}
