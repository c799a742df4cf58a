package org.nimscope.api;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.nimscope.markbook.Markbook;
import org.nimscope.notation.NoteLink;
import org.nimscope.setwork.Work;
import org.nimscope.words.UserText;

/** A markbook for a spreadsheet: a row for each pupil, and a column for each piece of work. It reads back whole. */
public final class MarkbookCsv {
    private static final String NAME = "name";
    private static final String CLASS = "class";
    private static final String CODES = "codes";
    private static final String NOTES = "notes";

    private MarkbookCsv() {}

    public static String of(MarkbookView view, char separator) {
        Markbook book = view.book();
        boolean hasClass = !book.classes().isEmpty();
        List<String> header = new ArrayList<>(List.of(NAME));
        header.addAll(headings(book.works()));
        header.addAll(hasClass ? List.of(CLASS) : List.of());
        Spreadsheet sheet = new Spreadsheet(header);
        List<List<String>> codes = new ArrayList<>();
        for (Markbook.Row row : book.rows()) {
            List<String> cells = new ArrayList<>(List.of(UserText.forSpreadsheet(row.name())));
            row.cells()
                    .forEach(cell -> cells.add(cell.best()
                            .map(best -> String.valueOf(best.right()))
                            .orElse("")));
            if (hasClass) {
                cells.add(UserText.forSpreadsheet(book.classOf(row).orElse("")));
            }
            sheet.addRow(cells);
            codes.add(Spreadsheet.codesOf(
                    row.attempts().stream().map(Markbook.Marked::attempt).toList()));
        }
        sheet.addCodes(CODES, codes);
        sheet.addOtherCodes(
                NOTES,
                Stream.concat(view.notes().stream().map(NoteLink::write), Spreadsheet.codesOf(book.removed()).stream())
                        .toList());
        return sheet.write(separator);
    }

    /** A program finds a column by its heading, so a title that is taken gets a number. */
    private static List<String> headings(List<Work> works) {
        Set<String> taken = new HashSet<>(List.of(NAME, CLASS, CODES, NOTES));
        List<String> headings = new ArrayList<>();
        for (Work work : works) {
            String title = work.title().isEmpty() ? "drill" : UserText.forSpreadsheet(work.title());
            String heading = title;
            for (int number = 2; !taken.add(heading); number++) {
                heading = title + " (" + number + ")";
            }
            headings.add(heading);
        }
        return headings;
    }
}
