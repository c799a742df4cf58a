package org.nimscope.course;

import static org.nimscope.words.Words.say;

import java.util.List;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;

/**
 * One idea, and some boards to win with it. Its texts hold {@link Claims}.
 *
 * @param id the name under which a pupil's progress is kept, so it never changes
 * @param markedIdea what the pupil reads first
 * @param advice what to do on any later turn on which the pupil can still win
 * @param markedMoral what the pupil reads after the last board
 */
public record Lesson(
        String id,
        String title,
        Ruleset rules,
        Rival rival,
        String markedIdea,
        List<Challenge> challenges,
        String advice,
        String markedMoral) {

    /** The parts of the course, in order. */
    public enum Part {
        /** Plain Nim. */
        MAIN,
        /** Nim with other rules. */
        EXTRA,
        /** The second course, on other games. */
        FAMILY
    }

    /** Returns its place in the course, from 1. */
    public int number() {
        return Lessons.ALL.indexOf(this) + 1;
    }

    public String idea() {
        return Claims.plain(say(markedIdea));
    }

    public String moral() {
        return Claims.plain(say(markedMoral));
    }

    public Part part() {
        return rules.equals(Rules.PLAIN) ? Part.MAIN : rules instanceof Rules ? Part.EXTRA : Part.FAMILY;
    }

    public boolean isOptional() {
        return part() != Part.MAIN;
    }

    public Ruleset rulesOf(Challenge challenge) {
        return challenge.ownRules().orElse(rules);
    }
}
