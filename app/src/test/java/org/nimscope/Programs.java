package org.nimscope;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.util.Optional;
import java.util.stream.Stream;

/** The browsers, compilers and other programs on the PATH. */
public final class Programs {
    private Programs() {}

    /** Finds a program by any of its names. Skips the tests if there is none, unless {@code -Dtools.required} forbids that. */
    public static File required(String... names) {
        Optional<File> program = onPath(names);
        if (program.isEmpty()) {
            String reason = "these tests need " + names[0] + " on the PATH";
            assertThat(System.getProperty("tools.required"))
                    .withFailMessage(reason)
                    .isNull();
            System.err.println("SKIPPED: " + reason);
            assumeTrue(false, reason);
        }
        return program.orElseThrow();
    }

    public static Optional<File> onPath(String... names) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
    }
}
