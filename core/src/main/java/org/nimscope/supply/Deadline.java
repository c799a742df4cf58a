package org.nimscope.supply;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.nimscope.table.Cause;

/** A budget that has started running. */
public final class Deadline {
    private final long nanos;
    private final BooleanSupplier cancels;
    private final Listener listener;
    private final Thread caller = Thread.currentThread();
    private final long started = System.nanoTime();

    /** A cancel that was seen once stays the cause, whatever the caller's condition says later. */
    private volatile boolean cancelled;

    /** Hears how far a table has got. */
    @FunctionalInterface
    public interface Listener {
        void report(long decided, long boards, double shareOfWork);
    }

    public Deadline(long nanos, BooleanSupplier cancels, Listener listener) {
        this.nanos = nanos;
        this.cancels = cancels;
        this.listener = listener;
    }

    long nanosLeft() {
        return nanos - (System.nanoTime() - started);
    }

    /** Returns why the work must stop, or null if it may go on. */
    @Nullable
    Cause cause() {
        return isCancelled() ? Cause.CANCELLED : nanosLeft() <= 0 ? Cause.TIME : null;
    }

    /** A stop condition for a short search: a share of the time that is left, within bounds. */
    public BooleanSupplier share(double fraction, long leastMillis, long mostMillis) {
        long share =
                Math.min(mostMillis * 1_000_000, Math.max(leastMillis * 1_000_000, (long) (nanosLeft() * fraction)));
        long from = System.nanoTime();
        return () -> System.nanoTime() - from > share || isCancelled();
    }

    void report(long decided, long boards, double shareOfWork) {
        listener.report(decided, boards, shareOfWork);
    }

    private boolean isCancelled() {
        if (!cancelled && (caller.isInterrupted() || cancels.getAsBoolean())) {
            cancelled = true;
        }
        return cancelled;
    }
}
