package org.nimscope.markbook;

import static org.nimscope.words.Words.say;

import org.nimscope.rules.BadInputException;
import org.nimscope.setwork.Work;

/**
 * When some work was set, which gives it its place in the term. Work and results carry no date themselves.
 *
 * @param time in milliseconds since 1970
 */
public record WorkDate(int edit, Work work, long time) implements Note {
    public WorkDate {
        // The year 10000, which no date field can show.
        if (time < 0 || time >= 253_402_300_800_000L) {
            throw new BadInputException(say("a date is in the years 1970 to 9999"));
        }
    }
}
