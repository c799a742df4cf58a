package org.nimscope.terminal;

import java.util.List;
import java.util.stream.IntStream;
import org.nimscope.api.MarkbookView;
import org.nimscope.markbook.Markbook;
import org.nimscope.setwork.SetAside;
import org.nimscope.words.UserText;

/** A term's marks as text: pupils down the side, and the pieces of work, by number, along the top. */
public record MarkbookTable(Printer printer) {
    /** A space, two digits and a sign. */
    private static final int CELL = 4;

    public void print(MarkbookView view, List<SetAside> setAside) {
        Markbook book = view.book();
        printer.say(view.summary());
        NameColumn names =
                new NameColumn(book.rows().stream().map(row -> label(book, row)).toList(), "work");
        int perLine = Math.max(1, (Style.WIDTH - names.width()) / CELL);
        int works = book.works().size();
        printer.section(
                "The work:",
                IntStream.range(0, works)
                        .mapToObj(column ->
                                (column + 1) + ". " + book.works().get(column).describe())
                        .toList());
        // Too much work for one line goes on in a second table below.
        for (int from = 0; from < works; from += perLine) {
            int to = Math.min(works, from + perLine);
            printer.println("\n"
                    + names.row("work", CELL, from, to, column -> (column + 1) + " ")
                            .stripTrailing());
            for (int index = 0; index < book.rows().size(); index++) {
                Markbook.Row row = book.rows().get(index);
                if (index == book.members().size()) {
                    printer.println("Not matched to a pupil:");
                }
                printer.println(names.row(label(book, row), CELL, from, to, column -> cell(book, row, column))
                        .stripTrailing());
            }
        }
        if (works > 0) {
            printer.println("\nThe number right without help.   + up   - down   . not handed in\n");
        }
        view.news()
                .forEach(news -> printer.say(UserText.printable(news.text() + " " + String.join("; ", news.names()))));
        printer.section("Set aside:", setAside.stream().map(SetAside::describe).toList());
    }

    private static String label(Markbook book, Markbook.Row row) {
        return row.name()
                + book.classOf(row)
                        .filter(title -> book.classes().size() > 1)
                        .map(title -> " (" + title + ")")
                        .orElse("");
    }

    private static String cell(Markbook book, Markbook.Row row, int column) {
        Markbook.Cell cell = row.cells().get(column);
        String sign = switch (cell.change().orElse(Markbook.Change.SAME)) {
            case UP -> "+";
            case DOWN -> "-";
            case SAME -> " ";
        };
        return cell.best().map(best -> best.right() + sign).orElse(book.isSetFor(row, column) ? ". " : "");
    }
}
