package org.nimscope.table;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.table.sieve.Sieve;
import org.nimscope.table.sweep.packed.PackedSweep;
import org.nimscope.table.sweep.rows.RowSweep;
import org.nimscope.table.threads.JvmThreads;

/** Each method of filling a table, with exactly the threads asked for and no limit on memory. */
public enum Filler {
    PACKED,
    /** The row sweep as it works where lost boards are rare. */
    ROWS,
    /** The same where they are common. */
    DENSE_ROWS,
    SIEVE;

    private static final Memory ENDLESS = new Memory() {
        @Override
        public boolean take(long bytes) {
            return true;
        }

        @Override
        public void giveBack(long bytes) {}
    };

    public static Shape shape(Board limits) {
        return Shape.under(limits.heaps(), Long.MAX_VALUE).orElseThrow();
    }

    public static long rank(Shape shape, long[] live) {
        return shape.sliceStart((int) Shape.heapFromTop(live, 0)) + shape.rankInSlice(live);
    }

    public static List<Filler> thatTake(Rules rules, Board limits) {
        List<Filler> fillers = new ArrayList<>(List.of(PACKED));
        if (RowSweep.takes(shape(limits))) {
            fillers.addAll(List.of(ROWS, DENSE_ROWS));
        }
        if (Sieve.takes(rules, shape(limits))) {
            fillers.add(SIEVE);
        }
        return fillers;
    }

    public static long[] ranks(VerdictTable table) {
        return table.lostRanks().toArray();
    }

    public GrowingVerdicts begin(Rules rules, Board limits, Resources resources) {
        return switch (this) {
            case PACKED -> new PackedSweep(rules, shape(limits), resources);
            case ROWS -> new RowSweep(rules, shape(limits), resources, 1000, 0);
            case DENSE_ROWS -> new RowSweep(rules, shape(limits), resources, 1, 0);
            case SIEVE -> new Sieve(rules, shape(limits), resources);
        };
    }

    public GrowingVerdicts begin(Rules rules, Board limits, int threads, boolean keepsAll) {
        return begin(rules, limits, resources(threads, keepsAll));
    }

    public static Resources resources(int threads, boolean keepsAll) {
        return resources(threads, keepsAll ? Resources.Keep.ALL : Resources.Keep.NEWEST);
    }

    public static Resources resources(int threads, Resources.Keep keep) {
        return new Resources(new JvmThreads(threads), threads, ENDLESS, Spill.NONE, keep);
    }

    /** A watcher that stops a table, as a time limit would, once some condition holds of the boards decided. */
    public static GrowingTable.Watcher until(LongPredicate enough) {
        return decided -> enough.test(decided) ? Cause.TIME : null;
    }

    public GrowingVerdicts fill(Rules rules, Board limits, int threads) {
        return finish(begin(rules, limits, threads, true));
    }

    public static GrowingVerdicts finish(GrowingVerdicts table) {
        table.grow(table.stages() - 1, decided -> null);
        return table;
    }
}
