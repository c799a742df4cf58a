package org.nimscope.terminal;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nimscope.api.ShownMove;
import org.nimscope.match.Match;
import org.nimscope.rules.Board;
import org.nimscope.rules.HeapSum;
import org.nimscope.rules.Ruleset;
import org.nimscope.tutor.Columns;
import org.nimscope.tutor.Explanation;

/** Boards and binary tables, within 80 columns. */
final class Drawing {
    private static final int MOST_PIECES = 55;
    private static final int MOST_LABELLED_COLUMNS = 10;
    private static final int MOST_GROUPED_COLUMNS = 5;

    private final Printer printer;
    private final Style style;

    Drawing(Printer printer) {
        this.printer = printer;
        style = printer.style();
    }

    void board(Ruleset rules, Board board) {
        int digits = String.valueOf(board.largest()).length();
        int nameWidth = Board.nameOf(board.size() - 1).length();
        List<String> games = gamesOfHeaps(rules, board);
        int gameWidth = games.stream().mapToInt(String::length).max().orElseThrow();
        printer.println("");
        for (int i = 0; i < board.size(); i++) {
            int size = (int) board.heap(i);
            // Splits can leave hundreds of heaps. The empty ones would then push the others off the screen.
            if (size > 0 || board.size() <= Match.MOST_HEAPS) {
                printer.println(("  " + style.bold(Style.padRight(Board.nameOf(i), nameWidth)) + "  "
                                + Style.padRight(games.get(i), gameWidth) + Style.padLeft(size, digits) + "  "
                                + style.gold(pieces(size, board.largest())))
                        .stripTrailing());
            }
        }
        if (board.largest() > MOST_PIECES) {
            printer.println("  (" + (board.largest() >= 100 ? bundle(100) + " is 100, " : "") + bundle(10) + " is 10)");
        }
        printer.println("");
    }

    /** In a sum of different games, each heap shows which is its own. */
    private static List<String> gamesOfHeaps(Ruleset rules, Board board) {
        return IntStream.range(0, board.size())
                .mapToObj(heap -> rules instanceof HeapSum sum && sum.isMixed()
                        ? sum.ruleOf(board, heap).id() + "  "
                        : "")
                .toList();
    }

    private String pieces(int size, long largest) {
        if (largest > MOST_PIECES) {
            return (bundle(100).repeat(size / 100) + " " + bundle(10).repeat(size / 10 % 10) + " "
                            + style.piece().repeat(size % 10))
                    .strip();
        }
        if (largest <= 25) {
            return (style.piece() + " ").repeat(size).strip();
        }
        return ((style.piece().repeat(5) + " ").repeat(size / 5) + style.piece().repeat(size % 5)).strip();
    }

    private String bundle(int pieces) {
        return pieces == 100 ? (style.unicode() ? "█" : "#") : (style.unicode() ? "◆" : "X");
    }

    void explanation(Explanation explanation) {
        for (Explanation.Step step : explanation.steps()) {
            printer.say(step.text());
            if (step.columns() != null) {
                columns(step.columns());
            }
        }
    }

    /** Acts out moves, so that the last board on the screen is the one that the next words speak of. */
    void moves(Ruleset rules, List<ShownMove> moves) {
        for (ShownMove move : moves) {
            printer.say(move.text() + ".");
            if (!move.after().board().isEmpty()) {
                board(rules, move.after().board());
            }
        }
    }

    /** Draws the heaps in their groups, with no figures but their sizes. */
    void groups(Columns table) {
        printer.println("");
        for (Columns.Row row : table.rows()) {
            String groups = groups(row, table.columns()).stripTrailing();
            printer.println(
                    ("  " + style.bold(row.name()) + "  " + row.heap() + "    " + style.gold(groups)).stripTrailing());
        }
        printer.println("");
    }

    void columns(Columns table) {
        List<Columns.Column> columns = table.columns();
        boolean labelled = columns.size() <= MOST_LABELLED_COLUMNS;
        int sumDigits = columns.stream()
                .mapToInt(column -> String.valueOf(column.sum()).length())
                .max()
                .orElseThrow();
        int cell = labelled
                ? Math.max(sumDigits, String.valueOf(columns.get(0).weight()).length()) + 2
                : sumDigits > 1 ? sumDigits + 1 : 1;
        List<String> names = table.rows().stream()
                .map(row -> row.name()
                        + (labelled ? "  " + row.heap() + (table.residues() ? " -> " + row.value() : "") : ""))
                .toList();
        int margin = Math.max(5, names.stream().mapToInt(String::length).max().orElseThrow()) + 1;
        printer.println("");
        if (labelled) {
            line("", margin, columns.stream().map(Columns.Column::weight), cell, "");
        }
        for (int i = 0; i < names.size(); i++) {
            Columns.Row row = table.rows().get(i);
            String groups = columns.size() <= MOST_GROUPED_COLUMNS ? groups(row, columns) : "";
            line(names.get(i), margin, row.bits().stream(), cell, groups);
        }
        if (table.heaps() > names.size()) {
            printer.println("  and " + (table.heaps() - names.size()) + " more heaps");
        }
        line("count", margin, columns.stream().map(Columns.Column::sum), cell, "");
        if (columns.stream().anyMatch(Columns.Column::offending)) {
            String marks = columns.stream()
                    .map(column -> Style.padLeft(column.offending() ? "^" : "", cell))
                    .collect(Collectors.joining());
            printer.println(" ".repeat(margin + 2) + style.red(marks.stripTrailing()));
        }
        printer.println("");
    }

    private void line(String name, int margin, Stream<?> cells, int cell, String tail) {
        String row = cells.map(value -> Style.padLeft(value, cell)).collect(Collectors.joining());
        printer.println(("  " + Style.padRight(name, margin) + row + "    " + style.gold(tail.stripTrailing()))
                .stripTrailing());
    }

    /** The heap as its groups of 4, 2 and 1, each size in its own place. */
    private String groups(Columns.Row row, List<Columns.Column> columns) {
        return IntStream.range(0, columns.size())
                .mapToObj(i -> (row.bits().get(i) == 1 ? style.piece() : " ")
                        .repeat((int) columns.get(i).weight()))
                .collect(Collectors.joining("  "));
    }
}
