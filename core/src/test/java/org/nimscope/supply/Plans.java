package org.nimscope.supply;

import java.util.List;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.table.Filler;
import org.nimscope.table.Measure;
import org.nimscope.table.Resources;
import org.nimscope.table.Threads;
import org.nimscope.table.threads.JvmThreads;

/** Shows other packages' tests what the cost model chooses. */
public final class Plans {
    private Plans() {}

    public static Method chosen(Rules rules, Board board) {
        return new Planner(Measure.VERDICT, rules, List.of(Method.values()), 14L << 30, Threads.CALLER)
                .plans(board, List.of(Resources.Keep.ALL, Resources.Keep.NEWEST), 1e18)
                .get(0)
                .method();
    }

    /** Returns how many of two threads the row sweep counts with, within some memory. */
    public static int countingThreads(Rules rules, Board board, long memory) {
        Plan plan = new Plan(Forecast.of(rules, Filler.shape(board)), Method.ROW_SWEEP, Resources.Keep.NONE, memory, 0);
        return plan.workers(new JvmThreads(2));
    }

    /** Returns the memory without which a method cannot begin on one thread. */
    public static long leastBytes(Method method, Rules rules, Board board) {
        return (long) new Plan(Forecast.of(rules, Filler.shape(board)), method, Resources.Keep.ALL, 0, 0).fixedBytes(1);
    }
}
