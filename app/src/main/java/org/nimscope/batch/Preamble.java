package org.nimscope.batch;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.nimscope.notation.Comments;
import org.nimscope.notation.Heaps;

/** What stands above a file's first board: titles, a {@code sep=} line and a header. It settles the layout. */
final class Preamble {
    private static final Pattern SEPARATOR_LINE =
            Pattern.compile("\"?sep=([^\"#\\d\\s]|[ \t])\"?[,;\\s]*+", Pattern.CASE_INSENSITIVE);
    private static final Pattern MISSING_VALUE = Pattern.compile("(?i)n/?a|nan|null|none|inf|err:\\d+|[-?]");
    private static final String NAME_THE_COLUMN = "a column of names needs the heading name";

    private char declared;
    private @Nullable Header header;

    /** The last title, which is a header after all if the first row fits under it. */
    private @Nullable Header title;

    private String lastLine = "";
    private long firstTitle;
    private long doubtfulTitle;
    private boolean decimalCommas;

    /** Returns true if the line belongs to the preamble. Otherwise it is the first row, and the layout is settled. */
    boolean takes(String line, long number) {
        // A heading of # numbers the rows.
        String content = line.matches("#[,;\t]\\P{L}*+\\p{L}.*") && header == null ? line : Comments.strip(line);
        List<String> words = Heaps.words(content, true);
        if (words.isEmpty()) {
            return header == null || !line.contains("#") || Rows.isComment(header, line);
        }
        Matcher separatorLine = SEPARATOR_LINE.matcher(line);
        if (separatorLine.matches()) {
            declared = separatorLine.group(1).charAt(0);
            return true;
        }
        char separator = declared != 0 ? declared : Cells.separatorOf(content);
        boolean numberFirst =
                Heaps.startsLikeNumber(words.get(0)) && !words.get(0).matches("1st");
        Header candidate = numberFirst ? null : new Header(content, separator);
        if (candidate != null && candidate.isEvident() && (header == null || header.givesWayTo(candidate))) {
            header = candidate;
        } else if (header != null) {
            // Below a header only a line without digits, such as one of units, can still be a title.
            if (header.hasLabels() || content.chars().anyMatch(c -> Character.isDigit(c) || c == '#')) {
                return false;
            }
        } else if (title != null && title.fits(line)) {
            header = title;
            return false;
        } else if (candidate == null || isBoardWithFirstHeapMissing(words)) {
            decimalCommas = separator == ';' || separator == '\t';
            return false;
        } else {
            title = candidate;
            if (doubtfulTitle == 0 && words.size() > 2 && restAreNumbers(words)) {
                doubtfulTitle = number;
            }
        }
        firstTitle = firstTitle == 0 ? number : firstTitle;
        lastLine = line;
        return true;
    }

    /** Such as {@code n/a,6,7}. Passing over it as a title would lose a board in silence. */
    private static boolean isBoardWithFirstHeapMissing(List<String> words) {
        return (words.get(0).startsWith("#") && words.get(0).length() > 1)
                || (words.size() > 1 && MISSING_VALUE.matcher(words.get(0)).matches() && restAreNumbers(words));
    }

    private static boolean restAreNumbers(List<String> words) {
        return words.stream().skip(1).allMatch(Heaps::startsLikeNumber);
    }

    @Nullable
    Header header() {
        return header;
    }

    /** Returns whether {@code 5,0} is one number, in a file with no header. */
    boolean decimalCommas() {
        return decimalCommas;
    }

    /** Files that were joined repeat their header. */
    boolean isRepeatedBy(String line) {
        return line.equals(lastLine);
    }

    List<String> doubts() {
        return doubtfulTitle == 0
                ? List.of()
                : List.of("line " + doubtfulTitle + " was skipped as a title, but looks like a board; "
                        + NAME_THE_COLUMN);
    }

    /** Returns the complaint about a file that is all preamble, or null if it is merely empty. */
    BoardSource.@Nullable Bad withoutBoards() {
        doubtfulTitle = 0;
        return firstTitle == 0
                ? null
                : new BoardSource.Bad(
                        firstTitle,
                        "no board was found here or below; a board is a line of numbers, such as 5 6 7, and "
                                + NAME_THE_COLUMN);
    }
}
