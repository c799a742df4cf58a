package org.nimscope.notation;

/** Tells a {@code #} comment from a spreadsheet's error, which stands where a heap is missing. */
public final class Comments {
    private static final String SEPARATORS = ",;\t|";

    private Comments() {}

    /** Returns a line without its comment. An error stays, to be refused as no number. */
    public static String strip(String line) {
        int hash = line.indexOf('#');
        return hash < 0 || isError(line, hash) ? line : line.substring(0, hash);
    }

    /** Returns whether a whole cell of a table is an error. */
    public static boolean isError(String cell) {
        return cell.startsWith("#") && isError("," + cell, 1);
    }

    /**
     * In every language an error is one word in capitals, such as #N/A or #WERT!, and too narrow a column is ###. But
     * #TODO is such a word too, so an error also needs its own punctuation, a cell to itself, or heaps on both sides.
     */
    private static boolean isError(String line, int hash) {
        int end = hash + 1;
        while (end < line.length() && !Heaps.separates(line.charAt(end)) && line.charAt(end) != ',') {
            end++;
        }
        String word = line.substring(hash + 1, end);
        String before =
                line.substring(Math.max(0, hash - 3), hash).replace(" ", "").replace("\"", "");
        String after = line.substring(end, Math.min(line.length(), end + 4));
        String next = after.replace(" ", "").replace("\"", "");
        boolean cellBefore = !before.isEmpty() && SEPARATORS.indexOf(before.charAt(before.length() - 1)) >= 0;
        boolean cellAfter = !next.isEmpty() && SEPARATORS.indexOf(next.charAt(0)) >= 0;
        if (cellBefore && cellAfter && Heaps.startsLikeNumber(next.substring(1))) {
            return true;
        }
        boolean isCapitals = word.length() > 1
                && !Heaps.startsLikeNumber(word)
                && word.chars().noneMatch(Character::isLowerCase);
        boolean hasPunctuation =
                word.equals("NV") || after.startsWith(" !") || word.chars().anyMatch(sign -> "!?/".indexOf(sign) >= 0);
        boolean amongHeaps = !before.isEmpty() && Heaps.startsLikeNumber(next);
        boolean beginsSentence = after.matches(",? +\\p{L}.*");
        return isCapitals && !beginsSentence && (hasPunctuation || cellBefore || cellAfter || amongHeaps);
    }
}
