package org.nimscope.api;

import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.util.List;
import java.util.Optional;
import org.nimscope.rules.Board;
import org.nimscope.rules.Ruleset;
import org.nimscope.setwork.Mark;
import org.nimscope.setwork.Sheet;
import org.nimscope.setwork.Tally;
import org.nimscope.tutor.Judgement;

/**
 * A drill or set work, as a front shows it.
 *
 * @param feedback on the board on show, once it is answered
 */
public record DrillView(Sheet sheet, List<Mark> marks, Optional<Feedback> feedback) {
    /** What the drill waits for: an answer, the word to go on, or nothing. */
    public enum State {
        ASKING,
        ANSWERED,
        FINISHED
    }

    /** The mark for an answer, in words that add the right answer to a wrong one, and the moves that they speak of. */
    public record Feedback(Judgement.Result result, String text, List<ShownMove> shown) {}

    public State state() {
        return sheet.isFinished() ? State.FINISHED : sheet.isAnswered() ? State.ANSWERED : State.ASKING;
    }

    public Ruleset rules() {
        return sheet.work().rules();
    }

    public Board board() {
        return sheet.work().boards().get(sheet.at());
    }

    /** Returns the number of the board on show, from 1. */
    public int number() {
        return sheet.at() + 1;
    }

    public int count() {
        return marks.size();
    }

    public Tally tally() {
        return Tally.of(marks);
    }

    public String prompt() {
        return say("Board {number} of {boards}: find a winning move, or say that there is none.", number(), count());
    }

    /** Returns why the boards are not of the kind that was asked for, if they are not. */
    public Optional<String> notice() {
        return sheet.kind().shortfall(rules(), sheet.work().boards());
    }

    /** Returns all that there is to say just now, for a front with one line to say it in. */
    public String status() {
        return sentences(feedback.map(Feedback::text).orElse(prompt()), sheet.isFinished() ? tally().text() : "");
    }
}
