package org.nimscope.course;

import static org.nimscope.words.Words.later;
import static org.nimscope.words.Words.say;

import org.nimscope.rules.Board;

/**
 * A board to win. Its texts hold {@link Claims}.
 *
 * @param markedHint the first hint, which gives the idea and not just the move
 */
public record Challenge(Start start, Picture picture, Board board, String markedPrompt, String markedHint) {
    static final String FIRST_OR_SECOND = later("Would you rather go first or second? Choose, then win.");
    static final String ANOTHER_LOST_BOARD = later("Leave a lost board, or take the last piece.");

    /** Who moves first. */
    public enum Start {
        PUPIL,
        COMPUTER,
        /** The pupil says who, which tests whether they can tell a lost board. */
        CHOICE
    }

    /** How much of the method is drawn. */
    public enum Picture {
        PIECES,
        /** The pieces, set out in their groups of 4, 2 and 1. */
        GROUPS,
        /** The groups, and the table that counts them. */
        COLUMNS
    }

    public String prompt() {
        return Claims.plain(say(markedPrompt));
    }

    public String hint() {
        return Claims.plain(say(markedHint));
    }
}
