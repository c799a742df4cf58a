package org.nimscope.batch;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.nimscope.files.TextLines;
import org.nimscope.notation.BoardLine;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Rules;

/**
 * A board a line, below any titles and header. The first lines are looked over when the file is opened. If they can be
 * read in two ways it is refused then, before any board is answered.
 */
public final class BoardFile implements BoardSource {
    /** What holds for so many characters, and at least four lines, is taken to hold throughout. */
    private static final int LOOKED_OVER = 250_000;

    /** Room for any note. Past it, an open quote is taken for a slip. */
    private static final int MOST_LINES_IN_A_ROW = 100;

    /** What the user has said of a file with no header. */
    public enum Layout {
        UNSTATED,
        LINES,
        SKIP_FIRST
    }

    private final TextLines text;
    private final Runnable beforeWaiting;
    private final Iterator<Line> lookedOver;
    private final Function<Line, @Nullable Found> reader;

    /** The rules hold for each row that gives none. {@code chosen} has the user's names or numbers for the heaps' columns. */
    public BoardFile(TextLines text, Runnable beforeWaiting, Rules rules, Layout layout, List<String> chosen)
            throws IOException {
        this.text = text;
        this.beforeWaiting = beforeWaiting;
        List<Line> lines = new ArrayList<>();
        List<Line> rows = new ArrayList<>();
        boolean converses = false;
        int seen = 0;
        for (Line line; !converses && seen < LOOKED_OVER && (line = nextLine()) != null; ) {
            seen += Math.min(line.text().length() + 1, LOOKED_OVER / 4);
            lines.add(line);
            if (line.isRow()) {
                rows.add(line);
            }
            // A program that pauses after one row awaits its answer. One that has sent several may merely be slow.
            converses = !rows.isEmpty() && !text.comesWithin(rows.size() == 1 ? 50 : 1000);
        }
        Header header = Header.among(lines, rows, chosen, layout != Layout.LINES);
        int top = header != null
                ? lines.indexOf(header.line)
                : rows.isEmpty() ? lines.size() : lines.indexOf(rows.get(0));
        for (Line title : lines.subList(0, top)) {
            if (!title.isBlank() && top == lines.size()) {
                throw title.refusal("no board is here or below; a board is a line of numbers, such as 5 6 7");
            }
            RuleColumns.refuseRuleIn(title, rules);
        }
        if (header == null && layout == Layout.UNSTATED && !converses && rows.size() > 1) {
            new Rivals(rows, seen < LOOKED_OVER).refuseAnyThatFits(!chosen.isEmpty());
        }
        List<Line> body = lines.stream()
                .skip(header != null || layout == Layout.SKIP_FIRST ? top + 1 : top)
                .toList();
        lookedOver = body.iterator();
        char separator = BoardLine.separatorOf(body.isEmpty() ? "" : body.get(0).text());
        reader = header == null && (chosen.isEmpty() || body.isEmpty())
                ? line -> BoardLine.read(line.text(), separator, Cells::split)
                        .map(board -> new Found(line.number(), board, rules))
                        .orElse(null)
                : new HeadedRows(header != null ? header : Header.madeUp(body, separator), body, rules, chosen)::read;
    }

    @Override
    public @Nullable Entry next() throws IOException {
        for (Line line; (line = lookedOver.hasNext() ? lookedOver.next() : nextLine()) != null; ) {
            try {
                Found found = reader.apply(line);
                if (found != null) {
                    return found;
                }
            } catch (BadInputException bad) {
                return new Bad(line.number(), String.valueOf(bad.getMessage()));
            }
        }
        return null;
    }

    /** A spreadsheet keeps a line break inside a quoted note. But a quote that nothing closes must not swallow rows. */
    private @Nullable Line nextLine() throws IOException {
        String row = text.next(beforeWaiting);
        long number = text.number();
        while (row != null
                && row.indexOf('"') >= 0
                && !row.startsWith("#")
                && Cells.of(row).isEmpty()) {
            String more = text.number() - number < MOST_LINES_IN_A_ROW ? text.next(beforeWaiting) : null;
            if (more == null
                    || (more.indexOf('"') < 0
                            && Cells.of(more).stream()
                                            .filter(Cells::holdsNumbers)
                                            .count()
                                    > 1)) {
                throw new Line(number, row).refusal(Cells.OPEN_QUOTE);
            }
            row = String.join("\n", row, more);
        }
        return row == null ? null : Line.of(number, row);
    }
}
