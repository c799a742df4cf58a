package org.nimscope.supply;

import java.util.Arrays;
import org.nimscope.rules.Rules;
import org.nimscope.table.GrowingTable;
import org.nimscope.table.Memory;
import org.nimscope.table.Resources;
import org.nimscope.table.Resources.Keep;
import org.nimscope.table.Shape;
import org.nimscope.table.Spill;
import org.nimscope.table.Threads;
import org.nimscope.table.sieve.Sieve;
import org.nimscope.table.sweep.PageSupply;
import org.nimscope.table.sweep.SweptTable;
import org.nimscope.table.sweep.packed.PackedSweep;
import org.nimscope.table.sweep.rows.RowSweep;
import org.nimscope.table.values.ValueTable;

/** One way to make a table within some memory: what it would cost, and the kernel that does it.
 *
 * @param saved how many boards a checkpoint has decided, from which it is to go on; otherwise 0
 */
record Plan(Forecast forecast, Method method, Keep keep, long memory, long saved) {
    /** The last method to fall back on allows for more lost boards than forecast: a thread fewer beats spilling. */
    private static final double MARGIN = 4;

    Plan goingOnFrom(long decided) {
        return new Plan(forecast, method, keep, memory, decided);
    }

    Rules rules() {
        return forecast.rules();
    }

    Shape shape() {
        return forecast.shape();
    }

    /** Returns the time that one thread is forecast to take. */
    double nanos() {
        return switch (method) {
            case PACKED_SWEEP -> forecast.packedSweepNanos();
            case ROW_SWEEP -> forecast.rowSweepNanos();
            case SIEVE -> forecast.sieveNanos();
            case GRUNDY_SWEEP, REMOTENESS_SWEEP -> forecast.valueSweepNanos();
        };
    }

    boolean isSmall() {
        return nanos() <= Forecast.SMALL_NANOS;
    }

    /** Compares this with another plan for the same rules. */
    boolean makesSameTableAs(Plan other) {
        return method == other.method
                && keep == other.keep
                && Arrays.equals(shape().limits(), other.shape().limits());
    }

    boolean fits() {
        return fixedBytes(1) + growingBytes(1) <= memory;
    }

    /**
     * The lower the better: first the plans that should fit, by their time, and then the others, by their memory.
     *
     * @param mostNanos the most work that will be done; only what that fills need fit
     */
    double rank(double mostNanos) {
        double bytes = fixedBytes(1) + Math.min(1, mostNanos / nanos()) * growingBytes(1);
        return bytes <= memory ? nanos() : 1e30 * (1 + bytes);
    }

    int workers(Threads threads) {
        int workers = Math.min(threads.count(), mostWorkers());
        // Where the table will not fit anyway, the workers leave half of the memory for it to grow in.
        while (workers > 1 && fixedBytes(workers) + (fits() ? growingBytes(workers) : fixedBytes(workers)) > memory) {
            workers--;
        }
        return workers;
    }

    GrowingTable begin(Threads threads, Memory account, Spill spill) {
        Resources resources = new Resources(threads, workers(threads), account, spill, keep);
        return switch (method) {
            case PACKED_SWEEP -> new PackedSweep(rules(), shape(), resources);
            case ROW_SWEEP -> new RowSweep(rules(), shape(), resources, forecast.rarity(), saved);
            case SIEVE -> new Sieve(rules(), shape(), resources);
            case GRUNDY_SWEEP, REMOTENESS_SWEEP -> new ValueTable(method.measure, rules(), shape(), resources);
        };
    }

    private int mostWorkers() {
        return switch (method) {
            case PACKED_SWEEP -> PackedSweep.mostWorkers(shape());
            case ROW_SWEEP -> forecast.rowSweepWorkers();
            case SIEVE -> Sieve.mostWorkers(shape());
            case GRUNDY_SWEEP, REMOTENESS_SWEEP -> ValueTable.mostWorkers(shape());
        };
    }

    /** The memory without which it cannot begin. This is exact. */
    double fixedBytes(int workers) {
        return switch (method) {
            case PACKED_SWEEP ->
                SweptTable.emptyBytes(shape(), shape().topLimit() + 1L)
                        + workers * PackedSweep.workerBytes(rules(), shape());
            case ROW_SWEEP ->
                SweptTable.emptyBytes(shape(), RowSweep.topThree(shape()).boards())
                        + workers * RowSweep.workerBytes(rules(), shape(), forecast.rarity());
            case SIEVE -> workers * Sieve.workerBytes(rules(), shape());
            case GRUNDY_SWEEP, REMOTENESS_SWEEP ->
                ValueTable.bytes(shape()) + workers * ValueTable.workerBytes(rules(), shape());
        };
    }

    /** The memory that grows with the lost boards. This is an estimate. */
    private double growingBytes(int workers) {
        return switch (method) {
            case PACKED_SWEEP -> {
                double held = forecast.packedBoardsHeld(keep, workers);
                yield PageSupply.bytes(held, MARGIN * forecast.lost() * held / shape().boards());
            }
            case ROW_SWEEP -> {
                double inReach = forecast.shareInReach(keep, workers);
                double pages = PageSupply.bytes((double) shape().boards(), forecast.denseLost());
                yield forecast.filingBytes() * inReach + pages * (keep == Keep.ALL ? 1 : inReach);
            }
            case SIEVE -> workers * Sieve.indexBytes(rules(), shape(), forecast.lost());
            case GRUNDY_SWEEP, REMOTENESS_SWEEP -> 0;
        };
    }
}
