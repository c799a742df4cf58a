package org.nimscope.referee;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** A process that is asked a line at a time. Whatever it prints, little is kept, and closing it ends all that it started. */
final class ChildProcess implements AutoCloseable {
    /** Ten times the longest move that a game can have. */
    private static final int LONGEST_ANSWER = 2_000;

    private static final int KEPT_ERRORS = 2_000;

    /** Time for a process that has closed its output to end, and for its last words to arrive. */
    private static final long GRACE_MILLIS = 500;

    private static final String MARK = "NIMSCOPE_PLAYER";

    private final String id = UUID.randomUUID().toString();
    private final Process process;
    private final ExecutorService talker = Executors.newSingleThreadExecutor(ChildProcess::daemon);
    private final Thread errorReader = daemon(this::readErrors);
    private final Thread atExit = new Thread(this::kill);
    private volatile byte[] errors = new byte[0];
    private boolean asked;

    static final class TooMuchOutput extends IOException {
        private static final long serialVersionUID = 1;

        TooMuchOutput(String reason) {
            super(reason);
        }
    }

    ChildProcess(List<String> command) throws IOException {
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

    /** Writing can block as well as reading, so both are done on a thread that the caller need not wait for. */
    Future<String> ask(String question) {
        return talker.submit(() -> {
            InputStream output = process.getInputStream();
            if (asked
                    && !new String(output.readNBytes(Math.min(output.available(), LONGEST_ANSWER)), UTF_8).isBlank()) {
                throw new TooMuchOutput("it printed more than one line a turn; send anything else to standard error");
            }
            asked = true;
            process.getOutputStream().write((question + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
            return readLine(output);
        });
    }

    private static String readLine(InputStream output) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        while (line.size() < LONGEST_ANSWER) {
            int next = output.read();
            line.write(next < 0 ? '\n' : next);
            if ((next < 0 || next == '\n') && !line.toString(UTF_8).isBlank()) {
                return line.toString(UTF_8).strip();
            }
            if (next < 0) {
                throw new EOFException();
            }
        }
        throw new TooMuchOutput("it printed " + LONGEST_ANSWER + " bytes with no move ended by a line break");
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

    /** Returns the end of its standard error. */
    String errors() {
        return new String(errors, UTF_8).strip();
    }

    /** Says how a process that no longer listens or answers has ended. */
    String ending() {
        return waitAWhile()
                ? "it ended with status " + process.exitValue()
                        + " before it answered; it should read turns until its input ends"
                : "it closed its input or its output";
    }

    private boolean waitAWhile() {
        try {
            boolean ended = process.waitFor(GRACE_MILLIS, TimeUnit.MILLISECONDS);
            errorReader.join(GRACE_MILLIS);
            return ended;
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    @Override
    public void close() {
        kill();
        waitAWhile();
        talker.shutdownNow();
        Runtime.getRuntime().removeShutdownHook(atExit);
    }

    /** The handle is used because {@link Process#destroy} would also close the pipe that holds its last words. */
    private void kill() {
        List<ProcessHandle> descendants = process.descendants().toList();
        process.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        ProcessHandle.allProcesses().filter(this::carriesOurMark).forEach(ProcessHandle::destroyForcibly);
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
