package org.nimscope.referee;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.nimscope.match.TimeLeft;
import org.nimscope.referee.Forfeit.Kind;

/** A process that is asked a line at a time. Whatever it prints, little is kept, and closing it ends all that it started. */
final class ChildProcess implements AutoCloseable {
    /** Ten times the longest move that a game can have. */
    private static final int LONGEST_ANSWER = 2_000;

    private static final int KEPT_ERRORS = 2_000;

    /** Time for a process that has closed its output to end by itself, so that its status can be told. */
    private static final long GRACE_MILLIS = 500;

    /** The longest wait for killed processes to go, and for their last words. It is used up only if one cannot die. */
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    /** How often a wait for an answer looks up to see whether the user has stopped the match. */
    private static final long POLL_MILLIS = 50;

    private static final String MARK = "NIMSCOPE_PLAYER";

    private final String id = UUID.randomUUID().toString();
    private final Process process;
    private final ExecutorService talker = Executors.newSingleThreadExecutor(ChildProcess::daemon);
    private final Thread errorReader = daemon(this::readErrors);
    private final Thread atExit = new Thread(this::kill);
    private final Program.Limits limits;
    private volatile byte[] errors = new byte[0];
    private boolean hasAnswered;

    ChildProcess(List<String> command, Program.Limits limits) throws IOException {
        this.limits = limits;
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put(MARK, id);
        process = builder.start();
        Runtime.getRuntime().addShutdownHook(atExit);
        errorReader.start();
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "referee");
        thread.setDaemon(true);
        return thread;
    }

    /** Writing can block as well as reading, so both are done on a thread that need not be waited for. */
    String ask(String question) throws Forfeit, InterruptedException {
        Duration allowed =
                hasAnswered ? limits.moveTime() : Collections.max(List.of(limits.moveTime(), limits.startTime()));
        TimeLeft clock = new TimeLeft(allowed);
        Future<String> answer = talker.submit(() -> exchange(question));
        do {
            try {
                return answer.get(Math.min(POLL_MILLIS, clock.left().toMillis()), TimeUnit.MILLISECONDS);
            } catch (TimeoutException notYet) {
                // The loop's condition decides whether to wait on.
            } catch (ExecutionException failed) {
                throw failed.getCause() instanceof Forfeit flood ? flood : crash();
            }
        } while (!clock.isUp() && !limits.stopped().getAsBoolean());
        throw new Forfeit(
                Kind.LATE,
                "it gave no answer in " + allowed.toMillis() / 1000.0
                        + " s; does it end its line, and flush its output?");
    }

    private String exchange(String question) throws IOException, Forfeit {
        InputStream output = process.getInputStream();
        if (hasAnswered
                && !new String(output.readNBytes(Math.min(output.available(), LONGEST_ANSWER)), UTF_8).isBlank()) {
            throw new Forfeit(
                    Kind.OUTPUT, "it printed more than one line a turn; send anything else to standard error");
        }
        process.getOutputStream().write((question + "\n").getBytes(UTF_8));
        process.getOutputStream().flush();
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        while (line.size() < LONGEST_ANSWER) {
            int next = output.read();
            line.write(next < 0 ? '\n' : next);
            if ((next < 0 || next == '\n') && !line.toString(UTF_8).isBlank()) {
                hasAnswered = true;
                return line.toString(UTF_8).strip();
            }
            if (next < 0) {
                throw new EOFException();
            }
        }
        throw new Forfeit(Kind.OUTPUT, "it printed " + LONGEST_ANSWER + " bytes with no move ended by a line break");
    }

    private Forfeit crash() throws InterruptedException {
        return new Forfeit(
                Kind.CRASH,
                process.waitFor(GRACE_MILLIS, TimeUnit.MILLISECONDS)
                        ? "it ended with status " + process.exitValue()
                                + " before it answered; it should read turns until its input ends"
                        : "it closed its input or its output");
    }

    private void readErrors() {
        byte[] chunk = new byte[KEPT_ERRORS];
        try (InputStream stream = process.getErrorStream()) {
            for (int count = stream.read(chunk); count > 0; count = stream.read(chunk)) {
                byte[] before = errors;
                int kept = Math.min(before.length, KEPT_ERRORS - count);
                byte[] joined = Arrays.copyOfRange(before, before.length - kept, before.length + count);
                System.arraycopy(chunk, 0, joined, kept, count);
                errors = joined;
            }
        } catch (IOException closed) {
            // What came before is all that there is.
        }
    }

    /** Returns the end of its standard error, once it is closed. */
    String lastWords() throws InterruptedException {
        errorReader.join(PATIENCE.toMillis());
        return new String(errors, UTF_8).strip();
    }

    @Override
    public void close() {
        kill();
        talker.shutdownNow();
        Runtime.getRuntime().removeShutdownHook(atExit);
    }

    /**
     * A killed process takes a moment to go, and may just have started another, so this goes on until none is left.
     * Handles are used because {@link Process#destroy} would also close the pipe that holds the last words.
     */
    private void kill() {
        Set<ProcessHandle> left = new LinkedHashSet<>(List.of(process.toHandle()));
        process.descendants().forEach(left::add);
        TimeLeft clock = new TimeLeft(PATIENCE);
        while (!left.isEmpty() && !clock.isUp()) {
            left.forEach(ProcessHandle::destroyForcibly);
            // A dead orphan counts as alive until somebody reaps it, but it has no command any more.
            left.removeIf(each -> each.info().command().isEmpty());
            ProcessHandle.allProcesses().filter(this::carriesOurMark).forEach(left::add);
        }
    }

    /** The children of a crashed program are no longer its descendants. On Linux their environment still tells. */
    private boolean carriesOurMark(ProcessHandle other) {
        try {
            return new String(Files.readAllBytes(Path.of("/proc/" + other.pid() + "/environ")), UTF_8)
                    .contains(MARK + "=" + id);
        } catch (IOException notOurs) {
            return false;
        }
    }
}
