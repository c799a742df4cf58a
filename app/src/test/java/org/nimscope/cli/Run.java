package org.nimscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Map;
import org.nimscope.terminal.Surroundings;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One run of the command line, with its streams piped and its tables kept in a folder of the test's. */
record Run(int status, String out, String err) {
    static Run of(Path cache, String input, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Run run = of(cache, new ByteArrayInputStream(input.getBytes(UTF_8)), out, args);
        return new Run(run.status, out.toString(UTF_8), run.err);
    }

    /** Runs with nothing on the PATH but what is in these folders. */
    static Run withPath(String path, Path cache, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Run run = of(path, cache, InputStream.nullInputStream(), out, args);
        return new Run(run.status, out.toString(UTF_8), run.err);
    }

    static Run of(Path cache, InputStream in, OutputStream out, String... args) {
        return of(System.getenv("PATH"), cache, in, out, args);
    }

    private static Run of(String path, Path cache, InputStream in, OutputStream out, String... args) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Invocation invocation = Invocation.of(
                in,
                out,
                new PrintStream(err, true, UTF_8),
                Surroundings.piped(),
                Map.of("XDG_CACHE_HOME", cache.toString(), "PATH", path));
        return new Run(Main.run(invocation, args), "", err.toString(UTF_8));
    }

    /** The output with its line breaks undone, for finding sentences that may have been wrapped. */
    String said() {
        return out.replaceAll("\\s+", " ");
    }

    JsonNode json() {
        return JsonMapper.shared().readTree(out);
    }

    Run succeeded() {
        assertThat(err).isEmpty();
        assertThat(status).isZero();
        return this;
    }

    void refused(String cause) {
        assertThat(err).startsWith("nimscope: ").contains(cause).hasLineCount(1).doesNotContain("Exception");
        assertThat(status).isEqualTo(2);
    }
}
