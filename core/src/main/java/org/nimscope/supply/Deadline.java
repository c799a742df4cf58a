package org.nimscope.supply;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.nimscope.table.Cause;
import org.nimscope.table.Setback;

/** A budget that has started running. */
public final class Deadline {
    private final long nanos;
    private final BooleanSupplier cancels;
    public final Listener listener;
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

    public long nanosLeft() {
        return nanos - (System.nanoTime() - started);
    }

    /** Returns why the work must stop, or null if it may go on. */
    @Nullable
    Cause cause() {
        return isCancelled() ? Cause.CANCELLED : nanosLeft() <= 0 ? Cause.TIME : null;
    }

    /** Throws a {@link Setback} if the work must stop. */
    public void check() {
        Cause cause = cause();
        if (cause != null) {
            throw new Setback(cause);
        }
    }

    /** Returns a stop condition for a short search, which only a cancel ends before its own time is up. */
    public BooleanSupplier stopAfter(long millis) {
        long from = System.nanoTime();
        return () -> System.nanoTime() - from > millis * 1_000_000 || isCancelled();
    }

    private boolean isCancelled() {
        if (!cancelled && (caller.isInterrupted() || cancels.getAsBoolean())) {
            cancelled = true;
        }
        return cancelled;
    }
}
