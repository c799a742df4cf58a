package org.nimscope.api;

import static org.nimscope.words.Words.say;

import org.nimscope.play.Level;

/** The opponents, by the names that players see. */
public final class Levels {
    private Levels() {}

    public static String title(Level level) {
        return switch (level) {
            case EASY -> say("Easy");
            case MEDIUM -> say("Medium");
            case HARD -> say("Hard");
            case PERFECT -> say("Perfect");
            case WHIRLWIND -> say("1955 residue rule");
            case FOCAL -> say("1970 FOCAL program");
        };
    }
}
