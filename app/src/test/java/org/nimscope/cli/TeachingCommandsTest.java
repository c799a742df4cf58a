package org.nimscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimscope.notation.DrillLink;

class TeachingCommandsTest extends CommandTest {
    @BeforeEach
    void writeBoards() throws IOException {
        Files.writeString(folder.resolve("boards.txt"), "1 2\n3 3\n");
        Files.writeString(folder.resolve("bad.txt"), "1 2\n3 x\n");
    }

    private String result(String link, String name, String answers) {
        List<String> lines = run("drill --work " + link + " --name " + name, answers)
                .succeeded()
                .out()
                .lines()
                .toList();
        return lines.get(lines.size() - 1);
    }

    @Test
    void aFileSetsItsBoardsOnTheScreenAndOnPaper() {
        assertThat(run("drill --file ~/boards.txt", "B1/none").succeeded().said())
                .contains("Score: 2 of 2.");
        assertThat(run("drill --file ~/boards.txt --worksheet").succeeded().out())
                .contains("<b>1 2:</b>", "<b>3 3:</b>");
        assertThat(run("drill --file ~/boards.txt --worksheet 1").succeeded().out())
                .doesNotContain("<b>3 3:</b>");
    }

    @Test
    void copyingTheLastHintIsCountedApart() {
        assertThat(run("drill --file ~/boards.txt", "hint/hint/hint/B1/none").said())
                .contains("Score: 1 of 2, and 1 more with help.");
        assertThat(run("drill --file ~/boards.txt --no-help", "hint/why/B1").said())
                .contains("set without help", "Score: 1 of 1.")
                .doesNotContain("There is a winning move");
    }

    @Test
    void theKindIsInTheLink() {
        String link =
                run("drill --heaps 3 --largest 7 --count 2 --link").succeeded().out();
        assertThat(link).matches("index.html#NIM\\w+END\n");
        assertThat(DrillLink.read(link).work().boards())
                .hasSize(2)
                .allMatch(board -> board.size() == 3 && board.largest() <= 7);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            drill --file ~/bad.txt              | line 2
            drill --file ~/boards.txt --heaps 3 | has its own boards
            drill --heaps 27                    | 1 to 26 heaps
            drill --largest 0                   | 1 to 999
            drill --worksheet 0                 | 1 to 500 boards
            drill --count 51 --link             | 1 to 50 boards
            drill --work v=1&boards=1.2         | cut short
            mark ~/boards.txt                   | no result could be read
            mark ~/missing.txt                  | missing.txt
            learn 21                            | 1 to 20
            """)
    void refuses(String command, String cause) {
        run(command).refused(cause);
    }

    @Test
    void marksAFolderOfResults() throws IOException {
        String link = run("drill --file ~/boards.txt --link").out().strip();
        Path results = Files.createDirectory(folder.resolve("results"));
        Files.writeString(results.resolve("a.txt"), result(link, "Pupil-A", "B1/none"));
        Files.writeString(results.resolve("b.txt"), result(link, "Pupil-B", "why/B1/A1"));
        Files.writeString(results.resolve("c.txt"), Files.readString(results.resolve("b.txt")));
        Files.write(results.resolve("photo.jpg"), new byte[] {-1, -40, -1, 0, 0, 0, 16, 0});
        Run run = run("mark ~/results").succeeded();
        assertThat(run.out()).contains("""
                board    1  2  right  helped
                Pupil-A  +  +      2       0
                Pupil-B  h  x      0       1
                wrong    0  1
                """);
        assertThat(run.said())
                .contains("Board 2 (3 3): 1 of 2 got it wrong", "c.txt (Pupil-B): It is a copy of b.txt", "photo.jpg: ")
                .contains("does not stop cheating");
        Run csv = run("mark --csv ~/results");
        assertThat(csv.out()).hasLineCount(3);
        assertThat(csv.err()).hasLineCount(2);
    }

    @Test
    void theCoursePlaysAWrongMoveOutAndGoesOn() {
        assertThat(run("learn 2", "A1//hint/B1/A1/B1").succeeded().said())
                .containsSubsequence(
                        "Lesson 2: Be a copycat",
                        "The slip was taking 1 from A",
                        "to leave 1 1",
                        "Good: you left two equal heaps",
                        "You win!",
                        "nimscope learn 2");
    }

    @Test
    void theSecondCoursesChartsAreMarkedByTyping() {
        assertThat(run("learn 13", "maybe/lost/won/l/w/w/w/w/l/w/l//A1")
                        .succeeded()
                        .said())
                .containsSubsequence(
                        "Lesson 13: Work backwards",
                        "type won or lost",
                        "From 1, a move leaves 0",
                        "The chart is finished!",
                        "Board 2 of 2",
                        "Good: you left a lost board");
        assertThat(run("learn 16", "one/7/1").succeeded().said())
                .containsSubsequence(
                        "0 has the value 0", "as a number", "0 to 5", "Right! What is the value of a heap of 2?");
        assertThat(run("learn 19", "9 9/1 2").succeeded().said())
                .containsSubsequence("from 0 0 to 7 7", "Right! There are 5 more");
        assertThat(run("learn 20", "hint").succeeded().said()).contains("This board has no hints.");
    }
}
