package org.nimscope.theorem;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;

/** Counts, sums and moves that treat each heap of a board alike. */
final class EachHeap {
    private EachHeap() {}

    static int count(Board board, LongPredicate counts) {
        int count = 0;
        for (int i = 0; i < board.size(); i++) {
            count += counts.test(board.heap(i)) ? 1 : 0;
        }
        return count;
    }

    static BigInteger sum(Board board, LongUnaryOperator term) {
        return Arrays.stream(board.heaps())
                .map(term)
                .mapToObj(BigInteger::valueOf)
                .reduce(BigInteger.ZERO, BigInteger::add);
    }

    /** Returns the move that takes each live heap down to a residue, which none of them may be under. */
    static Move downTo(Rules rules, Board board, long residue) {
        long[] take = new long[board.size()];
        Arrays.setAll(take, i -> board.heap(i) > 0 ? rules.residue(board.heap(i) - residue) : 0);
        return Move.of(take);
    }

    /** Returns how many rounds of max take + 1 pieces a heap holds. */
    static long rounds(Rules rules, long heap) {
        return heap <= rules.maxTake() ? 0 : heap / (rules.maxTake() + 1);
    }
}
