package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.util.Optional;
import java.util.stream.Stream;

/** The browsers and drivers on the PATH. */
final class Programs {
    private Programs() {}

    /** Finds a program by any of its names. Skips the tests if there is none, unless {@code -Dbrowser.required} forbids that. */
    static File required(String... names) {
        Optional<File> program = onPath(names);
        if (program.isEmpty()) {
            String reason = "these tests of the pages need " + names[0] + " on the PATH";
            assertThat(System.getProperty("browser.required"))
                    .withFailMessage(reason)
                    .isNull();
            System.err.println("SKIPPED: " + reason);
            assumeTrue(false, reason);
        }
        return program.orElseThrow();
    }

    static Optional<File> onPath(String... names) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
    }
}
