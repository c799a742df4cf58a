package org.nimscope.supply;

import org.nimscope.table.GrowingTable;
import org.nimscope.table.Memory;
import org.nimscope.table.Resources;
import org.nimscope.table.Spill;
import org.nimscope.table.Threads;

/** One way to make a table within some memory. */
record Plan(Forecast forecast, Method method, Resources.Keep keep, long memory) {
    /** Returns the time that one thread is forecast to take. */
    double nanos() {
        return method.nanos(forecast);
    }

    boolean isSmall() {
        return nanos() <= Forecast.SMALL_NANOS;
    }

    boolean canBegin() {
        return fixedBytes(1) <= memory;
    }

    boolean fits() {
        return bytes(1, 1) <= memory;
    }

    /**
     * The lower the better: first the plans that should fit, by their time, and then the others, by their memory.
     *
     * @param mostNanos the most work that will be done; only what that fills need fit
     */
    double rank(double mostNanos) {
        double bytes = bytes(1, Math.min(1, mostNanos / nanos()));
        return bytes <= memory ? nanos() : 1e30 * (1 + bytes);
    }

    GrowingTable begin(Threads threads, Memory supply, Spill spill) {
        int workers = Math.min(threads.count(), method.mostWorkers(forecast.shape()));
        // Where the table will not fit anyway, the workers leave half of the memory for it to grow in.
        while (workers > 1 && (fits() ? bytes(workers, 1) : 2 * fixedBytes(workers)) > memory) {
            workers--;
        }
        return method.newTable(
                forecast.rules(), forecast.shape(), new Resources(threads, workers, supply, spill, keep));
    }

    double fixedBytes(int workers) {
        return method.fixedBytes(forecast.rules(), forecast.shape(), workers);
    }

    private double bytes(int workers, double shareFilled) {
        return fixedBytes(workers) + shareFilled * method.growingBytes(forecast, keep, workers);
    }
}
