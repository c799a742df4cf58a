package org.nimscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** The real program in a JVM of its own, on a pseudo-terminal that util-linux's {@code script} provides. */
final class PseudoTerminal implements AutoCloseable {
    static final String UP = "\u001bOA";
    static final String LEFT = "\u001bOD";
    static final String BACKSPACE = "\u007f";
    static final String CTRL_C = "\u0003";
    static final String CTRL_D = "\u0004";

    private static final long PATIENCE_SECONDS = 60;

    private final Process process;
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
    private final CompletableFuture<Void> watchdog;
    private int seen;

    /** Afterwards the shell prints the status and the terminal's modes. */
    PseudoTerminal(Path cache, Map<String, String> environment, String arguments) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                        // A script's background job ignores SIGINT, and every process under it would inherit that.
                        "env",
                        "--default-signal=INT",
                        "script",
                        "-qc",
                        "trap : INT; stty cols 80 rows 24; \"$JAVA\" -XX:TieredStopAtLevel=1 --enable-native-access=ALL-UNNAMED "
                                + Main.class.getName() + " " + arguments + "; echo \"status $?\"; stty -a",
                        "/dev/null")
                .redirectErrorStream(true);
        Map<String, String> all = builder.environment();
        all.remove("NO_COLOR");
        all.putAll(Map.of(
                "SHELL",
                "/bin/sh",
                "TERM",
                "xterm",
                "LC_ALL",
                "C.UTF-8",
                "XDG_CACHE_HOME",
                cache.toString(),
                "CLASSPATH",
                System.getProperty("java.class.path"),
                "JAVA",
                Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        all.putAll(environment);
        process = builder.start();
        // Ending the process ends a read that would otherwise wait for ever.
        watchdog = CompletableFuture.runAsync(
                this::stop, CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS));
    }

    PseudoTerminal type(String keys) throws IOException {
        process.getOutputStream().write(keys.getBytes(UTF_8));
        process.getOutputStream().flush();
        return this;
    }

    /** Waits for some text, and returns all that was printed since the last wait, up to the end of that text. */
    String sees(String text) throws IOException {
        while (true) {
            String fresh = screen.toString(UTF_8).substring(seen);
            if (fresh.contains(text)) {
                String upToIt = fresh.substring(0, fresh.indexOf(text) + text.length());
                seen += upToIt.length();
                return upToIt;
            }
            byte[] bytes = new byte[4096];
            int count = process.getInputStream().read(bytes);
            assertThat(count)
                    .as("waiting for '%s' after:%n%s", text, screen.toString(UTF_8))
                    .isPositive();
            screen.write(bytes, 0, count);
        }
    }

    /** The program must succeed, and leave the terminal echoing and editing lines again. */
    void endsCleanly() throws IOException {
        sees("status 0");
        assertThat(sees("echok")).contains(" icanon", " echo ");
    }

    @Override
    public void close() {
        watchdog.cancel(false);
        stop();
    }

    private void stop() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
    }
}
