package org.nimscope.supply;

import org.nimscope.rules.Rules;
import org.nimscope.table.Measure;
import org.nimscope.table.Shape;
import org.nimscope.table.sieve.Sieve;
import org.nimscope.table.sweep.rows.RowSweep;

/** The ways to fill a table. Those of one measure all give the same table. */
public enum Method {
    PACKED_SWEEP(0, Measure.VERDICT),
    ROW_SWEEP(1, Measure.VERDICT),
    SIEVE(2, Measure.VERDICT),
    GRUNDY_SWEEP(3, Measure.GRUNDY),
    REMOTENESS_SWEEP(4, Measure.REMOTENESS);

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
}
