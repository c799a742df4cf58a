package org.nimscope.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.InvalidPathException;
import java.util.Map;
import org.nimscope.solver.Solver;
import org.nimscope.terminal.Printer;
import org.nimscope.terminal.Prompter;
import org.nimscope.terminal.Surroundings;

/** What one run of a command is handed, so that tests can hand it their own. */
record Invocation(Printer printer, Prompter prompter, Surroundings surroundings, Map<String, String> environment) {
    static Invocation ofSystem() {
        return of(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                System.err,
                Surroundings.ofSystem(),
                System.getenv());
    }

    static Invocation of(
            InputStream in,
            OutputStream out,
            PrintStream err,
            Surroundings surroundings,
            Map<String, String> environment) {
        Printer printer = new Printer(out, err, surroundings);
        return new Invocation(printer, new Prompter(in, printer, surroundings), surroundings, environment);
    }

    /** Says on standard error what had to be decided. */
    void note(String text) {
        printer.warn("note: " + text);
    }

    /** Returns a builder of solvers that know the stored tables. */
    Solver.Builder solver() {
        try {
            return Solver.builder().storedTables(TableFolder.of(environment), printer::warn);
        } catch (InvalidPathException unnameable) {
            // Stored tables only save time. Saving one does report the cause.
            return Solver.builder();
        }
    }
}
