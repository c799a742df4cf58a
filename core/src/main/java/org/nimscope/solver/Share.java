package org.nimscope.solver;

import java.util.function.BooleanSupplier;
import org.nimscope.supply.Deadline;

/**
 * How long each search beside the making of a table may take: a fraction of the time left, between a least and a most in
 * milliseconds. The least lets an easy search end even with no time left, and the most ends one that never would.
 */
enum Share {
    /** One move onto a known board is found soon or never, and the table that may follow needs most of the time. */
    MOVE_BEFORE_A_TABLE(0.25, 20, 2_000),
    /** The same search once a table has stopped. It may run past the time limit, so it is brief. */
    MOVE_AFTER_A_TABLE(0.25, 20, 200),
    /** Checking that a guess hands over no proved win. A player is waiting, and any legal move will do. */
    GUESS(0.25, 20, 200),
    /** A formula for the remoteness leaves most of the time to the two tables of values that may follow. */
    REMOTENESS_BY_FORMULA(0.25, 100, 5_000),
    /** A formula for the count of winning moves leaves half of the time to list them instead. */
    COUNT_BY_FORMULA(0.5, 100, 5_000),
    /** Counting a theorem's list to its end: one that takes longer than a second is likely to take for ever. */
    COUNT_BY_THEOREM(1, 100, 1_000),
    /** Nothing follows a theorem's list, but its search may have no end in sight. */
    LIST_BY_THEOREM(1, 100, 5_000),
    /** Nothing follows a table's list, to show it or to count it, and the table's size bounds the search. */
    LIST_BY_TABLE(1, 100, 60_000);

    private final double fraction;
    private final long leastMillis;
    private final long mostMillis;

    Share(double fraction, long leastMillis, long mostMillis) {
        this.fraction = fraction;
        this.leastMillis = leastMillis;
        this.mostMillis = mostMillis;
    }

    /** Starts the share, and returns the condition that ends it. */
    BooleanSupplier of(Deadline deadline) {
        long millis = (long) (fraction * deadline.nanosLeft() / 1e6);
        return deadline.stopAfter(Math.min(mostMillis, Math.max(leastMillis, millis)));
    }
}
