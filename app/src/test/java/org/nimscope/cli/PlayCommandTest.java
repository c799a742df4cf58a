package org.nimscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.files.GameFile;
import tools.jackson.databind.JsonNode;

class PlayCommandTest extends CommandTest {
    @Test
    void opensWithTheRulesTheLevelAndHowToMove() {
        assertThat(run("").succeeded().said())
                .contains(
                        "Take any number of pieces from one heap",
                        "Level: perfect. You move first.",
                        "Type A2",
                        "A 5 ● ● ● ● ● B 6");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            play 1 2                        | B1/B1        | You win.
            play 1 2                        | A1           | The computer takes 2 from B. The computer wins.
            play --misere 1                 | 1            | The computer wins.
            play --max-heaps 2 1 2          | A1, B2       | You win.
            play --two-players 1 1          | A1/B1        | Player 2 wins.
            play --preset 1970              | quit         | You move first.
            play --preset marienbad         | quit         | The computer moves first.
            play --preset twenty-one        | quit         | The computer moves first.
            play --preset marienbad --first you | quit     | You move first.
            play --opponent 1970 --first computer | quit   | The computer takes 4 from C.
            play                            | hint/hint/hint | Take 4 from A.
            play                            | why          | The fours column is odd
            play                            | undo         | there is no move to take back
            play 1 2                        | A1/review/B1 | Right: that leaves 1 1
            play 2 3                        | B1/review    | kept the win; wins in 4 moves
            play 1 2                        | A1/review    | After move 0 1 2 You 3 The computer 1 0
            play 2 2                        | all B        | You take 2 from B, leaving 2 0.
            play                            | resign       | You resign. The computer wins. Score: you 0, the computer 1.
            play 1 2                        | A1/yes/B1/B1 | Score: you 1, the computer 1.
            play 1 2                        | A1/undo/B1/B1 | Score: you 1, the computer 0.
            play                            | A1/review//undo | would have kept the win. Back to your game.
            play                            | level easy/resign/yes | Level: easy. You move first.
            play                            | level best   | the level must be easy
            play                            | swap         | The computer takes 4 from A.
            play --two-players              | A4/computer  | The computer takes 1 from C.
            play                            | two-players/A1 | Player 2>
            play                            | save ~g/A1/quit | Your latest moves are not saved in
            """)
    void plays(String command, String input, String said) {
        assertThat(run(command, input).succeeded().said()).contains(said);
    }

    @Test
    void saysWhenItsMoveIsAGuess() {
        assertThat(run("play --first computer --max-take 3 --max-heaps 2 901 902 903 905 906 907 909 910")
                        .said())
                .contains("That is a guess");
        assertThat(run("play --first computer").said())
                .contains("The computer takes")
                .doesNotContain("guess");
    }

    @Test
    void quittingIsQuietWhenEveryMoveIsSaved() {
        assertThat(run("play", "save ~g/A1/save/quit").said()).doesNotContain("not saved");
        assertThat(run("play --save ~/h", "A1/quit").said()).doesNotContain("not saved");
    }

    @Test
    void aReviewsColumnsHoldStillOnMovesOfSeveralHeaps() {
        assertThat(run("play --two-players --max-heaps 3 20 20 20", "A1/A10 B10 C10/B1/review")
                        .out()
                        .lines()
                        .filter(line -> line.matches(" +\\d\\. .*"))
                        .map(line ->
                                line.replaceAll("(kept|threw|already).*", "").length()))
                .hasSize(3)
                .containsOnly(42);
    }

    @Test
    void wrongMovesChangeNothing() {
        Run run = run("play 1 2", "B3/?//1.5/A99999999999999999999/Z1/A0/A1 B1/B1/B1")
                .succeeded();
        assertThat(run.said())
                .contains("heap B has only 2", "heap A has only 1", "no heap 'Z'", "one heap only", "You win.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"25 3", "55 26", "999 99 56", "--max-take 99 --max-heaps 8 99 98 97 96 95 94 93 92"})
    void staysWithinEightyColumns(String game) {
        assertThat(run("play " + game, "help/why/hint/A1").succeeded().out().lines())
                .allMatch(line -> line.length() <= 80);
    }

    @Test
    void resumesWithItsHistory() {
        run("play --max-take 3 --level hard --seed 4 --save ~/game.json", "A1/C1/undo")
                .succeeded();
        assertThat(run("play --resume ~/game.json", "redo").succeeded().said())
                .contains("1 to 3 pieces", "Level: hard. Resuming after move 2.", "Played again.");
        assertThat(GameFile.load(folder.resolve("game.json")).match().game().length())
                .isEqualTo(4);
    }

    @Test
    void aNewFileTakesOverTheSavingOfEveryMove() {
        run("play --save ~/first.json 2 2", "A2/yes/save ~second.json/A1").succeeded();
        assertThat(GameFile.load(folder.resolve("first.json")).match().game().isOver())
                .isTrue();
        assertThat(GameFile.load(folder.resolve("second.json")).match().game().length())
                .isEqualTo(2);
        assertThat(run("play --resume ~/first.json").said())
                .contains("The computer wins")
                .doesNotContain("Your move");
    }

    @Test
    void asksBeforeReplacingAnotherFile() throws IOException {
        Path essay = Files.writeString(folder.resolve("essay"), "mine");
        run("play --save ~/essay").refused("was left as it is");
        assertThat(run("play", "save ~essay/no").said()).contains("Replace it?", "Not saved.");
        assertThat(essay).hasContent("mine");
        assertThat(run("play", "save ~essay/yes/A1/save ~essay").said()).containsOnlyOnce("Replace it?");
        assertThat(GameFile.load(essay).match().game().length()).isEqualTo(2);
    }

    @Test
    void reviewHoldsBackTheAnswerUntilAfterTheRetry() {
        run("play --save ~/game.json 1 2", "A1");
        assertThat(run("review ~/game.json", "B2//").succeeded().said())
                .containsSubsequence(
                        "threw away the win",
                        "The turning point was move 1",
                        "No: your opponent takes 1 from A",
                        "Taking 1 from B would have kept the win")
                .doesNotContain("B1 keeps it");
        JsonNode review = run("review --json ~/game.json").json();
        assertThat(review.get("turningPoint").intValue()).isEqualTo(1);
        assertThat(review.at("/moves/0/better")).hasToString("[0,1]");
        assertThat(review.at("/moves/1/mark").stringValue()).isEqualTo("kept-win");
    }
}
