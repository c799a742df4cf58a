package org.nimscope.batch;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.nimscope.files.TextLines;
import org.nimscope.notation.BoardLine;
import org.nimscope.notation.Comments;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.words.UserText;

/** Splits rows into cells at one separator. */
final class Cells {
    /** Room for the largest board, and labels beside it. */
    private static final int MOST_CELLS = Board.MAX_SIZE + 1000;

    /** A row of several lines is joined until it passes the longest line. */
    private static final int LONGEST_ROW = 2 * TextLines.LONGEST_LINE + 2;

    private static final Pattern NUMBERS = Pattern.compile("[\\[(]?\\d[\\d\\s.,\\])]*+");

    final char separator;

    /** Whether even the separators are full-width. Otherwise labels keep their full-width signs. */
    private final boolean isWide;

    private Cells(char separator, boolean isWide) {
        this.separator = separator;
        this.isWide = isWide;
    }

    /** Takes the separator that a file declared, or if that is 0 the one in a line. */
    static Cells of(String line, char declared) {
        char separator = declared != 0 ? declared : BoardLine.separatorOf(UserText.plainWidth(line));
        return new Cells(
                separator,
                line.indexOf(separator) < 0 && UserText.plainWidth(line).indexOf(separator) >= 0);
    }

    static String at(List<String> row, int column) {
        return column < row.size() ? row.get(column) : "";
    }

    /** A spreadsheet's error counts, since it stands where a number should. */
    static boolean holdsNumbers(String cell) {
        return NUMBERS.matcher(UserText.plainWidth(cell)).matches() || Comments.isError(cell);
    }

    /** As {@link #split}, but a quote that is left open is dropped. */
    List<String> splitLoosely(String row) {
        List<String> cells = split(row);
        return cells != null ? cells : requireNonNull(split(row.replace("\"", "")));
    }

    /** Returns a row's cells, trimmed, or null if it ends inside quotes or its lines do not join up. */
    @Nullable
    List<String> split(String written) {
        String row = isWide ? UserText.plainWidth(written) : written;
        String mark = Pattern.quote(String.valueOf(separator));
        List<String> fields = row.indexOf('"') < 0 ? List.of(row.split(mark, MOST_CELLS + 1)) : quoted(row, mark);
        if (fields == null) {
            return null;
        }
        if (fields.size() > MOST_CELLS) {
            throw new BadInputException("the row has too many cells; a board has at most 1,000,000 heaps");
        }
        return fields.stream()
                .filter(field -> separator != BoardLine.BLANKS || !field.isEmpty())
                .map(Cells::plain)
                .toList();
    }

    private @Nullable List<String> quoted(String row, String mark) {
        // People put a space after the separator, which would hide an opening quote.
        String tight = separator == BoardLine.BLANKS
                ? row
                : row.replaceAll("(^|" + mark + ") ++\"(?!\")(?=[^\"]*+\")", "$1\"");
        try {
            List<String> fields = CsvReader.builder()
                    .fieldSeparator(separator)
                    .maxBufferSize(LONGEST_ROW)
                    .allowExtraCharsAfterClosingQuote(row.indexOf('\n') < 0)
                    .ofSingleCsvRecord(
                            CsvRecordHandler.of(
                                    limits -> limits.maxFields(MOST_CELLS).maxFieldSize(LONGEST_ROW)),
                            tight + "\n")
                    .getFields();
            // Only a quote that is still open takes the line's end into the cell.
            return fields.get(fields.size() - 1).endsWith("\n") && !row.endsWith("\n\"") ? null : fields;
        } catch (CsvParseException malformed) {
            return null;
        }
    }

    /** {@code ="007"} is how a CSV file tells a spreadsheet that a cell is text. */
    private static String plain(String field) {
        String cell = field.replace('\u00A0', ' ').strip();
        return cell.length() > 2 && cell.startsWith("=\"") && cell.endsWith("\"")
                ? cell.substring(2, cell.length() - 1)
                : cell;
    }
}
