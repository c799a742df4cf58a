package org.nimscope.setwork;

import static org.nimscope.words.Words.say;

import java.util.Locale;
import org.nimscope.rules.BadInputException;

/** What people type to name themselves or their work. */
public final class Names {
    public static final int LONGEST = 60;

    /** Unicode counts these as letters or signs, but they are drawn as nothing. */
    private static final String BLANKS = "\u115F\u1160\u3164\uFFA0\u2800";

    private Names() {}

    /** Returns the text on one line, with single spaces and nothing that could steer a screen; empty if none of it shows. */
    public static String tidy(String typed) {
        StringBuilder tidy = new StringBuilder();
        for (int i = 0; i < typed.length(); i++) {
            char letter = typed.charAt(i);
            boolean isGap = Character.isISOControl(letter) || Character.isSpaceChar(letter);
            if (!isDirectionMark(letter) && !(isGap && (tidy.isEmpty() || tidy.charAt(tidy.length() - 1) == ' '))) {
                tidy.append(isGap ? ' ' : letter);
            }
        }
        String name = tidy.toString().strip();
        return name.codePoints().anyMatch(Names::shows) ? name : "";
    }

    /** Returns a pupil's name, tidied, or refuses it. */
    public static String ofPupil(String typed) {
        String name = tidy(typed);
        if (name.isEmpty()) {
            throw new BadInputException(say("type your name, so that your teacher knows whose work this is"));
        }
        if (name.length() > LONGEST) {
            throw new BadInputException(say("a name has at most {most} letters; make it shorter", LONGEST));
        }
        return name;
    }

    /** Returns a name for a file that every system can store, such as {@code nim-year-7}. */
    public static String forFile(String text) {
        StringBuilder name = new StringBuilder("nim ");
        text.toLowerCase(Locale.ROOT).codePoints().forEach(sign -> name.appendCodePoint(isOfAWord(sign) ? sign : ' '));
        return name.toString().strip().replaceAll(" +", "-").replaceFirst("^nim-nim\\b", "nim");
    }

    /** The browser's class library has Chinese and Korean letters as unassigned. */
    private static boolean isOfAWord(int sign) {
        return Character.isLetterOrDigit(sign) || isMark(sign) || Character.getType(sign) == Character.UNASSIGNED;
    }

    private static boolean shows(int sign) {
        return sign != ' ' && !isMark(sign) && Character.getType(sign) != Character.FORMAT && BLANKS.indexOf(sign) < 0;
    }

    /** Accents, and the vowels of scripts such as Hindi's. */
    private static boolean isMark(int sign) {
        int type = Character.getType(sign);
        return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
    }

    /** These would turn the rest of a table's row back to front. */
    private static boolean isDirectionMark(char letter) {
        return (letter >= 0x202a && letter <= 0x202e) || (letter >= 0x2066 && letter <= 0x2069);
    }
}
