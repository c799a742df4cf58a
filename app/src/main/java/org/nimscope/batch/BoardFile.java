package org.nimscope.batch;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.nimscope.files.TextLines;
import org.nimscope.notation.BoardLine;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;

/**
 * A board a line, in a file as people really save it. The {@link Preamble} settles the layout, and every row below is
 * held to it. docs/formats.md lists what it takes.
 */
public final class BoardFile implements BoardSource {
    /** Room for any note. Past it, an open quote is taken for a slip. */
    private static final int MOST_LINES_IN_A_CELL = 100;

    private static final int LONGEST_JOINED_ROW = 100_000;

    private static final Pattern TOTAL = Pattern.compile("(?i)(grand )?totals?:?|sum(me)?:?");

    private record Line(long number, String text) {}

    private final TextLines lines;
    private final Rules rules;
    private final Preamble preamble = new Preamble();
    private final CountedLayout.Detector counted = new CountedLayout.Detector();

    /** Lines that were read in search of a closing quote, and turned out to be rows of their own. */
    private final Deque<Line> readAhead = new ArrayDeque<>();

    private boolean begun;
    private long totalRow;

    /** The rules hold for every row that does not give its own. */
    public BoardFile(TextLines lines, Rules rules) {
        this.lines = lines;
        this.rules = rules;
    }

    @Override
    public List<String> doubts() {
        List<String> doubts = new ArrayList<>(preamble.doubts());
        if (totalRow > 0) {
            doubts.add("line " + totalRow + " was answered as a board, but looks like a row of totals");
        }
        if (counted.fits()) {
            doubts.add(
                    "each line was read as a board, but the file fits the layout of programming contests; if that is what it is, add --counted");
        }
        return doubts;
    }

    @Override
    public @Nullable Entry next() throws IOException {
        for (Line line = nextLine(); line != null; line = nextLine()) {
            try {
                if (begun ? preamble.isRepeatedBy(line.text) : preamble.takes(line.text, line.number)) {
                    continue;
                }
                begun = true;
                Found found = read(line.text);
                if (found != null) {
                    counted.see(found.board());
                    totalRow = isTotal(found) ? line.number : 0;
                    return found;
                }
            } catch (BadInputException bad) {
                begun = true;
                counted.spoil();
                return new Bad(line.number, String.valueOf(bad.getMessage()));
            }
        }
        boolean onlyTitles = !begun;
        begun = true;
        return onlyTitles ? preamble.withoutBoards() : null;
    }

    private static boolean isTotal(Found row) {
        return !row.labels().isEmpty() && row.labels().values().stream().anyMatch(TOTAL.asMatchPredicate());
    }

    private @Nullable Found read(String line) throws IOException {
        Header header = preamble.header();
        Board simple = Rows.simple(line, preamble.decimalCommas() || (header != null && header.cells.separator != ','));
        if (simple != null && (header == null || header.takesAsItIs(line, simple))) {
            return new Found(simple, rules, Map.of());
        }
        if (header == null) {
            Board board = BoardLine.read(line, preamble.decimalCommas()).orElse(null);
            return board == null ? null : new Found(board, rules, Map.of());
        }
        if (Rows.isComment(header, line)) {
            return null;
        }
        List<String> cells = header.cells.split(line);
        return Rows.headed(header, cells != null ? cells : joinedRow(header, line), rules);
    }

    /** A spreadsheet keeps a line break inside a quoted note. But a quote that nothing closes must not swallow rows. */
    private List<String> joinedRow(Header header, String first) throws IOException {
        Deque<Line> borrowed = new ArrayDeque<>();
        StringBuilder row = new StringBuilder(first);
        while (borrowed.size() < MOST_LINES_IN_A_CELL && row.length() < LONGEST_JOINED_ROW) {
            Line more = nextLine();
            if (more == null) {
                break;
            }
            borrowed.push(more);
            row.append('\n').append(more.text);
            if (more.text.indexOf('"') >= 0) {
                List<String> cells = header.cells.splitStrictly(row.toString());
                if (cells != null) {
                    return cells;
                }
            } else if (isRowByItself(header, more.text)) {
                break;
            }
        }
        borrowed.forEach(readAhead::push);
        throw new BadInputException(Rows.OPEN_QUOTE);
    }

    private boolean isRowByItself(Header header, String line) {
        try {
            List<String> cells = header.cells.split(line);
            return cells != null && cells.size() == header.size() && Rows.headed(header, cells, rules) != null;
        } catch (BadInputException prose) {
            return false;
        }
    }

    private @Nullable Line nextLine() throws IOException {
        if (!readAhead.isEmpty()) {
            return readAhead.pop();
        }
        String text = lines.next();
        return text == null ? null : new Line(lines.number(), text);
    }
}
