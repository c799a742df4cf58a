package org.nimscope.table;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;

/**
 * Turns a sorted result into the moves that lead to it from a board, by pairing each heap with one of the result's. Equal
 * heaps are paired in one order only, in which a later one gives no less. That keeps a search among many of them short.
 */
public final class Pairing {
    /** Reading the clock takes as long as some dozens of steps on a few heaps. */
    private static final int WORK_BETWEEN_POLLS = 1 << 13;

    private final BooleanSupplier stop;
    private final Predicate<Move> wantsMore;
    private final long maxTake;
    private final int maxHeaps;
    /** The board's live heaps, largest first, and where each stands on the board. */
    private final long[] heaps;

    private final int[] places;
    private final boolean[] matched;
    private final long[] take;
    private long[] result = {};
    private int work;
    private boolean ended;

    public Pairing(Rules rules, Board board, BooleanSupplier stop, Predicate<Move> wantsMore) {
        this.stop = stop;
        this.wantsMore = wantsMore;
        maxTake = rules.maxTake();
        maxHeaps = rules.maxHeaps();
        places = IntStream.range(0, board.size())
                .filter(i -> board.heap(i) > 0)
                .boxed()
                .sorted(Comparator.comparingLong(i -> -board.heap(i)))
                .mapToInt(Integer::intValue)
                .toArray();
        heaps = Arrays.stream(places).mapToLong(board::heap).toArray();
        matched = new boolean[heaps.length];
        take = new long[board.size()];
    }

    /** Returns the board's live heaps, largest first. The caller must not change them. */
    public long[] heaps() {
        return heaps;
    }

    /** Offers each move that leaves a result, which has as many heaps as {@link #heaps}, largest first. */
    public void offerMovesTo(long[] sortedResult) {
        result = sortedResult;
        match(0, 0);
    }

    /** Returns whether the search is over: a move was declined, or the stop condition held. */
    public boolean ended() {
        return ended;
    }

    /** Counts a step of the search, which costs up to a look at each heap, and returns whether the search is over. */
    public boolean poll() {
        work += heaps.length;
        if (work >= WORK_BETWEEN_POLLS) {
            work = 0;
            ended |= stop.getAsBoolean();
        }
        return ended;
    }

    /** Pairs the heaps from a position on in every way. */
    private void match(int position, int changed) {
        if (position == heaps.length) {
            ended |= changed > 0 && !wantsMore.test(Move.of(take));
            return;
        }
        if (poll() || changed + changesLeft(position) > maxHeaps) {
            return;
        }
        long tried = -1;
        for (int i = 0; i < result.length && !ended; i++) {
            long amount = heaps[position] - result[i];
            if (matched[i] || result[i] == tried) {
                continue;
            }
            if (amount < 0 || amount > maxTake) {
                break;
            }
            tried = result[i];
            boolean twin = position > 0 && heaps[position - 1] == heaps[position];
            if (changed + Long.signum(amount) > maxHeaps || (twin && amount < take[places[position - 1]])) {
                continue;
            }
            matched[i] = true;
            take[places[position]] = amount;
            match(position + 1, changed + Long.signum(amount));
            matched[i] = false;
        }
    }

    /** How many heaps from this position on have no equal left in the result; all, if one cannot be paired. */
    private int changesLeft(int position) {
        int changes = heaps.length - position;
        int partner = position;
        int equal = position;
        for (int i = 0; i < result.length; i++) {
            if (matched[i]) {
                continue;
            }
            long amount = heaps[partner++] - result[i];
            if (amount < 0 || amount > maxTake) {
                return maxHeaps + 1;
            }
            while (equal < heaps.length && heaps[equal] > result[i]) {
                equal++;
            }
            if (equal < heaps.length && heaps[equal] == result[i]) {
                equal++;
                changes--;
            }
        }
        return changes;
    }
}
