package org.nimscope.api;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.nimscope.notation.DrillLink;
import org.nimscope.rules.Board;
import org.nimscope.setwork.Markbook;
import org.nimscope.setwork.Tally;
import org.nimscope.words.UserText;

/**
 * A class's marks for a spreadsheet: a row for each pupil, and a column for each board. Each row ends in its result's
 * code, so the file reads back like any other text with results in it.
 */
public final class ClassCsv {
    /** Without this mark, Excel reads a name with an accent in some older encoding. */
    private static final char BYTE_ORDER_MARK = 0xFEFF;

    private ClassCsv() {}

    public static String of(Markbook book, char separator) {
        List<String> header = new ArrayList<>(List.of("name", "right", "right with help", "wrong", "not answered"));
        List<Board> boards = book.work().boards();
        for (int i = 0; i < boards.size(); i++) {
            header.add("board " + (i + 1) + ": " + boards.get(i));
        }
        header.add("code");
        List<List<String>> rows = new ArrayList<>(List.of(header));
        book.pupils().forEach(pupil -> rows.add(row(pupil)));
        if (!book.removed().isEmpty()) {
            // Removed rows get no row here either. Their codes share one cell, so that the backup still has them.
            String codes = book.removed().stream().map(DrillLink::write).collect(Collectors.joining(" "));
            rows.forEach(row -> row.add(""));
            rows.get(0).set(header.size() - 1, "removed");
            rows.get(Math.min(1, rows.size() - 1)).set(header.size() - 1, codes);
        }
        return BYTE_ORDER_MARK + rows.stream().map(row -> line(row, separator)).collect(Collectors.joining());
    }

    private static List<String> row(Markbook.Pupil pupil) {
        Tally tally = Tally.of(pupil.marks());
        List<String> row = new ArrayList<>();
        row.add(UserText.forSpreadsheet(pupil.result().shownName()));
        List.of(tally.right(), tally.withHelp(), tally.wrong(), tally.unanswered())
                .forEach(count -> row.add(String.valueOf(count)));
        pupil.marks().forEach(mark -> row.add(mark.english()));
        row.add(DrillLink.write(pupil.result()));
        return row;
    }

    /**
     * Every cell is quoted, so that a spreadsheet which splits at the other separator cannot find a formula inside a
     * name. That leaves nothing for FastCSV to do, and its writer does not compile for the browser.
     */
    private static String line(List<String> cells, char separator) {
        return cells.stream()
                .map(cell -> '"' + cell.replace("\"", "\"\"") + '"')
                .collect(Collectors.joining(String.valueOf(separator), "", "\r\n"));
    }
}
