package org.nimscope.supply;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.table.Measure;
import org.nimscope.table.Setback;
import org.nimscope.table.Shape;
import org.nimscope.table.Table;

/**
 * Proves tables periodic in their largest heap, and remembers the periods. Once that heap is past all the others, every
 * slice has the same boards below it and follows from the max take slices before it, by one rule. So if a run of that
 * many slices comes twice, what followed it the first time follows it for ever.
 */
public final class Periods {
    /** Most patterns have settled after this many times max take + 1 slices, so the first table goes that far. */
    private static final int FIRST_ROUNDS = 8;

    private static final int REMEMBERED = 64;
    private static final int BOARDS_BETWEEN_POLLS = 1 << 12;

    private final List<Cycle> proved = new ArrayList<>();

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

    /**
     * Returns a board's period: one that is known, or else one from ever longer tables. There is none if they cannot
     * stay far below the board.
     *
     * @throws Setback if a table or the search in it is stopped
     */
    public @Nullable Cycle prove(
            Measure measure, Rules rules, Board board, Function<Board, Table> tables, Deadline deadline) {
        Cycle known = known(measure, rules, board);
        long[] live = Shape.live(board.heaps());
        if (known != null || rules.maxTake() >= Integer.MAX_VALUE || live.length == 0) {
            return known;
        }
        long second = Shape.heapFromTop(live, 1);
        long end = Math.min(board.largest() / 2, Integer.MAX_VALUE);
        for (long top = second + FIRST_ROUNDS * (rules.maxTake() + 1); top <= end; top *= 2) {
            Table table = tables.apply(Source.cut(board, board.largest() - top));
            Shape small = Shape.under(Arrays.copyOf(live, live.length - 1), Long.MAX_VALUE)
                    .orElseThrow();
            BiPredicate<Integer, Integer> same = (one, other) -> isSame(measure, table, small, one, other, deadline);
            Repeat repeat = find(rules, (int) Math.max(1, second), (int) top, same);
            if (repeat != null) {
                int gain = rise(measure, table, repeat.start(), repeat.start() + repeat.length());
                return remember(new Cycle(measure, rules, small, repeat.start(), repeat.length(), gain));
            }
        }
        return null;
    }

    /**
     * Returns the shortest period that the slices from {@code first} to {@code last} prove, or null. This is the
     * Z-algorithm, run from the last slice backwards, so it compares about two pairs for each slice.
     */
    static @Nullable Repeat find(Rules rules, int first, int last, BiPredicate<Integer, Integer> same) {
        int count = Math.max(0, last - first + 1);
        // For each shift, how many slices from the last backwards equal the one that far before them.
        int[] matches = new int[count];
        int furthestShift = 0;
        int furthestEnd = 0;
        for (int shift = 1; shift < count; shift++) {
            int match = shift < furthestEnd ? Math.min(furthestEnd - shift, matches[shift - furthestShift]) : 0;
            while (shift + match < count && same.test(last - shift - match, last - match)) {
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

    /** Whether two sizes of the largest heap give the same measure beside every board under the small limits. */
    private static boolean isSame(Measure measure, Table table, Shape small, int first, int second, Deadline deadline) {
        int rise = rise(measure, table, first - 1, second - 1);
        long[] heaps = new long[small.levels()];
        long[] board = new long[heaps.length + 1];
        for (long rank = 0; rank < small.boards(); rank++) {
            small.unrank(heaps.length, rank, heaps);
            System.arraycopy(heaps, 0, board, 1, heaps.length);
            board[0] = first;
            int value = table.valueOf(Shape.live(board));
            board[0] = second;
            if (value + rise != table.valueOf(Shape.live(board))) {
                return false;
            }
            if (rank % BOARDS_BETWEEN_POLLS == BOARDS_BETWEEN_POLLS - 1) {
                deadline.check();
            }
        }
        // An odd rise would change who wins.
        return rise % 2 == 0;
    }

    /** Remoteness grows with the largest heap, so its slices may differ by as much as two lone heaps do. */
    private static int rise(Measure measure, Table table, long first, long second) {
        return measure == Measure.REMOTENESS
                ? table.valueOf(Shape.live(new long[] {second})) - table.valueOf(Shape.live(new long[] {first}))
                : 0;
    }
}
