package org.nimscope.terminal;

import java.util.HashMap;
import java.util.Map;
import org.jline.utils.Signals;

/** Turns Ctrl-C and SIGTERM into a request to stop, for work that has something to save first. A second one ends it all. */
public final class StopRequest implements AutoCloseable {
    /** A shell reports a command that a signal ended as 128 plus the signal's number. */
    private static final Map<String, Integer> STATUSES = Map.of("INT", 130, "TERM", 143);

    private final Map<String, Object> usualHandlers = new HashMap<>();
    private volatile int status;

    public StopRequest() {
        STATUSES.forEach(
                (signal, itsStatus) -> usualHandlers.put(signal, Signals.register(signal, () -> receive(itsStatus))));
    }

    private void receive(int itsStatus) {
        if (status != 0) {
            System.exit(itsStatus);
        }
        status = itsStatus;
    }

    public boolean isMade() {
        return status != 0;
    }

    /** Throws if the request has been made. */
    public void check() throws InterruptedException {
        if (isMade()) {
            throw new InterruptedException();
        }
    }

    /** Returns the exit status for the signal that came. */
    public int status() {
        return status;
    }

    @Override
    public void close() {
        usualHandlers.forEach(Signals::unregister);
    }
}
