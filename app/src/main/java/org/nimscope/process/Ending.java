package org.nimscope.process;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.nimscope.match.TimeLeft;

/**
 * How a program that was given all its input at once has ended.
 *
 * @param status its exit status, which means nothing after an excess
 * @param output the end of what it printed
 * @param errors the end of its standard error
 */
public record Ending(Optional<Excess> excess, int status, String output, String errors) {
    /** Room for an answer of ten thousand heaps. */
    private static final int KEPT_OUTPUT = 1 << 18;

    /**
     * Feeds a program, waits for it and closes it. It gets {@code time} on the processors and twice that by the clock, so
     * that a busy machine, or a classmate's busy program, does not make it late.
     *
     * @throws InterruptedException if the user has stopped the run
     */
    public static Ending of(ChildProcess child, String input, Duration time, BooleanSupplier stopped)
            throws InterruptedException {
        Tail output = new Tail(child.output(), KEPT_OUTPUT);
        int status;
        try (child) {
            TimeLeft clock = new TimeLeft(time.multipliedBy(2));
            child.watched(time).endInput(input);
            while (!child.endsWithin(ChildProcess.POLL) && child.excess().isEmpty()) {
                if (output.bytesSoFar() > (long) Excess.MOST_PRINTED_MEGABYTES << 20) {
                    child.killFor(Excess.OUTPUT);
                } else if (clock.isUp()) {
                    child.killFor(Excess.TIME);
                } else if (stopped.getAsBoolean()) {
                    break;
                }
            }
            if (stopped.getAsBoolean()) {
                throw new InterruptedException();
            }
            status = child.excess().isPresent() ? -1 : child.status();
        }
        return new Ending(child.excess(), status, output.text(), child.lastWords());
    }

    /** Runs one of the user's own tools, with no fence and no input. */
    public static Ending ofTool(List<String> command) throws IOException, InterruptedException {
        return of(
                ChildProcess.start(new ProcessBuilder(command), survivor -> {}),
                "",
                Duration.ofMinutes(1),
                () -> false);
    }

    public boolean succeeded() {
        return excess.isEmpty() && status == 0;
    }

    public String lastError() {
        return LastWords.cause(errors);
    }
}
