package org.nimscope.cli;

import java.time.Duration;
import org.nimscope.rules.BadInputException;

/** The value of {@code --time-limit}, and of options like it. */
final class Seconds {
    private Seconds() {}

    static Duration toDuration(double seconds) {
        return toDuration("--time-limit", seconds);
    }

    static Duration toDuration(String option, double seconds) {
        if (Double.isNaN(seconds) || seconds < 0) {
            throw new BadInputException(option + " takes a number of seconds, 0 or more, such as 2.5");
        }
        return Duration.ofNanos((long) (seconds * 1e9));
    }
}
