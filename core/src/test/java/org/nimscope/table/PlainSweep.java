package org.nimscope.table;

import java.util.BitSet;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;

/**
 * The sweep's recurrence as docs/theory.md states it, with a byte of cost for every board and level. It
 * is the judge of the tuned sweep and a baseline of the benchmarks.
 */
public final class PlainSweep {
    private final Rules rules;
    private final Shape shape;
    private final int heaps;
    private final byte[][] costs;
    private final BitSet lost = new BitSet();
    private final int never;

    public PlainSweep(Rules rules, Board limits) {
        this.rules = rules;
        shape = Shape.under(limits.heaps(), Long.MAX_VALUE).orElseThrow();
        heaps = shape.levels();
        never = Math.min(rules.maxHeaps(), heaps) + 1;
        costs = new byte[heaps + 1][Math.toIntExact(shape.boards())];
        visit(new int[heaps + 1], heaps, shape.topLimit());
    }

    public long lost() {
        return lost.cardinality();
    }

    public boolean isLost(long[] sorted) {
        int[] board = new int[heaps + 1];
        for (int i = 1; i <= sorted.length; i++) {
            board[heaps + 1 - i] = (int) sorted[sorted.length - i];
        }
        return lost.get(rank(board));
    }

    private void visit(int[] board, int level, int ceiling) {
        if (level == 0) {
            decide(board);
            return;
        }
        for (board[level] = 0; board[level] <= Math.min(ceiling, shape.limit(level)); board[level]++) {
            visit(board, level - 1, board[level]);
        }
    }

    private void decide(int[] board) {
        int rank = rank(board);
        int cost = never;
        int[] lowered = new int[heaps + 1];
        for (int d = heaps; d >= 1; d--) {
            costs[d][rank] = (byte) cost;
            if (board[d] == board[d - 1]) {
                continue;
            }
            System.arraycopy(board, 0, lowered, 0, board.length);
            int at = d;
            for (int size = board[d] - 1; size >= Math.max(0, board[d] - rules.maxTake()); size--) {
                for (; lowered[at - 1] > size; at--) {
                    lowered[at] = lowered[at - 1];
                }
                lowered[at] = size;
                cost = Math.min(cost, 1 + costs[d][rank(lowered)]);
            }
        }
        if (cost == never && !(rank == 0 && rules.misere())) {
            lost.set(rank);
            for (byte[] level : costs) {
                level[rank] = 0;
            }
        }
    }

    private int rank(int[] board) {
        long rank = 0;
        for (int d = 1; d <= heaps; d++) {
            rank += shape.starts(d)[board[d]];
        }
        return (int) rank;
    }
}
