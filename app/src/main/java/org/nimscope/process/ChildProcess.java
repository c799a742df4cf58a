package org.nimscope.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import org.nimscope.disk.AtExit;

/** A running program. Whatever it prints, little is kept, and closing it ends all that it started. */
public final class ChildProcess implements AutoCloseable {
    /** How often a wait looks up to see whether a limit is passed, or the user has stopped the run. */
    public static final Duration POLL = Duration.ofMillis(50);

    private static final int KEPT_ERRORS = 2_000;

    /** The longest wait for killed processes to go. It is used up only if one cannot die. */
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    /** Measuring reads the whole list of processes. Most answers come before the first time. */
    private static final Duration BETWEEN_MEASURES = Duration.ofMillis(200);

    private static final String MARK = "NIMSCOPE_PLAYER";

    private final Process process;
    private final ProcessTree tree;
    private final Tail errors;
    private final Consumer<String> warn;
    private final AtExit atExit;
    private final AtomicReference<@Nullable Excess> excess = new AtomicReference<>();
    private Runnable cleanUp = () -> {};
    private boolean killed;

    private ChildProcess(Process process, Supplier<Stream<ProcessHandle>> orphans, Consumer<String> warn) {
        this.process = process;
        this.warn = warn;
        tree = new ProcessTree(process.toHandle(), orphans);
        errors = new Tail(process.getErrorStream(), KEPT_ERRORS);
        atExit = new AtExit(this::kill);
    }

    /** Starts a program with a mark in its environment, by which its orphans are found. {@code warn} hears of survivors. */
    public static ChildProcess start(ProcessBuilder builder, Consumer<String> warn) throws IOException {
        String id = UUID.randomUUID().toString();
        builder.environment().put(MARK, id);
        return new ChildProcess(launch(builder), () -> ProcessTree.carrying(MARK + "=" + id), warn);
    }

    /** Starts a program that leaves no orphans, because the system ends all in its namespace with it. */
    static ChildProcess startContained(ProcessBuilder builder, Consumer<String> warn) throws IOException {
        return new ChildProcess(launch(builder), Stream::empty, warn);
    }

    /**
     * Copies a program's files while no process is being started. A new process holds all our open files for a moment, and
     * Linux will not run a file that anyone has open for writing.
     */
    static synchronized void copyProgram(Path from, Path to) throws IOException {
        PathUtils.copyDirectory(from, to, StandardCopyOption.COPY_ATTRIBUTES);
    }

    private static synchronized Process launch(ProcessBuilder builder) throws IOException {
        return builder.start();
    }

    ChildProcess whenClosed(Runnable work) {
        cleanUp = work;
        return this;
    }

    /** From now on it is killed if it uses too much memory, or more than so much of the processors' time. */
    public ChildProcess watched(Duration processorTime) {
        Daemons.of(() -> {
                    try {
                        while (excess().isEmpty() && !endsWithin(BETWEEN_MEASURES)) {
                            tree.excess(processorTime).ifPresent(this::killFor);
                        }
                    } catch (InterruptedException unexpected) {
                        kill();
                    }
                })
                .start();
        return this;
    }

    /** Writes to its input. This waits while a program that does not read has a full pipe. */
    public void tell(String text) throws IOException {
        process.getOutputStream().write(text.getBytes(UTF_8));
        process.getOutputStream().flush();
    }

    /** Writes a last text and closes its input, without waiting for it to read. */
    void endInput(String text) {
        Daemons.of(() -> {
                    try (OutputStream input = process.getOutputStream()) {
                        input.write(text.getBytes(UTF_8));
                    } catch (IOException notListening) {
                        // A program need not read its input.
                    }
                })
                .start();
    }

    public InputStream output() {
        return process.getInputStream();
    }

    public boolean endsWithin(Duration time) throws InterruptedException {
        return process.waitFor(time.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Returns its exit status, once it has ended. */
    public int status() {
        return process.exitValue();
    }

    /** Returns the limit that it was killed for, if it was. */
    public Optional<Excess> excess() {
        return Optional.ofNullable(excess.get());
    }

    /** Returns the end of its standard error, once it is closed. */
    public String lastWords() throws InterruptedException {
        return errors.text().stripTrailing();
    }

    void killFor(Excess cause) {
        excess.compareAndSet(null, cause);
        kill();
    }

    /** Closes its input, then asks it to end, then kills it, with {@code grace} between the steps. */
    public void end(Duration grace) {
        // Its children are noted while it lives, since only Linux can find them afterwards.
        tree.running();
        endInput("");
        tree.askToEnd(grace);
        close();
    }

    /** {@link Process#destroy} is not used, because it would also close the pipe that holds the last words. */
    private synchronized void kill() {
        if (!killed) {
            killed = true;
            tree.kill(PATIENCE)
                    .forEach(survivor -> warn.accept("process " + survivor.pid()
                            + ", which a program started, is still running after it was killed; end it yourself"));
        }
    }

    @Override
    public void close() {
        kill();
        cleanUp.run();
        atExit.cancel();
    }
}
