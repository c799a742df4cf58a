package org.nimscope.table;

/** Work on a table stopped short. It is thrown, so that no caller can take a table that stopped for one that ended. */
public final class Setback extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Cause reason;

    public Setback(Cause reason) {
        // No stack trace: a file of boards may meet a setback on every line.
        super(reason.name(), null, false, false);
        this.reason = reason;
    }

    public Cause reason() {
        return reason;
    }
}
