package org.nimscope.batch;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.nimscope.files.TextLines;
import org.nimscope.notation.BoardLine;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Ruleset;

/**
 * A board a line, below any titles and header. The first lines are looked over when the file is opened. If they can be
 * read in two ways it is refused then, before any board is answered.
 */
public final class BoardFile implements BoardSource {
    /** What holds for so many characters, and at least four lines, is taken to hold throughout. */
    private static final int LOOKED_OVER = 250_000;

    /** A file of nothing but rows has no column that may be rarely filled, so less of it tells enough. */
    private static final int LOOKED_OVER_IF_ALL_ROWS = 20_000;

    /** What the user has said of a file with no header. */
    public enum Layout {
        UNSTATED,
        LINES,
        SKIP_FIRST
    }

    private final TextLines text;
    private final Runnable beforeWaiting;
    private final Deque<Line> ahead = new ArrayDeque<>();
    private final Function<Line, @Nullable Found> reader;
    private boolean converses;
    private boolean namesGames;

    /** The rules hold for each row that gives none. {@code chosen} has the user's names or numbers for the heaps' columns. */
    public BoardFile(TextLines text, Runnable beforeWaiting, Ruleset rules, Layout layout, List<String> chosen)
            throws IOException {
        this.text = text;
        this.beforeWaiting = beforeWaiting;
        List<Line> rows = new ArrayList<>();
        boolean whole = lookOver(rows);
        Header header = Header.among(List.copyOf(ahead), rows, layout != Layout.LINES);
        if (header == null && layout == Layout.UNSTATED && !converses && rows.size() > 1) {
            new Rivals(rows, whole).refuseAnyThatFits(!chosen.isEmpty());
        }
        long top = header != null
                ? header.line.number()
                : rows.isEmpty() ? Long.MAX_VALUE : rows.get(0).number();
        while (!ahead.isEmpty() && ahead.element().number() < top) {
            ahead.remove().passAsTitle(rules, header != null || !rows.isEmpty());
        }
        if (header != null || layout == Layout.SKIP_FIRST) {
            ahead.poll();
            rows.removeIf(row -> row.number() == top);
        }
        char separator = BoardLine.separatorOf(rows.isEmpty() ? "" : rows.get(0).text());
        if (header == null && (chosen.isEmpty() || rows.isEmpty())) {
            reader = line -> {
                Board board = BoardLine.read(line.text(), separator, Cells::split);
                return board == null ? null : new Found(line.number(), board, rules);
            };
        } else {
            Header over = header != null ? header.over(rows) : Header.madeUp(rows, separator);
            HeadedRows headed = new HeadedRows(over, rows, rules, chosen);
            reader = headed::read;
            namesGames = headed.namesGames();
        }
    }

    /** Reads ahead, and collects the lines that are rows. Returns whether that was all that the file has. */
    private boolean lookOver(List<Line> rows) throws IOException {
        int limit = LOOKED_OVER_IF_ALL_ROWS;
        for (int seen = 0; seen < limit && !converses; ) {
            Line line = Line.read(text, beforeWaiting);
            if (line == null) {
                return true;
            }
            seen += Math.min(line.text().length() + 1, limit / 4);
            ahead.add(line);
            if (line.isRow()) {
                rows.add(line);
            } else {
                limit = LOOKED_OVER;
            }
            // A program that pauses after one row awaits its answer. One that has sent several may merely be slow.
            converses = !rows.isEmpty() && !text.comesWithin(rows.size() == 1 ? 50 : 1000);
        }
        return false;
    }

    @Override
    public @Nullable Entry next() throws IOException {
        for (Line line; (line = ahead.isEmpty() ? Line.read(text, beforeWaiting) : ahead.remove()) != null; ) {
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

    @Override
    public boolean namesGames() {
        return namesGames;
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
