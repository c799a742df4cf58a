package org.nimscope.theorem;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;

/** In normal play with one more live heap than a move can touch, a board is lost when their residues are equal. */
public final class EqualResidues implements Theorem {
    @Override
    public boolean applies(Rules rules, Board board) {
        return !rules.misere() && board.liveHeaps() == rules.maxHeaps() + 1;
    }

    @Override
    public boolean isLost(Rules rules, Board board) {
        long residue = rules.residue(board.largest());
        return live(board).allMatch(heap -> rules.residue(heap) == residue);
    }

    @Override
    public Move winningMove(Rules rules, Board board) {
        return EachHeap.downTo(
                rules, board, live(board).map(rules::residue).min().orElseThrow());
    }

    /** One heap stays as it is, and the others come down to its residue, if none of them is smaller than that. */
    @Override
    public MoveSearch winningMoves(Rules rules, Board board) {
        long smallest = live(board).min().orElseThrow();
        return (stop, wantsMore) -> live(board)
                .sorted()
                .map(rules::residue)
                .filter(residue -> residue <= smallest)
                .distinct()
                .allMatch(residue -> wantsMore.test(EachHeap.downTo(rules, board, residue)));
    }

    /** Empties all but max heaps + 1 heaps, and brings those to one residue. */
    @Override
    public @Nullable Move moveInto(Rules rules, Board board, BooleanSupplier stop) {
        int mustKeep = board.liveHeaps() - rules.maxHeaps();
        int toEmpty = mustKeep - 1;
        if (rules.misere() || toEmpty < 1 || toEmpty > rules.maxHeaps()) {
            return null;
        }
        Map<Long, Integer> counts = new LinkedHashMap<>();
        live(board).forEach(heap -> counts.merge(rules.residue(heap), 1, Math::addExact));
        for (Map.Entry<Long, Integer> count : counts.entrySet()) {
            if (count.getKey() > 0 && count.getValue() >= mustKeep) {
                Move move = toResidue(rules, board, count.getKey(), toEmpty);
                if (move != null || stop.getAsBoolean()) {
                    return move;
                }
            }
        }
        return null;
    }

    private static @Nullable Move toResidue(Rules rules, Board board, long residue, int toEmpty) {
        long[] take = new long[board.size()];
        // Heaps below the residue must go. Then those that would change anyway, and last those that need not.
        for (int pass = 0; pass < 3; pass++) {
            for (int i = 0; i < take.length; i++) {
                long heap = board.heap(i);
                boolean due = pass == 0 ? heap < residue : toEmpty > 0 && (heap == residue) == (pass == 2);
                if (due && heap > 0 && heap <= rules.maxTake() && take[i] == 0) {
                    take[i] = heap;
                    toEmpty--;
                }
            }
        }
        for (int i = 0; i < take.length; i++) {
            if (take[i] == 0 && board.heap(i) > 0) {
                take[i] = rules.residue(board.heap(i) - residue);
            }
        }
        Move move = Move.of(take);
        return toEmpty == 0 && rules.objection(board, move).isEmpty() ? move : null;
    }

    private static LongStream live(Board board) {
        return Arrays.stream(board.heaps()).filter(heap -> heap > 0);
    }
}
