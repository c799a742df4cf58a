package org.nimscope.supply;

import java.util.List;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.table.Filler;
import org.nimscope.table.Measure;
import org.nimscope.table.Resources;
import org.nimscope.table.TableStore;
import org.nimscope.table.Threads;

/** Shows other packages' tests what the cost model chooses. */
public final class Plans {
    private Plans() {}

    private static List<Plan> of(Rules rules, Board board) {
        return new Supply(14L << 30, Threads.CALLER, TableStore.NONE)
                .plans(
                        Measure.VERDICT,
                        rules,
                        Filler.shape(board),
                        List.of(Resources.Keep.ALL, Resources.Keep.NEWEST),
                        1e18);
    }

    public static Method chosen(Rules rules, Board board) {
        return of(rules, board).get(0).method();
    }

    /** Returns the memory without which a method cannot begin on one thread. */
    public static long leastBytes(Method method, Rules rules, Board board) {
        return (long) method.fixedBytes(rules, Filler.shape(board), 1);
    }
}
