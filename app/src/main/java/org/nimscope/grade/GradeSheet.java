package org.nimscope.grade;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.nimscope.api.Spreadsheet;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.submission.StudentProgram;
import org.nimscope.words.Labels;
import org.nimscope.words.UserText;

/** A class's grades for the marker: as a table, as CSV and as JSON. */
public record GradeSheet(Exam exam, List<Grade> grades) {
    /** Returns the lines of the table. Each student has one, and under it its notes. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>(List.of(
                exam.rules().toString(),
                exam.convention().sentence(),
                "Boards: " + exam.boards().size() + ".",
                "",
                "Right  Student"));
        for (Grade grade : grades) {
            lines.add(String.format(Locale.ROOT, "%5d  %s", grade.right(), UserText.printable(grade.student())));
            grade.notes().forEach(note -> lines.add(" ".repeat(9) + UserText.printable(note)));
        }
        return lines;
    }

    public String toCsv(char separator) {
        List<String> header = new ArrayList<>(List.of("student", "right", "boards", "note"));
        exam.kinds()
                .forEach(kind ->
                        header.add(kind.words + " (of " + exam.boardsOf(kind).size() + ")"));
        Spreadsheet sheet = new Spreadsheet(header);
        for (Grade grade : grades) {
            sheet.addRow(Stream.concat(
                            Stream.of(grade.student(), grade.right(), grade.boards(), grade.note()),
                            exam.kinds().stream().map(grade::right))
                    .map(cell -> UserText.forSpreadsheet(cell.toString()))
                    .toList());
        }
        return sheet.write(separator);
    }

    public List<JsonObject> toJson() {
        return grades.stream().map(this::json).toList();
    }

    private JsonObject json(Grade grade) {
        return Json.object()
                .put("student", grade.student())
                .put("boards", grade.boards())
                .put("right", grade.right())
                .put("note", grade.note())
                .put("file", grade.program() instanceof StudentProgram.Ready ready ? ready.file() : null)
                .putEach(
                        "kinds",
                        exam.kinds(),
                        kind -> Json.object()
                                .put("kind", Labels.of(kind))
                                .put("boards", exam.boardsOf(kind).size())
                                .put("right", grade.right(kind)))
                .put(
                        "otherwise",
                        grade.otherwise()
                                .map(other -> Json.object()
                                        .put("options", other.convention().options())
                                        .put("right", other.right())));
    }
}
