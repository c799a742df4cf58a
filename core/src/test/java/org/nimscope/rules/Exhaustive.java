package org.nimscope.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Plain search over every move: the judge of every fast path. */
public final class Exhaustive {
    private final Rules rules;
    private final Map<Board, Boolean> lost = new HashMap<>();

    public Exhaustive(Rules rules) {
        this.rules = rules;
    }

    public boolean isLost(Board board) {
        long[] sorted = board.heaps();
        Arrays.sort(sorted);
        Board key = Board.of(sorted);
        Boolean known = lost.get(key);
        if (known == null) {
            known = key.isEmpty()
                    ? !rules.misere()
                    : moves(key).stream().noneMatch(move -> isLost(rules.apply(key, move)));
            lost.put(key, known);
        }
        return known;
    }

    public List<Move> winningMoves(Board board) {
        return moves(board).stream()
                .filter(move -> isLost(rules.apply(board, move)))
                .toList();
    }

    public List<Move> moves(Board board) {
        List<Move> moves = new ArrayList<>();
        collect(board, new long[board.size()], 0, 0, moves);
        return moves;
    }

    private void collect(Board board, long[] take, int heap, int touched, List<Move> moves) {
        if (heap == take.length) {
            if (touched > 0) {
                moves.add(Move.of(take));
            }
            return;
        }
        long most = touched == rules.maxHeaps() ? 0 : Math.min(rules.maxTake(), board.heap(heap));
        for (take[heap] = 0; take[heap] <= most; take[heap]++) {
            collect(board, take, heap + 1, touched + Long.signum(take[heap]), moves);
        }
    }
}
