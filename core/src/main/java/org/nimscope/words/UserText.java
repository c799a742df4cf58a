package org.nimscope.words;

/** Users' text, made safe and short enough to show in a message. */
public final class UserText {
    private static final int LONGEST_QUOTE = 40;

    private UserText() {}

    public static String quote(String text) {
        return "'" + printable(text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "'";
    }

    /** Returns text with the full-width digits, letters and signs of East Asian keyboards made plain. */
    public static String plainWidth(String text) {
        char[] signs = text.toCharArray();
        for (int i = 0; i < signs.length; i++) {
            if (signs[i] >= '\uFF01' && signs[i] <= '\uFF5E') {
                signs[i] = (char) (signs[i] - '\uFF01' + '!');
            } else if (signs[i] == '\u3000') {
                signs[i] = ' ';
            }
        }
        return new String(signs);
    }

    /** Returns text for a cell. A leading apostrophe stops a spreadsheet from running it as a formula. */
    public static String forSpreadsheet(String cell) {
        String text = printable(cell).strip();
        return !text.isEmpty() && "=+-@".indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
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
}
