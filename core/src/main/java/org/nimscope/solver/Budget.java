package org.nimscope.solver;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.nimscope.rules.BadInputException;
import org.nimscope.supply.Deadline;

/** How long one call to the solver may take, how to cancel it, and who hears of its progress. Immutable. */
public final class Budget {
    /** A century, which in nanoseconds is still well within a long. */
    private static final Duration LONGEST = Duration.ofDays(36_500);

    /** A minute, with no way to cancel but interrupting the thread. */
    public static final Budget DEFAULT = of(Duration.ofMinutes(1));

    private final long nanos;
    private final BooleanSupplier cancelled;
    private final Progress progress;

    private Budget(long nanos, BooleanSupplier cancelled, Progress progress) {
        this.nanos = nanos;
        this.cancelled = cancelled;
        this.progress = progress;
    }

    /** Hears, on the calling thread and every few milliseconds, how far a table has got. */
    @FunctionalInterface
    public interface Progress {
        /** Says that so many of the table's boards are decided. */
        void report(long decided, long boards);

        /**
         * Says the same, and what share of the work is done, from 0 to 1. Boards differ in cost, so this is the one to
         * work out the time left from. Solving a board often ends before 1, at the first winning move.
         */
        default void report(long decided, long boards, double shareOfWork) {
            report(decided, boards);
        }
    }

    /** Returns a budget with a time limit. With a limit of 0, theorems and finished tables still answer. */
    public static Budget of(Duration limit) {
        if (limit.isNegative()) {
            throw new BadInputException("a time limit cannot be negative");
        }
        long nanos = (limit.compareTo(LONGEST) > 0 ? LONGEST : limit).toNanos();
        return new Budget(nanos, () -> false, (decided, boards) -> {});
    }

    /** Returns this budget, ended early once the condition is true. It is polled every few milliseconds. */
    public Budget cancelledWhen(BooleanSupplier condition) {
        return new Budget(nanos, condition, progress);
    }

    /** Returns this budget with a listener. */
    public Budget reportingTo(Progress listener) {
        return new Budget(nanos, cancelled, listener);
    }

    Deadline start() {
        return new Deadline(nanos, cancelled, progress::report);
    }
}
