package org.nimscope.batch;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nimscope.advice.Review.Entry;
import org.nimscope.files.TextLines;
import org.nimscope.notation.BoardLine;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Rules;

/**
 * A board a line, in a file as people really save it. {@link TextLines} decodes it, the {@link Preamble} settles its columns
 * once, and {@link Rows} holds every row to them. Whatever had to be decided is told to {@code notes}, with its mend.
 */
public final class BoardFile implements BoardSource {
    /** Room for any note. Past it, an open quote is taken for a slip. */
    private static final int MOST_LINES_IN_A_CELL = 100;

    private static final List<String> TOTALS = List.of("total", "totals", "grand total", "sum", "summe");

    private record Line(long number, String text) {}

    private final TextLines lines;
    private final Preamble preamble;
    private final Consumer<String> notes;

    /** Lines that were read in search of a closing quote, and turned out to be rows of their own. */
    private final Deque<Line> readAhead = new ArrayDeque<>();

    private @Nullable Rows rows;
    private @Nullable Found last;
    private long lastNumber;

    /** The rules hold for every row that does not give its own. With no {@code heapColumns}, they are inferred. */
    public BoardFile(TextLines lines, Rules rules, List<String> heapColumns, Consumer<String> notes) {
        this.lines = lines;
        this.notes = notes;
        preamble = new Preamble(rules, heapColumns, notes);
    }

    @Override
    public @Nullable Entry next() throws IOException {
        for (Line line = nextLine(); line != null; line = nextLine()) {
            rows = rows != null ? rows : preamble.rowsFrom(line.text, line.number);
            try {
                Found found = rows == null ? null : read(rows, line.text);
                if (found != null) {
                    last = found;
                    lastNumber = line.number;
                    return found;
                }
            } catch (BadInputException bad) {
                last = null;
                return new Bad(line.number, String.valueOf(bad.getMessage()));
            }
        }
        if (last != null && last.labels().values().stream().anyMatch(BoardFile::namesATotal)) {
            notes.accept("line " + lastNumber
                    + " was answered as a board, but looks like a row of totals; if it is, remove it");
        }
        return rows == null ? preamble.withoutBoards() : null;
    }

    private static boolean namesATotal(String label) {
        return TOTALS.contains(label.toLowerCase(Locale.ROOT).replace(":", ""));
    }

    /** A spreadsheet keeps a line break inside a quoted note. But a quote that nothing closes must not swallow rows. */
    private @Nullable Found read(Rows rows, String first) throws IOException {
        if (!rows.endsInQuotes(first)) {
            return rows.read(first);
        }
        Deque<Line> borrowed = new ArrayDeque<>();
        StringBuilder row = new StringBuilder(first);
        while (borrowed.size() < MOST_LINES_IN_A_CELL && row.length() < TextLines.LONGEST_LINE) {
            Line more = nextLine();
            if (more == null) {
                break;
            }
            borrowed.push(more);
            row.append('\n').append(more.text);
            if (more.text.indexOf('"') >= 0 && !rows.endsInQuotes(row.toString())) {
                return rows.read(row.toString());
            }
            if (rows.isRowByItself(more.text)) {
                break;
            }
        }
        borrowed.forEach(readAhead::push);
        throw BoardLine.openQuote();
    }

    private @Nullable Line nextLine() throws IOException {
        if (!readAhead.isEmpty()) {
            return readAhead.pop();
        }
        String text = lines.next();
        return text == null ? null : new Line(lines.number(), withoutMarkdown(text));
    }

    /** A fence, or the rule under a table's header, is a blank line. The bars around a row separate nothing. */
    private static String withoutMarkdown(String line) {
        if (line.isEmpty() || Character.isDigit(line.charAt(0))) {
            return line;
        }
        String text = line.strip();
        if (text.startsWith("```") || text.startsWith("~~~")) {
            return "";
        }
        if (text.contains("--") && text.chars().allMatch(sign -> "|-: ".indexOf(sign) >= 0)) {
            return "";
        }
        return text.length() > 1 && text.startsWith("|") && text.endsWith("|")
                ? text.substring(1, text.length() - 1)
                : line;
    }
}
