package org.nimscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.nimscope.notation.MoveNotation;
import org.nimscope.rules.Rules;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Solver;
import org.nimscope.tutor.Drill;

class DrillCommandTest extends CommandTest {
    @Test
    void scoresRightAnswersAndRefutesWrongOnes() {
        List<String> answers = Drill.set(new Solver(), Rules.PLAIN, Drill.Kind.RISING, 6, 1).stream()
                .map(Drill.Puzzle::verdict)
                .map(verdict -> verdict.outcome() == Outcome.WIN
                        ? MoveNotation.write(verdict.move().orElseThrow())
                        : "none")
                .toList();
        assertThat(run("drill --count 6 --seed 1", String.join("/", answers))
                        .succeeded()
                        .said())
                .contains("Score: 6 of 6.");
        assertThat(run("drill --count 6 --seed 1", "Z9/A2").said())
                .contains("Nothing changed", "No: your opponent takes 4 from B", "Score: 0 of 1.");
    }

    @Test
    void givesHintsAndReasons() {
        assertThat(run("drill --seed 1", "hint/hint/why").said())
                .containsSubsequence("There is a winning move.", "Look at heap", "binary form");
    }

    @Test
    void setsNoBoardTwiceAndNoEmptyHeap() {
        assertThat(Drill.set(new Solver(), Rules.PLAIN, Drill.Kind.RISING, 12, 1).stream()
                        .map(puzzle -> Arrays.stream(puzzle.board().heaps())
                                .sorted()
                                .boxed()
                                .toList()))
                .doesNotHaveDuplicates()
                .noneMatch(heaps -> heaps.contains(0L));
    }

    @Test
    void aWorksheetHasItsAnswersOnAPageOfTheirOwn() throws IOException {
        run("drill --worksheet 7 --seed 1 --output ~/sheet.html").succeeded();
        String page = Files.readString(folder.resolve("sheet.html"));
        String[] parts = page.split("<h1>Answers: Nim: find the winning move</h1>", -1);
        assertThat(parts)
                .hasSize(2)
                .allSatisfy(part -> assertThat(part.split("<li>", -1)).hasSize(8));
        assertThat(page)
                .contains("break-before: page")
                .isEqualTo(run("drill --worksheet 7 --seed 1").out());
        run("drill --worksheet 3 --output ~/sheet.html").refused("was left as it is");
    }
}
