package org.nimscope.terminal;

import java.util.List;
import org.nimscope.api.ClassView;
import org.nimscope.api.SetWork;
import org.nimscope.markbook.WorkMarks;
import org.nimscope.setwork.Attempt;
import org.nimscope.setwork.Mark;
import org.nimscope.setwork.SetAside;
import org.nimscope.setwork.Tally;

/** A class's results as text: pupils down the side, and boards along the top. */
public record ClassTable(Printer printer) {
    private static final int CELL = 3;

    private static final String TOTALS = "  right  helped";

    public void print(ClassView view) {
        printer.say(view.summary());
        view.book().filter(book -> !book.pupils().isEmpty()).ifPresent(book -> {
            printer.say(book.work().rules().toString());
            table(book);
            printer.println("\n+ right   h right with help   x wrong   . not answered");
            printer.section(
                    "Most got these wrong:",
                    book.hardest().stream().map(view::trouble).toList());
        });
        printer.section(
                "Removed by the teacher:",
                view.book().map(WorkMarks::removed).orElse(List.of()).stream()
                        .map(Attempt::name)
                        .toList());
        printer.section(
                "Set aside:", view.setAside().stream().map(SetAside::describe).toList());
        printer.println("");
        printer.say(SetWork.caution());
    }

    /** Too many boards for one line go on in a second table below. */
    private void table(WorkMarks book) {
        NameColumn names =
                new NameColumn(book.pupils().stream().map(ClassTable::label).toList(), "wrong");
        int perLine = Math.max(1, (Style.WIDTH - names.width() - TOTALS.length()) / CELL);
        int boards = book.work().boards().size();
        for (int from = 0; from < boards; from += perLine) {
            int to = Math.min(boards, from + perLine);
            boolean isLast = to == boards;
            printer.println("\n" + names.row("board", CELL, from, to, board -> board + 1) + (isLast ? TOTALS : ""));
            for (WorkMarks.Pupil pupil : book.pupils()) {
                Tally tally = Tally.of(pupil.marks());
                printer.println(names.row(
                                label(pupil),
                                CELL,
                                from,
                                to,
                                board -> sign(pupil.marks().get(board)))
                        + (isLast ? Style.padLeft(tally.right(), 7) + Style.padLeft(tally.withHelp(), 8) : ""));
            }
            printer.println(names.row(
                    "wrong", CELL, from, to, board -> book.tallyOf(board).wrong()));
        }
    }

    private static String label(WorkMarks.Pupil pupil) {
        return pupil.attempt().name() + (pupil.namesakes() > 1 ? " (" + pupil.number() + ")" : "");
    }

    private static String sign(Mark mark) {
        return switch (mark) {
            case RIGHT -> "+";
            case RIGHT_WITH_HELP -> "h";
            case WRONG -> "x";
            case UNANSWERED -> ".";
        };
    }
}
