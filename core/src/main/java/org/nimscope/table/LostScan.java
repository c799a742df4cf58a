package org.nimscope.table;

import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;

/**
 * Finds the lost boards that one move reaches, without listing the moves.
 *
 * <p>It chooses the resulting board from its largest heap down. A choice is dropped when too few heaps
 * could then be unchanged, or when its block holds no lost board. So it is quick both where moves are
 * few and where lost boards are.
 */
public final class LostScan {
    /** A block is searched for any lost board only up to this size, so that one step is always short. */
    private static final long LONGEST_LOOK = 1 << 22;

    private final VerdictTable table;
    private final Shape shape;
    private final Pairing pairing;
    private final long maxTake;
    private final int maxHeaps;
    /** The board's live heaps, largest first. */
    private final long[] heaps;
    /** The least that each heap of the result may hold. */
    private final long[] least;
    /** The resulting board being built, largest heap first. */
    private final long[] result;

    public LostScan(VerdictTable table, Board board, BooleanSupplier stop, Predicate<Move> wantsMore) {
        this.table = table;
        shape = table.shape();
        pairing = new Pairing(table.rules(), board, stop, wantsMore);
        maxTake = table.rules().maxTake();
        maxHeaps = table.rules().maxHeaps();
        heaps = pairing.heaps();
        result = new long[heaps.length];
        least = new long[heaps.length];
        for (int i = 0; i < heaps.length; i++) {
            least[i] = Math.max(0, heaps[i] - maxTake);
        }
    }

    /** Leaves out the results whose heap at a position, counting from 0 at the largest, is under some size. */
    public LostScan atLeast(int position, long size) {
        if (position < least.length) {
            least[position] = Math.max(least[position], size);
        }
        return this;
    }

    /** Returns whether every move was offered. */
    public boolean run() {
        if (heaps.length > 0 && canEnterTable()) {
            choose(0, 0, 0, 0);
        }
        return !pairing.ended();
    }

    private boolean canEnterTable() {
        for (int i = 0; i < heaps.length; i++) {
            if (least[i] > limit(i)) {
                return false;
            }
        }
        return true;
    }

    private long limit(int position) {
        return position == 0 ? table.largestHeap() : shape.limit(Math.max(0, shape.levels() - position));
    }

    /** {@code next} is the first heap that the result could still leave as it is; {@code kept} were left so. */
    private void choose(int position, long rank, int next, int kept) {
        if (position == heaps.length) {
            pairing.offerMovesTo(result);
            return;
        }
        int level = Math.max(0, shape.levels() - position);
        long highest =
                Math.min(Math.min(heaps[position], limit(position)), position == 0 ? heaps[0] : result[position - 1]);
        int mustKeep = heaps.length - maxHeaps;
        for (long size = highest; size >= least[position] && !pairing.poll(); size--) {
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
}
