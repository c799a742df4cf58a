package org.nimscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class SolveCommandTest extends CommandTest {
    private static final String BEYOND_PROOF = "--max-take 3 --max-heaps 2 901 902 903 905 906 907 909 910";

    @ParameterizedTest
    @ValueSource(strings = {"5 6 7", "5,6,7", "[5, 6, 7]", "5;6;7,0"})
    void answersInJson(String heaps) {
        assertThat(Run.of(folder, "", "solve", "--json", heaps).succeeded().out())
                .isEqualTo(
                        "{\"heaps\":[5,6,7],\"outcome\":\"win\",\"take\":[4,0,0],\"method\":\"nim-sum\",\"nimSum\":4}\n");
    }

    @Test
    void onlyAnEmptyBoardHasNoMove() {
        assertThat(run("solve --json --misere 0 0").out())
                .contains("\"outcome\":\"win\",\"take\":null")
                .doesNotContain("nimSum");
        assertThat(run("solve --json 2 2").out()).contains("\"outcome\":\"loss\",\"take\":[1,0]");
    }

    @Test
    void oneGrowingHeapIsNotTakenForCountedBoards() {
        String study =
                IntStream.range(10, 18).mapToObj(heap -> "3 4 6 " + heap + "/").collect(Collectors.joining());
        assertThat(run("solve --file -", study).succeeded().out().lines())
                .hasSize(8)
                .allMatch(line -> line.startsWith("3 4 6 1"));
        run("solve --file -", study.replace("4 6 17", "4 5 17")).refused("may begin with a count");
        run("solve --file -", study.replace("3 4 6 17/", "")).refused("may begin with a count");
    }

    @Test
    void aGuessIsCalledAGuess() {
        assertThat(run("solve " + BEYOND_PROOF).succeeded().said())
                .contains("is unknown", "A guess, not a proof")
                .doesNotContain("Proved");
        assertThat(run("solve --json --all " + BEYOND_PROOF).out())
                .contains("\"outcome\":\"unknown\"", "\"method\":\"guess\"", "\"winningMoves\":[],\"complete\":false");
    }

    @Test
    void listsEveryWinningMove() {
        assertThat(run("solve --json --all 5 6 7").out())
                .contains("\"winningMoves\":[[4,0,0],[0,4,0],[0,0,4]],\"complete\":true");
    }

    @Test
    void explainsAsData() {
        JsonNode fours = run("solve --json --explain 5 6 7").json().at("/explanation/0/columns/columns/0");
        assertThat(fours).hasToString("{\"weight\":4,\"sum\":3,\"offending\":true}");
    }

    @Test
    void aBadLineHoldsItsPlace() {
        Run run = run("solve --json --file -", "1 2/3 x/4 4/");
        run.refused("line 2: 'x' is not a number");
        assertThat(run.out().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("\"win\""),
                        line -> assertThat(line).startsWith("{\"line\":2,\"error\":"),
                        line -> assertThat(line).contains("\"loss\""));
    }

    /** The first two files would be refused if they came whole. Here each row is sent only once the last is answered. */
    @ParameterizedTest
    @CsvSource({"'', '2 4 4\n', '2 1 1\n'", "'', '0,1\r\n', '1,5\r\n'", "'name,A,B\n', 'Ann,1,2\n', 'Bo,3,3\n'"})
    @Timeout(60)
    void answersEachBoardBeforeWaitingForTheNext(String header, String first, String second) throws Exception {
        Pipe boards = Pipe.open();
        Pipe answers = Pipe.open();
        InputStream in = Channels.newInputStream(boards.source());
        FutureTask<Run> solving = new FutureTask<>(
                () -> Run.of(folder, in, Channels.newOutputStream(answers.sink()), "solve", "--json", "--file", "-"));
        new Thread(solving).start();
        BufferedReader heard = new BufferedReader(Channels.newReader(answers.source(), UTF_8));
        for (String sent : List.of(header + first, second)) {
            boards.sink().write(UTF_8.encode(sent));
            assertThat(heard.readLine()).contains("outcome");
        }
        boards.sink().close();
        solving.get().succeeded();
    }

    @Test
    void aLabelStaysTextInASpreadsheet() {
        assertThat(run("solve --csv --file -", "name,a,b/=1+1,1,2/\"x, y\",2,2/")
                        .succeeded()
                        .out())
                .isEqualTo("""
                name,heaps,outcome,take,method,nimSum
                '=1+1,1 2,win,0 1,nim-sum,3
                "x, y",2 2,loss,1 0,nim-sum,0
                """);
    }

    @Test
    void readsAndSuggestsTheLayoutOfContests() {
        String contest = "2/3/5 6 7/2/4 4/";
        assertThat(run("solve --counted --file -", contest).succeeded().out())
                .isEqualTo("5 6 7: win, take 4 from A (the nim-sum)\n4 4: loss (the nim-sum)\n");
        run("solve --file -", contest).refused("--layout counted");
        run("solve --counted --file -", "2/3/5 6 7/2/4").refused("the file ends where a heap should be");
    }
}
