package org.nimscope.cli;

import java.io.IOException;

/** A command whose options have been filled in. */
interface Task {
    /** Returns the exit status. */
    int run(Invocation invocation) throws IOException, InterruptedException;
}
