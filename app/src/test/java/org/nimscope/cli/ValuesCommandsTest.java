package org.nimscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Values and counts, through {@code solve} and {@code table}. */
class ValuesCommandsTest extends CommandTest {
    private static final String THREE_FROM_TWO = " --max-take 3 --max-heaps 2 ";

    @Test
    void valuesComeInEveryFormat() {
        assertThat(run("solve --values --json" + THREE_FROM_TWO + "1 1 1 4").out())
                .endsWith("\"grundy\":2,\"remoteness\":3}\n");
        assertThat(run("solve --values --file -", "5 6 7/").out()).endsWith("), Grundy value 4, remoteness 15\n");
        assertThat(run("solve --values --all --csv --misere 2 3").out()).isEqualTo("""
                heaps,outcome,take,method,winningMoves,complete,winningMoveCount,remoteness,valuesReason,max-take,max-heaps,misere
                2 3,win,0 1,nim-sum,0 1,true,1,4,,none,1,yes
                """);
    }

    @Test
    void aValueOutOfReachLeavesTheVerdictAndSaysWhy() {
        String command = "solve --values --max-take 3 1000000001 2000000002 3000000000";
        JsonNode answer = run(command + " --json").succeeded().json();
        assertThat(answer.propertyNames()).contains("outcome", "grundy").doesNotContain("remoteness");
        assertThat(answer.get("valuesReason").stringValue()).contains("remoteness", "more memory");
        assertThat(run("solve --values --time-limit 0" + THREE_FROM_TWO + "1 1 1 4")
                        .said())
                .contains("The Grundy value and the remoteness need", "See --time-limit");
    }

    @Test
    void theCountOfWinningMovesIsExactOrAbsent() {
        JsonNode answer = run("solve --all --json" + " 7".repeat(301)).json();
        assertThat(answer.get("winningMoves")).hasSize(100);
        assertThat(answer.get("winningMoveCount").intValue()).isEqualTo(301);
        assertThat(run("solve --all" + " 7".repeat(301)).out()).contains("Winning moves (100 of 301):");
        // A theorem gives one winning move, and only a table could tell whether there are more.
        assertThat(run("solve --all --json --time-limit 0" + THREE_FROM_TWO + "41 80 120 160 200")
                        .json()
                        .propertyNames())
                .contains("winningMoves")
                .doesNotContain("winningMoveCount");
    }

    @Test
    void numbersPastALongAreWrittenInFull() {
        assertThat(run("solve --values --json" + " 1000000000000000000".repeat(20))
                        .out())
                .contains("\"remoteness\":20000000000000000000}");
    }

    @Test
    void theNewProofsExplainThemselves() {
        assertThat(run("solve --explain --max-take 1 --max-heaps 2 1000 1001 1003 1005")
                        .said())
                .contains("is lost", "the parity theorem", "even, odd, odd, odd");
        assertThat(run("solve --explain" + THREE_FROM_TWO + "1 2 3 5 1000000000000")
                        .said())
                .contains("the period is 4, and it starts when the large heap holds 5");
    }

    @Test
    void aMisereTableOfValuesHasNoGrundyColumn() {
        assertThat(run("table --values --csv --misere 2").succeeded().out())
                .isEqualTo("heap 1,outcome,remoteness\n0,win,0\n1,loss,1\n2,win,2\n");
    }

    @Test
    void countsSayWhereTheTableCutsThemShort() {
        // The lost boards are 0 0 0, 0 1 1, 0 2 2 and 1 2 3.
        assertThat(run("table --counts --csv 3 2 1").succeeded().out().lines())
                .contains(
                        "largest,1,1,3,true",
                        "largest,3,1,6,false",
                        "up-to,3,4,13,false",
                        "total,3,0,0,true",
                        "total,4,1,3,false");
        assertThat(run("table --counts --json 3 2 1").json().at("/byTotal/6"))
                .hasToString("{\"size\":6,\"sorted\":1,\"everyOrder\":6,\"whole\":false}");
        assertThat(run("table --counts 3 2 1").said()).contains("Pieces in all", "6 1 6 *");
        assertThat(run("table --b-file total 3 2 1").out()).isEqualTo("0 1\n1 0\n2 1\n3 0\n");
    }

    @Test
    void ordersOfManyHeapsAreCountedExactly() {
        // Half of the 2^70 ways to fill seventy heaps with 0 or 1 have an even number of ones.
        assertThat(run("table --b-file up-to --every-order" + " 1".repeat(70)).out())
                .isEqualTo("0 1\n1 590295810358705651712\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --values 3 3                              | add --csv
            --values --csv --counts 3 3               | run it alone
            --b-file total --json 3 3                 | leave out --json
            --b-file heaps 3 3                        | --b-file
            --every-order 3 3                         | add --b-file
            --list --counts                           | the whole store
            --values --csv 99 99 99 99 99 99 99 99    | fewer or smaller heaps
            """)
    void refusesWhatCannotBeDone(String options, String cause) {
        run("table " + options).refused(cause);
    }
}
