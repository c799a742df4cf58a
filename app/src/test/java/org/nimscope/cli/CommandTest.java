package org.nimscope.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test of the command line an empty folder. */
abstract class CommandTest {
    @TempDir
    Path folder;

    /** Runs a command, split at spaces, in which {@code ~} is the folder. Each {@code /} of the input ends a line. */
    Run run(String command, String input) {
        String[] args = Stream.of(command.split(" ", -1))
                .filter(word -> !word.isEmpty())
                .map(word -> word.replace("~", folder.toString()))
                .toArray(String[]::new);
        return Run.of(folder, input.replace("/", "\n").replace("~", folder + File.separator), args);
    }

    Run run(String command) {
        return run(command, "");
    }
}
