package org.nimscope.setwork;

import static org.nimscope.words.Words.later;
import static org.nimscope.words.Words.say;

/** How one pupil did on one board. */
public enum Mark {
    RIGHT(later("right")),
    RIGHT_WITH_HELP(later("right with help")),
    WRONG(later("wrong")),
    UNANSWERED(later("not answered"));

    private final String english;

    Mark(String english) {
        this.english = english;
    }

    /** Returns the word for it in files that programs read, which no language changes. */
    public String english() {
        return english;
    }

    public String phrase() {
        return say(english);
    }
}
