package org.nimscope.notation;

import static org.nimscope.words.Words.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.words.UserText;

/** A board on a line, or in the cells of a row: of a board file, or typed into a teacher's box. */
public final class BoardLine {
    /** As a separator: any run of spaces. */
    public static final char BLANKS = ' ';

    /** A list's number or bullet. In {@code 5. 6. 7.} each is a heap. */
    private static final Pattern LIST_MARK =
            Pattern.compile("(?:\\d{1,6}\\.|\\(?\\d{1,6}\\)|[*\u2022])[ \t]{1,9}(?![ \t]|\\d{1,19}\\.(?!\\d))");

    private static final Pattern WITH_DECIMAL_COMMA = Pattern.compile("\\d{1,19},\\d{1,19}");
    private static final Pattern WITH_THOUSANDS = Pattern.compile("[1-9]\\d{0,2}(,\\d{3}){1,6}");

    /** The room that a board gets at first. */
    private static final int USUAL_HEAPS = 3;

    private BoardLine() {}

    /** Reads a typed line, in which quotes mean nothing. It is no board if it is blank or a comment. */
    public static Optional<Board> read(String line) {
        return Optional.ofNullable(read(line, BLANKS, (text, mark) -> List.of(text.split("[" + mark + "]", -1))));
    }

    /**
     * Reads a line in which every number is a heap. Returns null if it has none.
     *
     * @param usual the file's separator. Beside semicolons and tabs, {@code 5,0} is one number even on a line of its own
     * @param split splits text into cells at a separator
     */
    public static @Nullable Board read(String line, char usual, BiFunction<String, Character, List<String>> split) {
        Board simple = simple(line, usual);
        if (simple != null) {
            return simple;
        }
        String content = Heaps.withoutBrackets(contentOf(line));
        char separator = separatorOf(content);
        Heaps.refuseTooMany(content, separator == ',');
        if (hasDecimalCommas(usual) && WITH_DECIMAL_COMMA.matcher(content).matches()) {
            return ofCells(List.of(content), usual).orElse(null);
        }
        Heaps.refuseThousands(content);
        List<String> cells = separator == BLANKS && content.indexOf('"') < 0
                ? Heaps.words(content, false)
                : split.apply(content, separator);
        return ofCells(cells.stream().filter(cell -> !cell.isBlank()).toList(), separator)
                .orElse(null);
    }

    /** The common case, quickly: short numbers with no leading zero, and one separator between them. Otherwise null. */
    private static @Nullable Board simple(String line, char separator) {
        long[] heaps = new long[USUAL_HEAPS];
        int count = 0;
        long size = 0;
        int digits = 0;
        for (int i = 0; i <= line.length(); i++) {
            char sign = i < line.length() ? line.charAt(i) : separator;
            if (sign >= '0' && sign <= '9' && digits < Heaps.SAFE_DIGITS && (digits == 0 || size > 0)) {
                size = size * 10 + (sign - '0');
                digits++;
            } else if (sign == separator && digits > 0 && count < Board.MAX_SIZE) {
                heaps = count < heaps.length ? heaps : Arrays.copyOf(heaps, 2 * count);
                heaps[count++] = size;
                size = 0;
                digits = 0;
            } else {
                return null;
            }
        }
        return Board.of(count == heaps.length ? heaps : Arrays.copyOf(heaps, count));
    }

    /** Returns a line without its comment and its list mark. */
    public static String contentOf(String line) {
        String text = Comments.strip(UserText.plainWidth(line)).strip();
        Matcher mark = LIST_MARK.matcher(text);
        return mark.lookingAt() ? text.substring(mark.end()) : text;
    }

    /** Commas come after tabs and semicolons, as beside those they are decimal marks. */
    public static char separatorOf(String line) {
        StringBuilder outsideQuotes = new StringBuilder();
        String[] parts = UserText.plainWidth(line).strip().split("\"", -1);
        for (int i = 0; i < parts.length; i += 2) {
            outsideQuotes.append(parts[i]);
        }
        for (String candidate : List.of("\t", ";", ",", "|")) {
            if (outsideQuotes.indexOf(candidate) >= 0) {
                return candidate.charAt(0);
            }
        }
        return BLANKS;
    }

    /** Reads one cell that holds a whole board, or several that hold a heap each. There is no board if all are empty. */
    public static Optional<Board> ofCells(List<String> cells, char separator) {
        List<String> words = new ArrayList<>();
        int filled = 0;
        for (String cell : cells) {
            List<String> inCell = cells.size() == 1 ? wordsOfBoard(cell, separator) : Heaps.words(cell, false);
            if (cells.size() > 1 && inCell.size() > 1 && inCell.stream().allMatch(Heaps::startsLikeNumber)) {
                throw oneOrSeveral(cell);
            }
            // An empty cell before a filled one is an empty heap, so that later heaps keep their letters.
            words.addAll(inCell.isEmpty() ? List.of("0") : inCell);
            filled = inCell.isEmpty() ? filled : words.size();
        }
        if (cells.size() > 1 && !hasDecimalCommas(separator)) {
            Heaps.refuseThousands(String.join(String.valueOf(separator), cells));
        }
        return filled == 0 ? Optional.empty() : Optional.of(Heaps.board(words.subList(0, filled)));
    }

    private static List<String> wordsOfBoard(String cell, char separator) {
        if (WITH_THOUSANDS.matcher(cell).matches()
                || (hasDecimalCommas(separator)
                        && WITH_DECIMAL_COMMA.matcher(cell).matches())) {
            return List.of(cell);
        }
        String text = Heaps.withoutBrackets(cell);
        Heaps.refuseThousands(text);
        List<String> words = Heaps.words(text, true);
        if (text.indexOf(',') >= 0 && words.size() > text.split(",", -1).length) {
            throw oneOrSeveral(cell);
        }
        return words;
    }

    private static boolean hasDecimalCommas(char separator) {
        return separator == ';' || separator == '\t';
    }

    private static BadInputException oneOrSeveral(String cell) {
        return new BadInputException(say(
                "{number} may be one heap or several; give each heap a cell, with digits only",
                UserText.quote(cell.strip())));
    }
}
