package org.nimscope.course;

import static org.nimscope.words.Words.later;
import static org.nimscope.words.Words.say;

import java.util.Optional;
import org.nimscope.rules.Board;
import org.nimscope.rules.Ruleset;

/**
 * A board to win, or a chart to mark. Its texts hold {@link Claims}.
 *
 * @param markedHint the first hint, which gives the idea and not just the move
 * @param ownRules where they are not the lesson's
 * @param chart the one to mark, or to show finished beside the board
 */
public record Challenge(
        Start start,
        Picture picture,
        Board board,
        String markedPrompt,
        String markedHint,
        Optional<Ruleset> ownRules,
        Optional<Chart> chart) {
    static final String FIRST_OR_SECOND = later("Would you rather go first or second? Choose, then win.");
    static final String ANOTHER_LOST_BOARD = later("Leave a lost board, or take the last piece.");

    /** Who moves first. */
    public enum Start {
        PUPIL,
        COMPUTER,
        /** The pupil says who, which tests whether they can tell a lost board. */
        CHOICE,
        /** Nobody moves: the pupil marks the chart. */
        MARKING
    }

    /** How much of the method is drawn. */
    public enum Picture {
        PIECES,
        /** The pieces, set out in their groups of 4, 2 and 1. */
        GROUPS,
        /** The groups, and the table that counts them. */
        COLUMNS,
        /** The pieces, and the table of their heaps' values. */
        VALUES,
        /** The pieces, with no hints and no word on how the game stands. */
        UNAIDED
    }

    Challenge(Start start, Picture picture, Board board, String markedPrompt, String markedHint) {
        this(start, picture, board, markedPrompt, markedHint, Optional.empty(), Optional.empty());
    }

    static Challenge toMark(Chart chart, String markedPrompt, String markedHint) {
        Board largest = chart.boards().get(chart.boards().size() - 1);
        return new Challenge(Start.MARKING, Picture.PIECES, largest, markedPrompt, markedHint)
                .in(chart.rules())
                .beside(chart);
    }

    Challenge in(Ruleset rules) {
        return new Challenge(start, picture, board, markedPrompt, markedHint, Optional.of(rules), chart);
    }

    Challenge beside(Chart shown) {
        return new Challenge(start, picture, board, markedPrompt, markedHint, ownRules, Optional.of(shown));
    }

    public String prompt() {
        return Claims.plain(say(markedPrompt));
    }

    public String hint() {
        return Claims.plain(say(markedHint));
    }
}
