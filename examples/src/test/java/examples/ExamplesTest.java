package examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExamplesTest {
    private static List<String> linesOf(Consumer<String[]> main) {
        PrintStream console = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            main.accept(new String[0]);
        } finally {
            System.setOut(console);
        }
        return printed.toString(UTF_8).lines().toList();
    }

    @Test
    void solvingTellsProofsFromGuesses() {
        assertThat(linesOf(SolveBoard::main))
                .startsWith("WIN: take 4 from A", "1 1 1 1 4: LOSS, proved by an exhaustive table")
                .last()
                .asString()
                .contains("unknown; a guess is to take");
    }

    @Test
    void valuesPlayTwoGamesSideBySide() {
        assertThat(linesOf(ValueBoards::main))
                .hasSize(2)
                .first()
                .asString()
                .startsWith("1 1 1 4: Grundy value 2, remoteness 3");
    }

    @Test
    void aSavedTableAnswersForANewSolver(@TempDir Path folder) {
        assertThat(linesOf(args -> {
                    try {
                        SaveTable.main(new String[] {folder.toString()});
                    } catch (IOException failure) {
                        throw new UncheckedIOException(failure);
                    }
                }))
                .contains("0 0 1 1 1")
                .endsWith("From the file, 1 1 1 1 4 is a LOSS");
    }

    @Test
    void aGameOfTheUsersOwnIsSolvedAndPlayed() {
        List<String> lines = linesOf(OwnGame::main);
        assertThat(lines)
                .startsWith("Values: [0, 0, 1, 0, 2, 1, 3, 0, 4, 2, 5, 1, 6, 3, 7, 0]")
                .contains("Look at heap A.");
        assertThat(lines.get(lines.size() - 1)).startsWith("FIRST wins, leaving 1 ");
    }

    @Test
    void theSecondPlayerWinsAtMarienbad() {
        assertThat(linesOf(PlayOut::main)).endsWith("SECOND wins");
    }

    @Test
    void coachingHintsExplainsAndReviews() {
        assertThat(linesOf(Coaching::main))
                .containsSubsequence("Take 1 from C.", "count  2  1  1")
                .endsWith(
                        "FIRST took 1 from A: threw away the win; better was 1 from C",
                        "SECOND took 2 from C: kept the win");
    }

    @Test
    void greedWinsSomeGamesButNoneAgainstPerfectPlay() {
        assertThat(linesOf(OwnOpponent::main))
                .endsWith("Greedy wins 0 of 100 against perfect")
                .first()
                .asString()
                .matches("Greedy wins [1-9]\\d of 100 against easy");
    }
}
