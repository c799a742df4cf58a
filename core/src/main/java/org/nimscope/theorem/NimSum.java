package org.nimscope.theorem;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;

/** Bouton's theorem, on residues: with one heap a move, a board is lost when they xor to 0. */
public final class NimSum implements Theorem {
    /** Returns the xor of the residues. */
    public static long of(Rules rules, Board board) {
        long sum = 0;
        for (int i = 0; i < board.size(); i++) {
            sum ^= rules.residue(board.heap(i));
        }
        return sum;
    }

    @Override
    public boolean applies(Rules rules, Board board) {
        return rules.maxHeaps() == 1;
    }

    @Override
    public boolean isLost(Rules rules, Board board) {
        return of(rules, board) == (rules.misere() && residuesAboveOne(rules, board) == 0 ? 1 : 0);
    }

    /** It lowers a residue if it can, as the binary method teaches. Only a misère ending has to raise one. */
    @Override
    public Move winningMove(Rules rules, Board board) {
        long[] takes = winningTakes(rules, board);
        int chosen = -1;
        for (int heap = 0; heap < takes.length; heap++) {
            if (takes[heap] > 0 && takes[heap] <= rules.residue(board.heap(heap))) {
                return Move.single(board, heap, takes[heap]);
            }
            chosen = chosen < 0 && takes[heap] > 0 ? heap : chosen;
        }
        return Move.single(board, chosen, takes[chosen]);
    }

    @Override
    public MoveSearch winningMoves(Rules rules, Board board) {
        long[] takes = winningTakes(rules, board);
        return (stop, wantsMore) -> IntStream.range(0, takes.length)
                .allMatch(heap -> takes[heap] == 0 || wantsMore.test(Move.single(board, heap, takes[heap])));
    }

    @Override
    public BigInteger countWinningMoves(Rules rules, Board board, BooleanSupplier stop) {
        return BigInteger.valueOf(Arrays.stream(winningTakes(rules, board))
                .filter(take -> take > 0)
                .count());
    }

    @Override
    public BigInteger grundy(Rules rules, Board board) {
        return BigInteger.valueOf(of(rules, board));
    }

    /** For each heap, the one amount that leaves a lost board; 0 if none does. */
    static long[] winningTakes(Rules rules, Board board) {
        long sum = of(rules, board);
        int aboveOne = rules.misere() ? residuesAboveOne(rules, board) : 0;
        long[] takes = new long[board.size()];
        for (int heap = 0; heap < takes.length; heap++) {
            long residue = rules.residue(board.heap(heap));
            boolean othersAreSingles = aboveOne == (residue > 1 ? 1 : 0);
            long wanted = sum ^ residue ^ (rules.misere() && othersAreSingles ? 1 : 0);
            if (wanted <= residue) {
                takes[heap] = residue - wanted;
            } else if (wanted <= rules.maxTake() && board.heap(heap) > residue) {
                takes[heap] = residue + rules.maxTake() + 1 - wanted;
            }
        }
        return takes;
    }

    private static int residuesAboveOne(Rules rules, Board board) {
        return EachHeap.count(board, heap -> rules.residue(heap) > 1);
    }
}
