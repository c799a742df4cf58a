package org.nimscope.supply;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.table.Measure;
import org.nimscope.table.Shape;
import org.nimscope.table.Table;

/**
 * Proves tables periodic in their largest heap, and remembers the periods. Once that heap is past all the others, every
 * slice has the same boards below it and follows from the max take slices before it, by one rule. So if a run of that
 * many slices comes twice, what followed it the first time follows it for ever.
 */
final class Periods {
    /** Most patterns have settled after this many times max take + 1 slices, so the first table goes that far. */
    private static final int FIRST_ROUNDS = 8;

    private static final int REMEMBERED = 64;
    private static final int BOARDS_BETWEEN_POLLS = 1 << 12;

    private final List<Cycle> proved = new ArrayList<>();

    /** Whether the slices of two sizes of largest heap hold the same pattern. */
    @FunctionalInterface
    interface Slices {
        boolean same(int first, int second);
    }

    /** From one size of largest heap on, each slice is like the one so many after it. */
    record Repeat(int start, int length) {}

    /** Returns the period already proved for a board, if its largest heap is far enough out to need one. */
    synchronized @Nullable Cycle known(Measure measure, Rules rules, Board board) {
        for (Cycle cycle : proved) {
            if (cycle.measure() == measure && cycle.rules().equals(rules) && cycle.serves(Shape.live(board.heaps()))) {
                return cycle;
            }
        }
        return null;
    }

    /** Looks for a period in ever longer tables, for as long as they can be made and stay far below the board. */
    @Nullable
    Cycle prove(
            Measure measure, Rules rules, Board board, Function<Board, @Nullable Table> tables, BooleanSupplier stop) {
        long[] live = Shape.live(board.heaps());
        if (rules.maxTake() >= Integer.MAX_VALUE || live.length == 0) {
            return null;
        }
        long[] small = Arrays.copyOf(live, live.length - 1);
        long second = Shape.heapFromTop(live, 1);
        long end = Math.min(board.largest() / 2, Integer.MAX_VALUE);
        for (long top = second + FIRST_ROUNDS * (rules.maxTake() + 1); top <= end; top *= 2) {
            Table table = tables.apply(Source.cut(board, board.largest() - top));
            if (table == null) {
                return null;
            }
            Slices slices = (one, other) -> isSame(measure, table, small, one, other, stop);
            Repeat repeat = find(rules, (int) Math.max(1, second), (int) top, slices);
            if (repeat != null) {
                Shape smallHeaps = Shape.under(small, Long.MAX_VALUE).orElseThrow();
                int gain = rise(measure, table, repeat.start(), repeat.start() + repeat.length());
                return remember(new Cycle(measure, rules, smallHeaps, repeat.start(), repeat.length(), gain));
            }
        }
        return null;
    }

    /**
     * Returns the shortest period that the slices from {@code first} to {@code last} prove, or null. This is the
     * Z-algorithm, run from the last slice backwards, so it compares about two pairs for each slice.
     */
    static @Nullable Repeat find(Rules rules, int first, int last, Slices slices) {
        int count = Math.max(0, last - first + 1);
        // For each shift, how many slices from the last backwards equal the one that far before them.
        int[] matches = new int[count];
        int furthestShift = 0;
        int furthestEnd = 0;
        for (int shift = 1; shift < count; shift++) {
            int match = shift < furthestEnd ? Math.min(furthestEnd - shift, matches[shift - furthestShift]) : 0;
            while (shift + match < count && slices.same(last - shift - match, last - match)) {
                match++;
            }
            if (match >= rules.maxTake()) {
                return new Repeat(last - shift - match + 1, shift);
            }
            matches[shift] = match;
            if (shift + match > furthestEnd) {
                furthestShift = shift;
                furthestEnd = shift + match;
            }
        }
        return null;
    }

    private synchronized Cycle remember(Cycle cycle) {
        if (proved.size() == REMEMBERED) {
            proved.remove(0);
        }
        proved.add(cycle);
        return cycle;
    }

    /**
     * Whether two sizes of the largest heap give the same measure beside every board under the small limits. A stop
     * makes the answer no, which can cost a period but never make one.
     */
    private static boolean isSame(
            Measure measure, Table table, long[] small, int first, int second, BooleanSupplier stop) {
        int rise = rise(measure, table, first - 1, second - 1);
        long[] heaps = new long[small.length + 1];
        for (int count = 1; ; count++) {
            heaps[small.length] = first;
            int value = table.valueOf(Shape.live(heaps));
            heaps[small.length] = second;
            if (value + rise != table.valueOf(Shape.live(heaps))
                    || (count % BOARDS_BETWEEN_POLLS == 0 && stop.getAsBoolean())) {
                return false;
            }
            if (!advance(heaps, small)) {
                // An odd rise would change who wins.
                return rise % 2 == 0;
            }
        }
    }

    /** Remoteness grows with the largest heap, so its slices may differ by as much as two lone heaps do. */
    private static int rise(Measure measure, Table table, long first, long second) {
        return measure == Measure.REMOTENESS
                ? table.valueOf(Shape.live(new long[] {second})) - table.valueOf(Shape.live(new long[] {first}))
                : 0;
    }

    /** Steps the small heaps on to the next sorted board under their limits; false after the last. */
    private static boolean advance(long[] heaps, long[] limits) {
        for (int i = 0; i < limits.length; i++) {
            if (heaps[i] < Math.min(limits[i], heaps[i + 1])) {
                heaps[i]++;
                Arrays.fill(heaps, 0, i, 0);
                return true;
            }
        }
        return false;
    }
}
