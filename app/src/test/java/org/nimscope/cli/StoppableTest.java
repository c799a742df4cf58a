package org.nimscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.nimscope.terminal.Surroundings;

@DisabledOnOs(OS.WINDOWS)
class StoppableTest {
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final Invocation invocation = Invocation.of(
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            new PrintStream(err, true, UTF_8),
            Surroundings.piped(),
            Map.of());

    @Test
    @Timeout(30)
    void aProgramThatTheSignalKillsAsItStartsCountsAsTheStop() throws IOException, InterruptedException {
        int status = Stoppable.run(invocation, "stopped", stop -> {
            new ProcessBuilder("sh", "-c", "kill -TERM $PPID").start().waitFor();
            while (!stop.isMade()) {
                Thread.sleep(5);
            }
            throw new IOException("cannot run program");
        });
        assertThat(status).isEqualTo(143);
        assertThat(err.toString(UTF_8)).isEqualTo("nimscope: stopped\n");
    }

    @Test
    void withoutASignalThatFailureIsPassedOn() {
        assertThatIOException()
                .isThrownBy(() -> Stoppable.run(invocation, "stopped", stop -> {
                    throw new IOException("cannot run program");
                }));
    }
}
