package org.nimscope.notation;

import static org.nimscope.words.Words.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.words.UserText;

/** A line in which every number is a heap: of a board file with no header, or typed into a teacher's box. */
public final class BoardLine {
    /** As a separator: any run of spaces. */
    public static final char BLANKS = ' ';

    /** A list's number or bullet. In {@code 5. 6. 7.} each is a heap. */
    private static final Pattern LIST_MARK =
            Pattern.compile("(?:\\d{1,6}\\.|\\(?\\d{1,6}\\)|[*\u2022])[ \t]{1,9}(?![ \t]|\\d{1,19}\\.(?!\\d))");

    private static final Pattern COMMA_BESIDE_NO_DIGIT = Pattern.compile(",(?!\\d)|(?<!\\d),");
    private static final Pattern ONE_NUMBER = Pattern.compile("\\d{1,19},\\d{1,19}|[1-9]\\d{0,2}(,\\d{3}){1,6}");

    private BoardLine() {}

    /** Returns nothing for a line that is blank or a comment. */
    public static Optional<Board> read(String line) {
        return read(line, false);
    }

    /** With {@code decimalCommas}, {@code 5,0} is one number even on a line with no other separator. */
    public static Optional<Board> read(String line, boolean decimalCommas) {
        String content =
                withoutListMark(Comments.strip(UserText.plainWidth(line)).strip());
        char separator = separatorOf(content);
        Heaps.refuseThousands(content);
        Heaps.refuseTooMany(content, separator == ',');
        boolean commasSplit = separator == ',' || separator == BLANKS;
        List<String> cells =
                commasSplit && content.indexOf('"') < 0 ? List.of(content) : filledCells(content, separator);
        Heaps.refuseSpacedThousands(cells);
        List<String> words = cells.size() == 1
                ? wordsOfBoard(cells.get(0), decimalCommas || !commasSplit)
                : wordsKeepingCommas(String.join(" ", cells));
        return words.isEmpty() ? Optional.empty() : Optional.of(Heaps.board(words));
    }

    public static String withoutListMark(String line) {
        Matcher mark = LIST_MARK.matcher(line);
        return mark.lookingAt() ? line.substring(mark.end()) : line;
    }

    /** Commas come after tabs and semicolons, as beside those they are decimal marks. */
    public static char separatorOf(String line) {
        String trimmed = line.strip();
        for (char candidate : new char[] {'\t', ';', ',', '|'}) {
            if (outsideQuotes(trimmed, candidate, 0) < trimmed.length()) {
                return candidate;
            }
        }
        return BLANKS;
    }

    private static List<String> filledCells(String line, char separator) {
        if (line.chars().filter(sign -> sign == '"').count() % 2 == 1) {
            throw openQuote();
        }
        List<String> cells = new ArrayList<>();
        for (int from = 0, to; from < line.length(); from = to + 1) {
            to = outsideQuotes(line, separator, from);
            String cell = line.substring(from, to)
                    .replace("=\"", "")
                    .replace("\"", "")
                    .strip();
            if (!cell.isEmpty()) {
                cells.add(cell);
            }
        }
        return cells;
    }

    public static BadInputException openQuote() {
        return new BadInputException(say("a quote is opened and never closed; close it, or remove it"));
    }

    private static int outsideQuotes(String line, char wanted, int from) {
        int at = from;
        for (boolean quoted = false; at < line.length() && (quoted || line.charAt(at) != wanted); at++) {
            quoted ^= line.charAt(at) == '"';
        }
        return at;
    }

    /** Splits a cell that holds a whole board. */
    public static List<String> wordsOfBoard(String cell, boolean decimalCommas) {
        boolean inNumbers = decimalCommas
                && (cell.indexOf(' ') >= 0 || ONE_NUMBER.matcher(cell).matches());
        return inNumbers ? wordsKeepingCommas(cell) : Heaps.words(cell, true);
    }

    public static List<String> wordsKeepingCommas(String text) {
        return Heaps.words(
                text.indexOf(',') < 0
                        ? text
                        : COMMA_BESIDE_NO_DIGIT.matcher(text).replaceAll(" "),
                false);
    }
}
