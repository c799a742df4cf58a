package org.nimscope;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.nimscope.process.Ending;
import org.nimscope.process.SearchPath;

/** The browsers, compilers and other programs on the PATH. */
public final class Programs {
    private Programs() {}

    /** Finds a program by any of its names. Skips the tests if there is none, unless {@code -Dtools.required} forbids that. */
    public static File required(String... names) {
        Optional<File> program = onPath(names);
        require(program.isPresent(), "these tests need " + names[0] + " on the PATH");
        return program.orElseThrow();
    }

    /** Some systems have a bubblewrap that is too old, or that they do not let work. */
    public static void requireFence() {
        List<String> trial = List.of(
                required("bwrap").toString(),
                "--unshare-all",
                "--unshare-user",
                "--disable-userns",
                "--ro-bind",
                "/",
                "/",
                "true");
        require(assertDoesNotThrow(() -> Ending.ofTool(trial)).succeeded(), "these tests need a bubblewrap that works");
    }

    private static void require(boolean isThere, String reason) {
        if (!isThere) {
            assertThat(System.getProperty("tools.required"))
                    .withFailMessage(reason)
                    .isNull();
            System.err.println("SKIPPED: " + reason);
            assumeTrue(false, reason);
        }
    }

    public static Optional<File> onPath(String... names) {
        return SearchPath.of(System.getenv()).find(names).map(Path::toFile);
    }
}
