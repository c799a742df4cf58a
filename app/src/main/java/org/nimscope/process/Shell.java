package org.nimscope.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.nimscope.rules.BadInputException;
import org.nimscope.words.UserText;

/** Command lines, run by the system's shell so that they mean what they would mean if they were typed. */
public final class Shell {
    static final boolean ON_WINDOWS = System.getProperty("os.name").startsWith("Windows");

    /**
     * Bash becomes the program that it is told to run. Debian's sh stays beside it and holds its pipes open, so that we would
     * not see it close them.
     */
    private static final String UNIX_SHELL = Files.isExecutable(Path.of("/bin/bash")) ? "/bin/bash" : "/bin/sh";

    private Shell() {}

    public static List<String> running(String line) {
        return ON_WINDOWS ? List.of("cmd", "/s", "/c", '"' + line + '"') : List.of(UNIX_SHELL, "-c", line);
    }

    /** Returns a file's name as one word of a line, whatever is in it. No name on Windows holds a double quote. */
    public static String quoted(String name) {
        return ON_WINDOWS ? '"' + name + '"' : "'" + name.replace("'", "'\\''") + "'";
    }

    /** Returns whether an exit status is a shell's for a command that it could not find (127) or start (126). */
    public static boolean meansNotStarted(int status) {
        return status == 126 || status == 127;
    }

    /** Refuses the value of an option if it is empty, or the shell could not read it. Nothing of it is run. */
    public static void check(String option, String line) throws IOException, InterruptedException {
        if (line.isBlank()) {
            throw new BadInputException(option + " is empty; give a command");
        }
        boolean isReadable = ON_WINDOWS
                ? line.chars().filter(sign -> sign == '"').count() % 2 == 0
                : Ending.ofTool(List.of(UNIX_SHELL, "-n", "-c", line)).succeeded();
        if (!isReadable) {
            throw new BadInputException(option + " " + UserText.quote(line)
                    + " has an unbalanced quote, or a sign that the shell cannot read; close each quote, and put"
                    + " double quotes around a name that has an apostrophe or brackets");
        }
    }
}
