package org.nimscope.cli;

import java.io.IOException;
import org.nimscope.rules.BadInputException;
import org.nimscope.terminal.StopRequest;

/** Work with other people's programs, which Ctrl-C may end at any point. */
interface Stoppable {
    void run(StopRequest stop) throws IOException, InterruptedException;

    /** Returns the exit status. Ctrl-C also kills the programs, so whatever fails after it is put down to that. */
    static int run(Invocation invocation, String whenStopped, Stoppable work) throws IOException, InterruptedException {
        try (StopRequest stop = new StopRequest()) {
            try {
                work.run(stop);
            } catch (IOException | InterruptedException | BadInputException failure) {
                if (!stop.isMade()) {
                    throw failure;
                }
                invocation.printer().warn(whenStopped);
            }
            return stop.status();
        }
    }
}
