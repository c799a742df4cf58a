package org.nimscope.terminal;

import java.util.List;
import java.util.Locale;

/** A typed line, with its first word in lower case and the rest as it was typed. */
record TypedLine(String text, String word, String rest) {
    static TypedLine of(String line) {
        String[] parts = line.strip().split("\\s+", 2);
        return new TypedLine(line, parts[0].toLowerCase(Locale.ROOT), parts.length > 1 ? parts[1] : "");
    }

    boolean firstWordIs(String... words) {
        return List.of(words).contains(word);
    }

    /** A lone q leaves; with a count after it, it is heap Q. */
    boolean isQuit() {
        return firstWordIs("quit", "exit") || (word.equals("q") && rest.isEmpty());
    }
}
