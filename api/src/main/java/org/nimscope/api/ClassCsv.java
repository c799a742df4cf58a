package org.nimscope.api;

import java.util.ArrayList;
import java.util.List;
import org.nimscope.markbook.WorkMarks;
import org.nimscope.rules.Board;
import org.nimscope.setwork.Tally;
import org.nimscope.words.UserText;

/** One piece of work for a spreadsheet: a row for each attempt, and a column for each board. It reads back whole. */
public final class ClassCsv {
    private ClassCsv() {}

    public static String of(WorkMarks marks, char separator) {
        List<String> header = new ArrayList<>(List.of("name", "right", "right with help", "wrong", "not answered"));
        List<Board> boards = marks.work().boards();
        for (int i = 0; i < boards.size(); i++) {
            header.add("board " + (i + 1) + ": " + boards.get(i));
        }
        Spreadsheet sheet = new Spreadsheet(header);
        marks.pupils().forEach(pupil -> sheet.addRow(row(pupil)));
        sheet.addCodes(
                "code",
                marks.pupils().stream()
                        .map(pupil -> Spreadsheet.codesOf(List.of(pupil.attempt())))
                        .toList());
        sheet.addOtherCodes("removed", Spreadsheet.codesOf(marks.removed()));
        return sheet.write(separator);
    }

    private static List<String> row(WorkMarks.Pupil pupil) {
        Tally tally = Tally.of(pupil.marks());
        List<String> row = new ArrayList<>();
        row.add(UserText.forSpreadsheet(pupil.attempt().name()));
        List.of(tally.right(), tally.withHelp(), tally.wrong(), tally.unanswered())
                .forEach(count -> row.add(String.valueOf(count)));
        pupil.marks().forEach(mark -> row.add(mark.english()));
        return row;
    }
}
