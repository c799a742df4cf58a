package org.nimscope.focal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TeletypeTest {
    private static final Pattern BOARD = Pattern.compile("COL 3\n +(\\d) +(\\d) +(\\d)");

    private static String paper(String keys) {
        Teletype teletype = new Teletype();
        StringBuilder paper = new StringBuilder(Teletype.opening());
        keys.chars().forEach(key -> paper.append(teletype.strike((char) key)));
        return paper.toString();
    }

    /** The boards and messages on the paper, without the prompts. */
    private static List<String> responses(String keys) {
        return paper(keys)
                .lines()
                .map(line -> line.strip().replaceAll(" +", " "))
                .filter(line -> !line.isEmpty() && !line.contains(":") && !line.startsWith("COL"))
                .toList();
    }

    @Test
    void theWriteUpsFirstGame() {
        assertThat(responses("1\n1\n4\n3.4\n3\n3\n4\n2\n4\n2\n0\n2\n2.3\n3\n3\nNO\n"))
                .containsExactly(
                        "5 6 7",
                        "0 6 7",
                        "FOLLOW DIRECTIONS",
                        "0 3 3",
                        "ONLY 3 COIN(S) IN COLUMN 2",
                        "ILLEGAL MOVE",
                        "ILLEGAL MOVE",
                        "I WIN");
    }

    @Test
    void theWriteUpsSecondAndThirdGames() {
        assertThat(responses("1\n3\n4\n3\n1\n2\n5\n2\n1\n3\n1\nYES\n0\n1\n4\n3\n2\n1\n1\n"))
                .containsExactly(
                        "5 6 7",
                        "4 6 3",
                        "3 6 2",
                        "2 1 2",
                        "1 0 2",
                        "YOU WIN, LUCKY",
                        "5 6 3",
                        "1 2 3",
                        "1 0 1",
                        "I WIN");
    }

    @Test
    void goingFirstTheMachineWinsEveryGame() {
        assertThat(gamesWonFrom("0\n")).isGreaterThan(1000);
    }

    private static int gamesWonFrom(String keys) {
        String paper = paper(keys);
        if (paper.contains("PLAY AGAIN")) {
            assertThat(paper).contains("I WIN").doesNotContain("YOU WIN");
            return 1;
        }
        Matcher board = BOARD.matcher(paper);
        assertThat(board.find(paper.lastIndexOf("COL 3"))).isTrue();
        int games = 0;
        for (int column = 1; column <= 3; column++) {
            for (int coins = 1; coins <= Integer.parseInt(board.group(column)); coins++) {
                games += gamesWonFrom(keys + column + "," + coins + "\n");
            }
        }
        return games;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a,d            | 0 6 7
            1,.4e1         | 0 6 7
            1,+40E-1       | 0 6 7
            1,9_4          | 0 6 7
            1,99999999999  | ONLY 5 COIN(S) IN COLUMN 1
            1,1E999999999  | ONLY 5 COIN(S) IN COLUMN 1
            1,1E-999999999 | ILLEGAL MOVE
            1E999999999,1  | FOLLOW DIRECTIONS
            4,0            | ILLEGAL MOVE
            """)
    void answersAreReadAsFocalReadsThem(String keys, String response) {
        assertThat(responses("1\n" + keys + "\n")).containsExactly("5 6 7", response);
    }

    @Test
    void aFractionAtTheFirstQuestionStopsTheProgram() {
        assertThat(paper("0.5\n1\n")).endsWith("HELP HELP ");
    }

    @Test
    void controlKeysNeverReachThePaper() {
        assertThat(paper("\u001b[2J")).doesNotContain("\u001b");
    }
}
