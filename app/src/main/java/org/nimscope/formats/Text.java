package org.nimscope.formats;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;

/** Users' text, made safe and short enough to show in a message. */
public final class Text {
    private static final int LONGEST_QUOTE = 40;

    private Text() {}

    public static String quote(String text) {
        return "'" + printable(text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "'";
    }

    /** Replaces whatever a terminal would obey rather than show. */
    public static String printable(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean turnsText = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
            safe.append(c == '\n' || c == '\t' ? ' ' : Character.isISOControl(c) || turnsText ? '?' : c);
        }
        return safe.toString();
    }

    /** Returns why a file could not be read or written, in plain words. */
    public static String cause(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder; check the name";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission is denied; choose another place";
        }
        if (failure instanceof FileAlreadyExistsException exists) {
            return exists.getFile() + " is in the way";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return reason == null ? "the system refused" : reason.toLowerCase(Locale.ROOT);
    }
}
