package org.nimscope.theorem;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;

/**
 * Gurvich and Ho's results for a max take of 1 in normal play, where a few numbers of heaps are lost by their parities
 * alone. docs/theory.md has the proofs.
 */
public final class Parity implements Theorem {
    /** The lost patterns of five heaps with max heaps 2, and of six with 3: even or odd, smallest heap first. */
    private static final Set<String> LOST_PATTERNS =
            Set.of("eeeee", "eeooo", "ooeeo", "ooooe", "eeeeee", "eeoooo", "ooeeoo", "ooooee");

    @Override
    public boolean applies(Rules rules, Board board) {
        return covers(rules, board.liveHeaps());
    }

    @Override
    public boolean isLost(Rules rules, Board board) {
        if (board.liveHeaps() != rules.maxHeaps() + 2) {
            return isLostPattern(board.heaps(), heapsOfPatterns(rules));
        }
        int even = EachHeap.count(board, heap -> heap > 0 && heap % 2 == 0);
        return even == board.liveHeaps() || (even == 1 && board.heap(smallestLive(board.heaps())) % 2 == 0);
    }

    @Override
    public Move winningMove(Rules rules, Board board) {
        return requireNonNull(winningMoves(rules, board).first(() -> false));
    }

    private static boolean covers(Rules rules, int liveHeaps) {
        return rules.maxTake() == 1
                && !rules.misere()
                && rules.maxHeaps() > 1
                && (liveHeaps == rules.maxHeaps() + 2 || liveHeaps == heapsOfPatterns(rules));
    }

    /** The number of heaps that the listed patterns have under some rules, or -1 if none are listed. */
    private static int heapsOfPatterns(Rules rules) {
        return rules.maxHeaps() == 2 || rules.maxHeaps() == 3 ? rules.maxHeaps() + 3 : -1;
    }

    @Override
    public MoveSearch winningMoves(Rules rules, Board board) {
        return board.liveHeaps() == rules.maxHeaps() + 2
                ? (stop, wantsMore) -> offerWithTwoSpare(rules, board, wantsMore)
                : (stop, wantsMore) -> offerOntoPatterns(rules, board, wantsMore);
    }

    /** Empties enough single pieces to reach a covered board, and a lost one. */
    @Override
    public @Nullable Move moveInto(Rules rules, Board board, BooleanSupplier stop) {
        int live = board.liveHeaps();
        if (!covers(rules, rules.maxHeaps() + 2) || live > 2L * rules.maxHeaps() + 3) {
            return null;
        }
        if (heapsOfPatterns(rules) > 0) {
            MoveSearch search = (unused, wantsMore) -> offerOntoPatterns(rules, board, wantsMore);
            return search.first(stop);
        }
        // Beside an even smallest heap no single piece can stay.
        long[] rest =
                Arrays.stream(board.heaps()).map(heap -> heap == 1 ? 0 : heap).toArray();
        int smallest = smallestLive(rest);
        if (smallest < 0 || !covers(rules, Board.of(rest).liveHeaps())) {
            return null;
        }
        long[] take = toOneEven(rest, smallest);
        Arrays.setAll(take, i -> board.heap(i) == 1 ? 1 : take[i]);
        return rules.objection(board, Move.of(take)).isEmpty() ? Move.of(take) : null;
    }

    /** With two more heaps than a move can touch, a board is lost when all are even, or only the smallest is. */
    private static boolean offerWithTwoSpare(Rules rules, Board board, Predicate<Move> wantsMore) {
        long[] heaps = board.heaps();
        long[] toAllEven = Arrays.stream(heaps).map(heap -> heap % 2).toArray();
        long odd = Arrays.stream(toAllEven).sum();
        if (odd >= 1 && odd <= rules.maxHeaps() && !wantsMore.test(Move.of(toAllEven))) {
            return false;
        }
        long least = heaps[smallestLive(heaps)];
        int[] smallest =
                IntStream.range(0, heaps.length).filter(i -> heaps[i] == least).toArray();
        long touched = rules.maxHeaps() + 2 - odd + (least % 2 == 1 ? 1 : -1);
        // Of two smallest even heaps, the one made odd would end below the one left even.
        boolean endsSmallest = least % 2 == 1 || smallest.length == 1;
        return touched < 1
                || touched > rules.maxHeaps()
                || !endsSmallest
                || Arrays.stream(smallest).allMatch(heap -> wantsMore.test(Move.of(toOneEven(heaps, heap))));
    }

    /** The takes that leave one heap even and every other live heap odd. */
    private static long[] toOneEven(long[] heaps, int even) {
        long[] take = new long[heaps.length];
        Arrays.setAll(take, i -> heaps[i] == 0 ? 0 : i == even ? heaps[i] % 2 : 1 - heaps[i] % 2);
        return take;
    }

    private static int smallestLive(long[] heaps) {
        int smallest = -1;
        for (int i = 0; i < heaps.length; i++) {
            if (heaps[i] > 0 && (smallest < 0 || heaps[i] < heaps[smallest])) {
                smallest = i;
            }
        }
        return smallest;
    }

    /** Tries every choice of heaps, of which there are at most 2^9. */
    private static boolean offerOntoPatterns(Rules rules, Board board, Predicate<Move> wantsMore) {
        int[] places =
                IntStream.range(0, board.size()).filter(i -> board.heap(i) > 0).toArray();
        for (int chosen = 1; chosen < 1 << places.length; chosen++) {
            long[] left = new long[places.length];
            for (int i = 0; i < places.length; i++) {
                left[i] = board.heap(places[i]) - (chosen >> i & 1);
            }
            if (Integer.bitCount(chosen) <= rules.maxHeaps() && isLostPattern(left, heapsOfPatterns(rules))) {
                long[] take = new long[board.size()];
                for (int i = 0; i < places.length; i++) {
                    take[places[i]] = chosen >> i & 1;
                }
                if (!wantsMore.test(Move.of(take))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether the largest so many heaps make a lost pattern, and any others are empty. It sorts the heaps. */
    private static boolean isLostPattern(long[] heaps, int count) {
        Arrays.sort(heaps);
        int first = heaps.length - count;
        if (first < 0 || (first > 0 && heaps[first - 1] > 0)) {
            return false;
        }
        StringBuilder pattern = new StringBuilder();
        for (int i = first; i < heaps.length; i++) {
            pattern.append(heaps[i] % 2 == 0 ? 'e' : 'o');
        }
        return LOST_PATTERNS.contains(pattern.toString());
    }
}
