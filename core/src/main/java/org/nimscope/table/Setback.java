package org.nimscope.table;

/** The memory ran out, or the disk failed. It unwinds the one thread that met it, and is handed on as a value. */
public final class Setback extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Cause reason;

    public Setback(Cause reason) {
        super(reason.name());
        this.reason = reason;
    }

    public Cause reason() {
        return reason;
    }
}
