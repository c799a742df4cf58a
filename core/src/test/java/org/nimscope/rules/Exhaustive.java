package org.nimscope.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** Plain search over every move: the judge of every fast path. */
public final class Exhaustive {
    private final Rules rules;
    private final Map<Board, Boolean> lost = new HashMap<>();
    private final Map<Board, Integer> grundy = new HashMap<>();
    private final Map<Board, Integer> remoteness = new HashMap<>();

    public Exhaustive(Rules rules) {
        this.rules = rules;
    }

    public boolean isLost(Board board) {
        return remembered(
                lost,
                board,
                key -> key.isEmpty()
                        ? !rules.misere()
                        : moves(key).stream().noneMatch(move -> isLost(rules.apply(key, move))));
    }

    public int grundy(Board board) {
        return remembered(grundy, board, key -> {
            Set<Integer> reached = new HashSet<>();
            moves(key).forEach(move -> reached.add(grundy(rules.apply(key, move))));
            int least = 0;
            while (reached.contains(least)) {
                least++;
            }
            return least;
        });
    }

    public int remoteness(Board board) {
        return remembered(remoteness, board, key -> {
            ToIntFunction<Move> after = move -> 1 + remoteness(rules.apply(key, move));
            return (isLost(key)
                            ? moves(key).stream().mapToInt(after).max()
                            : winningMoves(key).stream().mapToInt(after).min())
                    .orElse(0);
        });
    }

    private static <T> T remembered(Map<Board, T> known, Board board, Function<Board, T> search) {
        long[] sorted = board.heaps();
        Arrays.sort(sorted);
        Board key = Board.of(sorted);
        T value = known.get(key);
        if (value == null) {
            value = search.apply(key);
            known.put(key, value);
        }
        return value;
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
