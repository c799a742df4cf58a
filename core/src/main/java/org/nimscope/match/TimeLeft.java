package org.nimscope.match;

import java.time.Duration;
import org.nimscope.solver.Budget;

/** One time limit that several calls to the solver share. It runs from when it is made. */
public final class TimeLeft {
    private final long started = System.nanoTime();
    private final Duration limit;

    public TimeLeft(Duration limit) {
        this.limit = limit;
    }

    public boolean isUp() {
        return left().isZero();
    }

    /** Returns all that is left. When that is nothing, theorems and finished tables still answer. */
    public Budget budget() {
        return Budget.of(left());
    }

    public Budget half() {
        return Budget.of(left().dividedBy(2));
    }

    public TimeLeft atMost(Duration most) {
        Duration left = left();
        return new TimeLeft(left.compareTo(most) < 0 ? left : most);
    }

    public Duration left() {
        Duration left = limit.minusNanos(System.nanoTime() - started);
        return left.isNegative() ? Duration.ZERO : left;
    }
}
