package org.nimscope.theorem;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;

/**
 * Counts the winning moves of a won board with no heap above the max take, without listing them.
 *
 * <p>It builds the results column by column, from the highest. A heap is <em>freed</em> in the column where it first
 * gives up a one, and its lower bits are then anything at all. What the lower columns can still do depends only on the
 * lower bits that the freed heaps had, so all the ways to one such list are tallied together.
 */
final class MooreTally {
    /** The lists of one column hold no more numbers than this, which is some 20 MB. */
    private static final int MOST_NUMBERS = 300_000;

    /** The choice of heaps to free recurses once for each, and must fit any thread's stack. */
    private static final int MOST_GROUPS_CHOSEN = 500;

    /** Some moves: how many there are, and the fewest pieces that any of them leaves. */
    record Tally(BigInteger moves, BigInteger leastLeft) {
        private Tally or(Tally other) {
            return new Tally(moves.add(other.moves), leastLeft.min(other.leastLeft));
        }
    }

    private final int maxHeaps;
    private final BooleanSupplier stop;
    private final long bit;

    /** The heaps with a one in this column, cut down to this column and those below, in ascending order. */
    private final long[] ones;

    private final Map<List<Long>, Tally> next = new HashMap<>();
    private long numbers;
    private boolean gaveUp;

    private MooreTally(int maxHeaps, long[] heaps, long bit, BooleanSupplier stop) {
        this.maxHeaps = maxHeaps;
        this.stop = stop;
        this.bit = bit;
        ones = Arrays.stream(heaps)
                .filter(heap -> (heap & bit) != 0)
                .map(heap -> heap & (2 * bit - 1))
                .toArray();
        Arrays.sort(ones);
    }

    /** Returns the tally of a won board's winning moves, or null if it was stopped or grew too large. */
    static @Nullable Tally of(Rules rules, Board board, BooleanSupplier stop) {
        long[] heaps = board.heaps();
        int aboveOne = (int) Arrays.stream(heaps).filter(heap -> heap > 1).count();
        if (Math.min(rules.maxHeaps(), board.liveHeaps() / 2) > Binomial.MOST_CHOSEN) {
            return null;
        }
        if (rules.misere() && aboveOne <= rules.maxHeaps()) {
            return misereEnding(rules.maxHeaps(), aboveOne, board.liveHeaps() - aboveOne, stop);
        }
        Map<List<Long>, Tally> tallies = Map.of(List.of(), new Tally(BigInteger.ONE, BigInteger.ZERO));
        for (long bit = Moore.highestBit(heaps); bit > 0; bit >>>= 1) {
            MooreTally column = new MooreTally(rules.maxHeaps(), heaps, bit, stop);
            tallies.forEach(column::extend);
            if (column.gaveUp) {
                return null;
            }
            tallies = column.next;
        }
        return tallies.values().stream().reduce(Tally::or).orElseThrow();
    }

    /** Each larger heap drops to 1 or 0, some single pieces go, and one more than a multiple of max heaps + 1 stay. */
    private static @Nullable Tally misereEnding(int maxHeaps, int aboveOne, int singles, BooleanSupplier stop) {
        Tally tally = null;
        for (int emptied = 0; emptied <= Math.min(singles, maxHeaps - aboveOne); emptied++) {
            int dropToOne = Math.floorMod(1 - (singles - emptied), maxHeaps + 1);
            if (dropToOne <= aboveOne) {
                Tally these = new Tally(
                        Binomial.of(singles, emptied).multiply(Binomial.of(aboveOne, dropToOne)),
                        BigInteger.valueOf((long) singles - emptied + dropToOne));
                tally = tally == null ? these : tally.or(these);
                if (stop.getAsBoolean()) {
                    return null;
                }
            }
        }
        return tally;
    }

    /** Takes the ways to one list of freed heaps through this column. */
    private void extend(List<Long> freed, Tally tally) {
        gaveUp = gaveUp || stop.getAsBoolean();
        int intactOnes =
                ones.length - (int) freed.stream().filter(heap -> heap >= bit).count();
        for (int newly = 0; newly <= Math.min(intactOnes, maxHeaps - freed.size()) && !gaveUp; newly++) {
            // The heaps freed before must make the column's sum up to a multiple, and only one count of ones does.
            int given = Math.floorMod(newly - intactOnes, maxHeaps + 1);
            if (given <= freed.size()) {
                BigInteger pieces =
                        BigInteger.valueOf(bit).multiply(BigInteger.valueOf((long) intactOnes - newly + given));
                Tally extended =
                        new Tally(tally.moves.multiply(Binomial.of(freed.size(), given)), tally.leastLeft.add(pieces));
                free(freed, newly, 0, intactOnes, extended, 0);
            }
        }
    }

    /** Frees so many more heaps in every way, from the {@code intact} ones that stand at or after an index. */
    private void free(List<Long> freed, int wanted, int from, int intact, Tally tally, int depth) {
        if (wanted == 0) {
            record(freed, tally);
            return;
        }
        gaveUp = gaveUp || depth > MOST_GROUPS_CHOSEN;
        while (intact >= wanted && !gaveUp) {
            long heap = ones[from];
            int end = from;
            while (end < ones.length && ones[end] == heap) {
                end++;
            }
            int equal = end - from - Collections.frequency(freed, heap);
            intact -= equal;
            for (int chosen = Math.max(1, wanted - intact); chosen <= Math.min(wanted, equal) && !gaveUp; chosen++) {
                List<Long> more = new ArrayList<>(freed);
                more.addAll(Collections.nCopies(chosen, heap));
                Tally ways = new Tally(tally.moves.multiply(Binomial.of(equal, chosen)), tally.leastLeft);
                free(more, wanted - chosen, end, intact, ways, depth + 1);
            }
            from = end;
        }
    }

    private void record(List<Long> freed, Tally tally) {
        List<Long> lowerBits =
                freed.stream().map(heap -> heap & (bit - 1)).sorted().toList();
        numbers += next.containsKey(lowerBits) ? 0 : lowerBits.size() + 1;
        next.merge(lowerBits, tally, Tally::or);
        gaveUp = numbers > MOST_NUMBERS || stop.getAsBoolean();
    }
}
