package org.nimscope.supply;

import org.nimscope.rules.Rules;
import org.nimscope.table.GrowingTable;
import org.nimscope.table.Measure;
import org.nimscope.table.Resources;
import org.nimscope.table.Shape;
import org.nimscope.table.sieve.Sieve;
import org.nimscope.table.sweep.SweptTable;
import org.nimscope.table.sweep.packed.PackedSweep;
import org.nimscope.table.sweep.rows.RowSweep;
import org.nimscope.table.values.ValueTable;

/** The ways to fill a table. Those of one measure all give the same table. */
public enum Method {
    PACKED_SWEEP(0, Measure.VERDICT),
    ROW_SWEEP(1, Measure.VERDICT),
    SIEVE(2, Measure.VERDICT),
    GRUNDY_SWEEP(3, Measure.GRUNDY),
    REMOTENESS_SWEEP(4, Measure.REMOTENESS);

    /** The last method to fall back on allows for more lost boards than forecast: a thread fewer beats spilling. */
    private static final double MARGIN = 4;

    /** What a checkpoint calls it. */
    final int number;

    final Measure measure;

    Method(int number, Measure measure) {
        this.number = number;
        this.measure = measure;
    }

    boolean takes(Rules rules, Shape shape) {
        return switch (this) {
            case ROW_SWEEP -> RowSweep.takes(shape);
            case SIEVE -> Sieve.takes(rules, shape);
            case PACKED_SWEEP, GRUNDY_SWEEP, REMOTENESS_SWEEP -> true;
        };
    }

    /** Whether it can let earlier stages go. The sieve reads all that it has found. */
    boolean canDrop() {
        return this == PACKED_SWEEP || this == ROW_SWEEP;
    }

    double nanos(Forecast forecast) {
        return switch (this) {
            case PACKED_SWEEP -> forecast.packedSweepNanos();
            case ROW_SWEEP -> forecast.rowSweepNanos();
            case SIEVE -> forecast.sieveNanos();
            case GRUNDY_SWEEP, REMOTENESS_SWEEP -> forecast.valueSweepNanos();
        };
    }

    /** The memory without which it cannot begin. This is exact. */
    double fixedBytes(Rules rules, Shape shape, int workers) {
        return switch (this) {
            case PACKED_SWEEP -> SweptTable.emptyBytes(shape) + workers * PackedSweep.workerBytes(rules, shape);
            case ROW_SWEEP -> SweptTable.emptyBytes(shape) + workers * RowSweep.workerBytes(rules, shape);
            case SIEVE -> workers * Sieve.workerBytes(rules, shape);
            case GRUNDY_SWEEP, REMOTENESS_SWEEP ->
                ValueTable.bytes(shape) + workers * ValueTable.workerBytes(rules, shape);
        };
    }

    /** The memory that grows with the lost boards. This is an estimate. */
    double growingBytes(Forecast forecast, Resources.Keep keep, int workers) {
        Rules rules = forecast.rules();
        Shape shape = forecast.shape();
        return switch (this) {
            case PACKED_SWEEP -> {
                double held = (double) PackedSweep.boardsHeld(rules, shape, keep, workers);
                yield SweptTable.pageBytes(held, MARGIN * forecast.lost() * held / shape.boards());
            }
            case ROW_SWEEP -> {
                double inReach = RowSweep.shareInReach(rules, shape, workers);
                yield RowSweep.filingBytes(rules, shape, forecast.denseLost() * inReach)
                        + SweptTable.pageBytes((double) shape.boards(), forecast.denseLost())
                                * (keep == Resources.Keep.ALL ? 1 : inReach);
            }
            case SIEVE -> workers * Sieve.indexBytes(rules, shape, forecast.lost());
            case GRUNDY_SWEEP, REMOTENESS_SWEEP -> 0;
        };
    }

    int mostWorkers(Shape shape) {
        return switch (this) {
            case ROW_SWEEP -> RowSweep.mostWorkers(shape);
            case SIEVE -> Sieve.mostWorkers(shape);
            case PACKED_SWEEP -> PackedSweep.mostWorkers(shape);
            case GRUNDY_SWEEP, REMOTENESS_SWEEP -> ValueTable.mostWorkers(shape);
        };
    }

    GrowingTable newTable(Rules rules, Shape shape, Resources resources) {
        return switch (this) {
            case PACKED_SWEEP -> new PackedSweep(rules, shape, resources);
            case ROW_SWEEP -> new RowSweep(rules, shape, resources);
            case SIEVE -> new Sieve(rules, shape, resources);
            case GRUNDY_SWEEP, REMOTENESS_SWEEP -> new ValueTable(measure, rules, shape, resources);
        };
    }
}
