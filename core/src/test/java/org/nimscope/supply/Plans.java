package org.nimscope.supply;

import java.util.List;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.table.Filler;
import org.nimscope.table.Measure;
import org.nimscope.table.Resources;
import org.nimscope.table.Threads;

/** Shows other packages' tests what the cost model chooses. */
public final class Plans {
    private Plans() {}

    public static Method chosen(Rules rules, Board board) {
        return new Planner(Measure.VERDICT, rules, List.of(Method.values()), 14L << 30, Threads.CALLER)
                .plans(board, List.of(Resources.Keep.ALL, Resources.Keep.NEWEST), 1e18)
                .get(0)
                .method();
    }

    /** Returns the memory without which a method cannot begin on one thread. */
    public static long leastBytes(Method method, Rules rules, Board board) {
        return (long) new Plan(Forecast.of(rules, Filler.shape(board)), method, Resources.Keep.ALL, 0, 0).fixedBytes(1);
    }
}
