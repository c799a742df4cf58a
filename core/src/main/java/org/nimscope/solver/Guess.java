package org.nimscope.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;

/** The move to play on a board that nothing proves. */
final class Guess {
    /** Swaps and small moves are tried among this many heaps only. */
    private static final int HEAPS_TRIED = 26;

    private static final int SMALL_TAKES = 3;

    private Guess() {}

    /** Returns the most promising move that does not hand over a proved win, as far as time allows checking. */
    static Move choose(Rules rules, Board board, Predicate<Board> provedWon, BooleanSupplier stop) {
        int[] heaps = IntStream.range(0, board.size())
                .filter(i -> board.heap(i) > 0)
                .limit(HEAPS_TRIED)
                .toArray();
        List<Supplier<Optional<Move>>> candidates = new ArrayList<>();
        candidates.add(() -> ResidueRule.move(rules, board));
        for (int first : heaps) {
            for (int second : heaps) {
                candidates.add(() -> passingSwap(rules, board, first, second));
            }
        }
        for (long amount = 1; amount <= Math.min(SMALL_TAKES, rules.maxTake()); amount++) {
            for (int heap : heaps) {
                long taken = Math.min(amount, board.heap(heap));
                candidates.add(() -> Optional.of(Move.single(board, heap, taken)));
            }
        }
        for (Supplier<Optional<Move>> candidate : candidates) {
            Optional<Move> move = candidate.get();
            if (move.isPresent() && !provedWon.test(rules.apply(board, move.get()))) {
                return move.get();
            }
            if (stop.getAsBoolean()) {
                break;
            }
        }
        return ResidueRule.move(rules, board).orElseGet(() -> smallMove(board));
    }

    /** Takes one piece from the largest heap, which leaves the opponent the most room to go wrong. */
    static Move smallMove(Board board) {
        int largest = 0;
        for (int i = 1; i < board.size(); i++) {
            largest = board.heap(i) > board.heap(largest) ? i : largest;
        }
        return Move.single(board, largest, 1);
    }

    /**
     * Takes the first heap down past a multiple of max take + 1, to the second's higher residue, and lowers
     * the second to the first's. A board that passed Moore's test on its residues still does.
     */
    private static Optional<Move> passingSwap(Rules rules, Board board, int first, int second) {
        long gap = rules.residue(board.heap(second)) - rules.residue(board.heap(first));
        if (gap <= 0
                || board.heap(first) <= rules.maxTake()
                || ResidueRule.move(rules, board).isPresent()) {
            return Optional.empty();
        }
        long[] take = new long[board.size()];
        take[first] = rules.maxTake() + 1 - gap;
        take[second] = gap;
        return Optional.of(Move.of(take));
    }
}
