package org.nimscope.theorem;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;

/**
 * In misère play with no more live heaps than a move can touch, a lone heap is lost when its residue is 1, and two or
 * more are lost when every residue is 0.
 */
public final class FewHeaps implements Theorem {
    @Override
    public boolean applies(Rules rules, Board board) {
        return rules.misere() && board.liveHeaps() <= rules.maxHeaps();
    }

    @Override
    public boolean isLost(Rules rules, Board board) {
        return board.liveHeaps() <= 1
                ? rules.residue(board.largest()) == 1
                : EachHeap.count(board, heap -> rules.residue(heap) > 0) == 0;
    }

    /** If two heaps will outlast the move, it clears every residue. If not, it leaves the largest heap alone. */
    @Override
    public Move winningMove(Rules rules, Board board) {
        if (outlasting(rules, board) > 1) {
            return EachHeap.downTo(rules, board, 0);
        }
        long[] take = board.heaps();
        int largest = Arrays.stream(take).boxed().toList().indexOf(board.largest());
        take[largest] = rules.residue(take[largest] - 1);
        return Move.of(take);
    }

    /** A heap that outlasts any move leaves the winner no choice. */
    @Override
    public @Nullable MoveSearch winningMoves(Rules rules, Board board) {
        return outlasting(rules, board) == 0 ? null : (stop, wantsMore) -> wantsMore.test(winningMove(rules, board));
    }

    @Override
    public @Nullable Move moveInto(Rules rules, Board board, BooleanSupplier stop) {
        return rules.misere() ? winningMove(rules, board) : null;
    }

    /** The winner leaves one piece more than whole rounds, and the loser takes that piece last. */
    @Override
    public @Nullable BigInteger remoteness(Rules rules, Board board, BooleanSupplier stop) {
        return board.liveHeaps() != 1
                ? null
                : BigInteger.valueOf(2 * EachHeap.rounds(rules, board.largest() - 1) + (isLost(rules, board) ? 1 : 2));
    }

    private static int outlasting(Rules rules, Board board) {
        return EachHeap.count(board, heap -> heap > rules.maxTake());
    }
}
