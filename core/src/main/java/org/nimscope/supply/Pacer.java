package org.nimscope.supply;

/** Judges whether some work could still be done in the time left: first by its forecast, then by its best pace. */
public final class Pacer {
    private static final double SECOND = 1e9;

    /** Work is given up if it would need this many times the time left, once its pace has long been watched. */
    private static final double LEAST_MARGIN = 3;

    /** A forecast is less sure, and so is a pace that has hardly been watched. */
    private static final double FIRST_MARGIN = 12;

    private final long started = System.nanoTime();
    private long measuredAt = started;
    private double doneThen;
    private double nanosForAll;
    private int measurements;

    /** Amounts of work are shares of a whole that is forecast to take so long. */
    public Pacer(double done, double forecastNanos) {
        doneThen = done;
        nanosForAll = forecastNanos;
    }

    public boolean isHopeless(double done, double goal, long nanosLeft) {
        long now = System.nanoTime();
        if (now - measuredAt >= SECOND && done > doneThen) {
            double pace = (now - measuredAt) / (done - doneThen);
            // The first second goes on taking memory, compiling and the smallest stages, so it can only be good news.
            nanosForAll = measurements++ == 1 ? pace : Math.min(nanosForAll, pace);
            measuredAt = now;
            doneThen = done;
        }
        double margin = LEAST_MARGIN + (FIRST_MARGIN - LEAST_MARGIN) / Math.max(1, (measuredAt - started) / SECOND);
        return (goal - done) * nanosForAll > margin * nanosLeft;
    }
}
