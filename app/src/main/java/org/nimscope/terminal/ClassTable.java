package org.nimscope.terminal;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.nimscope.api.ClassView;
import org.nimscope.api.SetWork;
import org.nimscope.setwork.Mark;
import org.nimscope.setwork.Markbook;
import org.nimscope.setwork.SetAside;
import org.nimscope.setwork.Tally;
import org.nimscope.words.UserText;

/** A class's results as text: pupils down the side, and boards along the top. */
public record ClassTable(Printer printer) {
    private static final int CELL = 3;

    /** A longer name gets a line of its own, so that it does not squeeze the boards of the whole class. */
    private static final int WIDEST_MARGIN = 20;

    private static final String TOTALS = "  right  helped";

    public void print(ClassView view) {
        printer.say(view.summary());
        view.book().filter(book -> !book.pupils().isEmpty()).ifPresent(book -> {
            printer.say(book.work().rules().toString());
            table(book);
            printer.println("\n+ right   h right with help   x wrong   . not answered");
            section(
                    "Most got these wrong:",
                    book.hardest().stream().map(view::trouble).toList());
        });
        section("Set aside:", view.setAside().stream().map(SetAside::describe).toList());
        printer.println("");
        printer.say(SetWork.caution());
    }

    /** Too many boards for one line go on in a second table below. */
    private void table(Markbook book) {
        int margin = book.pupils().stream()
                .mapToInt(pupil -> width(label(pupil)))
                .filter(width -> width <= WIDEST_MARGIN)
                .reduce("wrong".length(), Math::max);
        int perLine = Math.max(1, (Style.WIDTH - margin - TOTALS.length()) / CELL);
        int boards = book.work().boards().size();
        for (int from = 0; from < boards; from += perLine) {
            int to = Math.min(boards, from + perLine);
            boolean isLast = to == boards;
            printer.println("\n" + row("board", margin, from, to, board -> board + 1) + (isLast ? TOTALS : ""));
            for (Markbook.Pupil pupil : book.pupils()) {
                Tally tally = Tally.of(pupil.marks());
                printer.println(row(
                                label(pupil),
                                margin,
                                from,
                                to,
                                board -> sign(pupil.marks().get(board)))
                        + (isLast ? Style.padLeft(tally.right(), 7) + Style.padLeft(tally.withHelp(), 8) : ""));
            }
            printer.println(
                    row("wrong", margin, from, to, board -> book.tallyOf(board).wrong()));
        }
    }

    private static String label(Markbook.Pupil pupil) {
        return pupil.result().shownName() + (pupil.attempts() > 1 ? " (" + pupil.attempt() + ")" : "");
    }

    private static int width(String name) {
        return new AttributedString(name).columnLength();
    }

    private static String row(String name, int margin, int from, int to, IntFunction<Object> cell) {
        return name
                + (width(name) > margin ? "\n" + " ".repeat(margin) : " ".repeat(margin - width(name)))
                + IntStream.range(from, to)
                        .mapToObj(board -> Style.padLeft(cell.apply(board), CELL))
                        .collect(Collectors.joining());
    }

    private static String sign(Mark mark) {
        return switch (mark) {
            case RIGHT -> "+";
            case RIGHT_WITH_HELP -> "h";
            case WRONG -> "x";
            case UNANSWERED -> ".";
        };
    }

    private void section(String heading, List<String> lines) {
        if (!lines.isEmpty()) {
            printer.println("\n" + heading);
            lines.forEach(line -> printer.say(UserText.printable(line)));
        }
    }
}
