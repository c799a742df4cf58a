package org.nimscope.process;

import java.util.List;
import org.nimscope.words.UserText;

/** The end of a program's standard error, as it is shown to people. */
public final class LastWords {
    private LastWords() {}

    /** Returns the last line, which most often names the cause. */
    public static String cause(String errors) {
        return errors.substring(errors.lastIndexOf('\n') + 1).strip();
    }

    /** Returns so many of the last lines, set apart from our own text. */
    public static List<String> quoted(String errors, int most) {
        List<String> lines = errors.lines().toList();
        return lines.stream()
                .skip(Math.max(0, lines.size() - most))
                .map(line -> "    | " + UserText.printable(line))
                .toList();
    }
}
