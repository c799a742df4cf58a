package org.nimscope.setwork;

import static org.nimscope.words.Words.say;

/** Something that was handed in and is not counted. The name is empty where it cannot be read. */
public record SetAside(String where, String name, Reason reason, String text) {
    public enum Reason {
        DAMAGED,
        OTHER_WORK,
        REPEAT,
        NO_RESULT
    }

    public String describe() {
        return name.isEmpty() ? say("{where}: {why}", where, text) : say("{where} ({name}): {why}", where, name, text);
    }
}
