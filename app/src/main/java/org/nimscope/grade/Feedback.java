package org.nimscope.grade;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.process.LastWords;
import org.nimscope.submission.Failure;
import org.nimscope.submission.StudentProgram;
import org.nimscope.words.UserText;

/** What one student is told: the score, the kinds of board that failed, and the smallest board to debug on. */
public record Feedback(Grade grade) {
    private static final int SHOWN_ERROR_LINES = 20;

    String page() {
        List<String> lines = new ArrayList<>(List.of(UserText.printable(grade.student()), ""));
        lines.addAll(opening());
        if (grade.program() instanceof StudentProgram.Ready) {
            lines.add("");
            grade.exam()
                    .kinds()
                    .forEach(kind -> lines.add(String.format(
                            Locale.ROOT,
                            "%4d of %-3d %s",
                            grade.right(kind),
                            grade.exam().boardsOf(kind).size(),
                            kind.words)));
            // The smallest board of each way of failing, since those most often have different causes.
            Set<Failure> shown = EnumSet.of(Failure.NOT_TRIED);
            for (Grade.Wrong wrong : grade.wrong()) {
                if (shown.add(wrong.failure())) {
                    lines.add("");
                    lines.addAll(about(wrong));
                }
            }
        }
        return String.join("\n", lines) + "\n";
    }

    /** Returns Gradescope's results.json, with a point for each board and a test for each kind. */
    public JsonObject forGradescope() {
        return Json.objectInLines()
                .put("score", grade.right())
                .put("output", String.join("\n", opening()))
                .put("output_format", "text")
                .put("test_output_format", "text")
                .putEach(
                        "tests",
                        grade.exam().kinds(),
                        kind -> Json.object()
                                .put("name", kind.words)
                                .put("score", grade.right(kind))
                                .put("max_score", grade.exam().boardsOf(kind).size())
                                .put(
                                        "output",
                                        grade.wrong().stream()
                                                .filter(wrong -> wrong.set().kind() == kind)
                                                .findFirst()
                                                .map(wrong -> String.join("\n", about(wrong)))
                                                .orElse("")));
    }

    private List<String> opening() {
        List<String> lines =
                new ArrayList<>(List.of("Right on " + grade.right() + " of " + grade.boards() + " boards."));
        if (grade.program() instanceof StudentProgram.Unfit unfit) {
            lines.add(UserText.printable(unfit.reason()));
            lines.addAll(LastWords.quoted(unfit.errors(), SHOWN_ERROR_LINES));
        } else if (grade.program() instanceof StudentProgram.Ready ready) {
            grade.failureCounts().ifPresent(lines::add);
            if (grade.wrong().stream().anyMatch(wrong -> wrong.failure() == Failure.NOT_TRIED)) {
                lines.add("Boards are given up once a program has kept passing a limit on smaller ones.");
            }
            lines.add("");
            if (!ready.file().isEmpty()) {
                lines.add("The program is " + UserText.printable(ready.file()) + ". It had " + seconds()
                        + " s for each board.");
            }
            lines.addAll(List.of(
                    grade.exam().rules().toString(), grade.exam().convention().sentence()));
            grade.otherwise()
                    .ifPresent(other -> lines.addAll(List.of(
                            "",
                            "It would be right on " + other.right() + " boards if the assignment had said this:",
                            other.convention().sentence())));
        }
        return lines;
    }

    private String seconds() {
        return BigDecimal.valueOf(grade.exam().time().toMillis(), 3)
                .stripTrailingZeros()
                .toPlainString();
    }

    private List<String> about(Grade.Wrong wrong) {
        SetBoard set = wrong.set();
        String answer = grade.exam().convention().write(grade.exam().rules(), set.board(), set.rightMove());
        List<String> lines = new ArrayList<>(List.of("On the board " + set.board() + ":", "  " + wrong.sentence()));
        lines.addAll(LastWords.quoted(wrong.errors(), SHOWN_ERROR_LINES));
        lines.add(
                set.kind() == BoardKind.LOST
                        ? "  This board is lost, so any legal move is right, such as \"" + answer + "\"."
                        : "  A right answer is \"" + answer + "\", which leaves "
                                + grade.exam().rules().apply(set.board(), set.rightMove()) + ".");
        return lines;
    }
}
