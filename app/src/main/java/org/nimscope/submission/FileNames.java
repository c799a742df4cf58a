package org.nimscope.submission;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The two parts of a file's name. */
final class FileNames {
    /** The dot in "J. Smith" starts no ending. */
    private static final Pattern ENDING = Pattern.compile("(?<=.)\\.([\\w+]{1,8})$");

    private FileNames() {}

    static String stem(String name) {
        return ENDING.matcher(name).replaceFirst("");
    }

    /** Returns the ending in small letters and without its dot, or the empty text. */
    static String ending(String name) {
        Matcher ending = ENDING.matcher(name);
        return ending.find() ? ending.group(1).toLowerCase(Locale.ROOT) : "";
    }
}
