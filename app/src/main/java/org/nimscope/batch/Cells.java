package org.nimscope.batch;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import java.util.List;
import java.util.regex.Pattern;
import org.nimscope.notation.BoardLine;
import org.nimscope.notation.Heaps;
import org.nimscope.rules.BadInputException;
import org.nimscope.words.UserText;

/** The cells of a row. */
final class Cells {
    static final String OPEN_QUOTE = "a quote is never closed, or does not end its cell; close it, or remove it";

    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d++(\\.\\d*+)?([eE][-+]?\\d++)?");

    private Cells() {}

    /** Returns a row's cells, trimmed. */
    static List<String> split(String row, char separator) {
        // Labels keep their full-width signs, unless even the separators are full-width.
        String text = row.indexOf(separator) < 0 ? UserText.plainWidth(row) : row;
        // No row has more cells, or longer ones, than it has signs.
        int most = text.length() + 1;
        Heaps.refuseTooMany(text, separator == ',');
        try {
            return CsvReader.builder()
                    .fieldSeparator(separator)
                    .skipEmptyLines(false)
                    .trimWhitespacesAroundQuotes(true)
                    .allowUnclosedQuote(false)
                    .maxBufferSize(most)
                    .ofSingleCsvRecord(
                            CsvRecordHandler.of(limits -> limits.maxFields(most).maxFieldSize(most)), text + "\n")
                    .getFields()
                    .stream()
                    .filter(field -> separator != BoardLine.BLANKS || !field.isEmpty())
                    .map(Cells::plain)
                    .toList();
        } catch (CsvParseException malformed) {
            throw new BadInputException(OPEN_QUOTE);
        }
    }

    /** Returns a line's cells at its own separator, or none if it cannot be split. */
    static List<String> of(String line) {
        return of(line, BoardLine.separatorOf(line));
    }

    static List<String> of(String line, char separator) {
        try {
            return split(line, separator);
        } catch (BadInputException malformed) {
            return List.of();
        }
    }

    /** {@code ="007"} is how a CSV file tells a spreadsheet that a cell is text. */
    private static String plain(String field) {
        String cell = field.replace('\u00A0', ' ').strip();
        boolean keptAsText = cell.length() > 2 && cell.startsWith("=\"") && cell.endsWith("\"");
        return keptAsText ? cell.substring(2, cell.length() - 1) : cell;
    }

    static String at(List<String> row, int column) {
        return column < row.size() ? row.get(column) : "";
    }

    /** Returns whether a cell is one number or several. It may hold a million, and its start tells enough. */
    static boolean holdsNumbers(String cell) {
        List<String> words = Heaps.words(UserText.plainWidth(cell.substring(0, Math.min(cell.length(), 100))), true);
        return !words.isEmpty() && words.stream().allMatch(NUMBER.asMatchPredicate());
    }
}
