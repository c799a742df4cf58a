package org.nimscope.setwork;

import static org.nimscope.words.Words.say;

import java.util.Collections;
import java.util.List;

/** Marks counted up, for a pupil or for a board. Right answers with help are not among the {@code right}. */
public record Tally(int right, int withHelp, int wrong, int unanswered) {
    public static Tally of(List<Mark> marks) {
        return new Tally(
                Collections.frequency(marks, Mark.RIGHT),
                Collections.frequency(marks, Mark.RIGHT_WITH_HELP),
                Collections.frequency(marks, Mark.WRONG),
                Collections.frequency(marks, Mark.UNANSWERED));
    }

    public int answered() {
        return right + withHelp + wrong;
    }

    /** Returns "Score: 7 of 10, and 2 more with help." or the like. */
    public String text() {
        if (withHelp == 0) {
            return say("Score: {right} of {asked}.", right, answered());
        }
        return right == 0
                ? say("Score: {right} of {asked}, and {helped} with help.", right, answered(), withHelp)
                : say("Score: {right} of {asked}, and {helped} more with help.", right, answered(), withHelp);
    }
}
