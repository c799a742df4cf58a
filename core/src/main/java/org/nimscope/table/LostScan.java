package org.nimscope.table;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;

/**
 * Finds the lost boards that one move reaches, without listing the moves.
 *
 * <p>It chooses the resulting board from its largest heap down. A choice is dropped when too few heaps
 * could then be unchanged, or when its block holds no lost board. So it is quick both where moves are
 * few and where lost boards are.
 */
final class LostScan {
    private static final int STEPS_BETWEEN_POLLS = 1 << 10;

    /** A block is searched for any lost board only up to this size, so that one step is always short. */
    private static final long LONGEST_LOOK = 1 << 22;

    private final Table table;
    private final Shape shape;
    private final BooleanSupplier stop;
    private final Predicate<Move> wantsMore;
    private final long maxTake;
    private final int maxHeaps;

    /** The board's live heaps, largest first, and where each stands on the board. */
    private final long[] heaps;

    private final int[] places;

    /** The resulting board being built, largest heap first. */
    private final long[] result;

    private final boolean[] matched;
    private final long[] take;
    private int steps;
    private boolean ended;

    LostScan(Table table, Board board, BooleanSupplier stop, Predicate<Move> wantsMore) {
        this.table = table;

        this.stop = stop;
        this.wantsMore = wantsMore;
        shape = table.shape();
        maxTake = table.rules().maxTake();
        maxHeaps = table.rules().maxHeaps();
        places = IntStream.range(0, board.size())
                .filter(i -> board.heap(i) > 0)
                .boxed()
                .sorted(Comparator.comparingLong(i -> -board.heap(i)))
                .mapToInt(Integer::intValue)
                .toArray();
        heaps = Arrays.stream(places).mapToLong(board::heap).toArray();
        result = new long[heaps.length];
        matched = new boolean[heaps.length];
        take = new long[board.size()];
    }

    boolean run() {
        if (heaps.length > 0 && canEnterTable()) {
            choose(0, 0, 0, 0);
        }
        return !ended;
    }

    private boolean canEnterTable() {
        for (int i = 0; i < heaps.length; i++) {
            if (heaps[i] - limit(i) > maxTake) {
                return false;
            }
        }
        return true;
    }

    private long limit(int position) {
        return position == 0 ? table.slices() - 1 : shape.limit(Math.max(0, shape.levels() - position));
    }

    /** {@code next} is the first heap that the result could still leave as it is; {@code kept} were left so. */
    private void choose(int position, long rank, int next, int kept) {
        if (position == heaps.length) {
            match(0, 0, false);
            return;
        }
        int level = Math.max(0, shape.levels() - position);
        long highest =
                Math.min(Math.min(heaps[position], limit(position)), position == 0 ? heaps[0] : result[position - 1]);
        int mustKeep = heaps.length - maxHeaps;
        for (long size = highest; size >= Math.max(0, heaps[position] - maxTake) && !poll(); size--) {
            while (next < heaps.length && heaps[next] > size) {
                next++;
            }
            if (kept + Math.min(heaps.length - next, heaps.length - position) < mustKeep) {
                return;
            }
            int keeps = next < heaps.length && heaps[next] == size ? 1 : 0;
            if (kept + keeps + heaps.length - position - 1 < mustKeep) {
                continue;
            }
            result[position] = size;
            long start = position == 0 ? 0 : rank + shape.starts(level)[(int) size];
            long length = level <= 1 ? 1 : shape.starts(level - 1)[(int) size + 1];
            boolean last = position == heaps.length - 1;
            long end = start + (last ? 1 : length);
            if (end - start > LONGEST_LOOK || table.nextLost((int) result[0], start, end) < end) {
                choose(position + 1, start, next + keeps, kept + keeps);
            }
        }
    }

    /**
     * Pairs each heap with a heap of the result. Until one pairing is known to exist ({@code all} is false),
     * equal heaps are paired in one order only, which keeps a failing search short.
     */
    private boolean match(int position, int changed, boolean all) {
        if (position == heaps.length) {
            if (changed > 0 && all) {
                ended |= !wantsMore.test(Move.of(take));
            }
            return changed > 0;
        }
        if (changed + changesLeft(position) > maxHeaps) {
            return false;
        }
        boolean found = false;
        long tried = -1;
        for (int i = 0; i < result.length && !poll() && (all || !found); i++) {
            long amount = heaps[position] - result[i];
            if (matched[i] || result[i] == tried) {
                continue;
            }
            if (amount < 0 || amount > maxTake) {
                break;
            }
            tried = result[i];
            boolean twin = position > 0 && heaps[position - 1] == heaps[position];
            if (changed + Long.signum(amount) > maxHeaps || (!all && twin && amount < take[places[position - 1]])) {
                continue;
            }
            matched[i] = true;
            take[places[position]] = amount;
            found |= match(position + 1, changed + Long.signum(amount), all);
            matched[i] = false;
        }
        return (position == 0 && found && !all) ? match(0, 0, true) : found;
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

    private boolean poll() {
        if (++steps % STEPS_BETWEEN_POLLS == 0 && stop.getAsBoolean()) {
            ended = true;
        }
        return ended;
    }
}
