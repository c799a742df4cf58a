package org.nimscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

/** Files that could be taken for other boards. In each a slash ends a line, and !N is a bad line N. */
class BoardLayoutsTest extends CommandTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            5;6;7/5;#NV;7/1;2                              => 5,6,7 !2 1,2
            5,#SPILL!,7                                    => !1
            `#WERT!;6;7/1;2`                               => !1 1,2
            1 2/5;6;#¡VALOR!/5 #ЗНАЧ!/5,###,7/5;#SAKNAS    => 1,2 !2 !3 !4 !5
            `#TODO/5 6 #WIN/#1 2 3/#NOTE, later/4 #WOW! ok` => 5,6 4
            A,B,note/5,6,see 3, 4/2,2,fine                 => !2 2,2
            A,B/1,2,3/1,2,,                                => !2 1,2
            4 4/1 000 000/12 345 678/005 006               => 4,4 !2 12,345,678 5,6
            A,B,C/5,,7/,,1/5,6,                            => 5,0,7 0,0,1 5,6
            left;middle;right/5;;7                         => 5,0,7
            name,A,B/#Ann,1,2/# easy, these/#Bo,3,4        => 1,2 3,4
            A,B,C,expected/1,2,4,1                         => 1,2,4
            A B C expected/1 2 4 1                         => 1,2,4
            N,A,score,B/1,2,3,4                            => 2,4
            Nr;Haufen 1;Haufen 2;Punkte/9;1;2;3            => 1,2
            board,expected/5 6 7,1                         => 5,6,7
            board,left,right/1,6,7                         => !2
            name,heaps/Ann,5,6,7                           => 5,6,7
            Boards, Monday/4,4/5,6,7                       => 4,4 5,6,7
            Name,Ann/A,B,C/5,6,7/A,B,C/1,2,3               => 5,6,7 1,2,3
            name,A,B/"Ann,1,2/Bo,3,3/Cy,4,5                => !2 3,3 4,5
            name,A,B/"Ann,1,2/"Bo",3,3/"Cy/Dee",4,5        => !2 3,3 4,5
            A,B,note/1,2,"oops/3,3,ok/4,5,5"               => !2 3,3 4,5
            max-take,A,B/cm,cm,cm/3,1,2                    => 1,2
            name,left,right/Ann,x,y/Bo,1,2                 => !2 1,2
            A;B/5,0/1;2;3/1;2                              => 5 !3 1,2
            5,"6,7/1,2                                     => !1 1,2
            max-take,A,B/0,1,2/x,1,2/,1,2                  => !2 !3 1,2
            """)
    void isReadRightlyOrRefused(String file, String expected) {
        assertThat(boards("", file)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            --counted             => 2/3/1 2 3/2 4 5    => 1,2,3 4,5
            --counted             => 2 3 1 2 3 2 4 5    => 1,2,3 4,5
            --layout counted      => 1/3/1/2/3          => 1,2,3
            --counted             => 3/1 2 3/2/4 4/0    => !2
            --counted             => 3 2/2 2 1/1 1 1    => !1
            --counted             => 2/3/1 2/2/4 5      => !3
            --layout counted-each => 3/1 2 3/2 4 4/0    => 1,2,3 4,4
            --layout counted-each => 3/1 4 5            => 1,4,5
            --layout counted-each => 1 5/0/1 6          => 5 !3
            --layout counted-each => 2/3/1 2 3/2/4 4    => !3
            """)
    void countsMustAgreeWithLines(String option, String file, String expected) {
        assertThat(boards(option, file)).isEqualTo(expected);
    }

    @Test
    void aWrongLayoutNamesTheOthers() {
        run("solve --counted --file -", "3/1 2 3/0").refused("--layout counted-each");
        run("solve --layout other --file -").refused("lines, counted or counted-each");
    }

    @Test
    void ruleColumnsSetEachRowsRulesAndTheColumnsStayPut() {
        assertThat(run("solve --csv --max-take 2 --file -", "Max take,misère,A/,,3/none,no,3/none,yes,1")
                        .out())
                .isEqualTo("""
                max-take,misere,heaps,outcome,take,method,nimSum
                ,,3,loss,1,nim-sum,0
                none,no,3,win,3,nim-sum,3
                none,yes,1,loss,1,nim-sum,
                """);
        run("drill --file -", "max-take,A,B/3,5,6").refused("rules of its own");
    }

    @Test
    void aLastRowOfTotalsIsPointedOut() {
        assertThat(run("solve --file -", "name,A/Ann,1/Bo,2/Total,3").err()).contains("line 4", "totals");
    }

    @Test
    void aLabelCannotReplaceTheAnswer() {
        assertThat(run("solve --json --file -", "A,B,outcome/2,2,win").out())
                .contains("\"outcome\":\"loss\"", "\"given outcome\":\"win\"");
    }

    @Test
    void jsonEscapesWhatATerminalWouldObey() {
        assertThat(run("solve --json --file -", "name,A/a\u009b\u202eb,1").out())
                .contains("a\\u009b\\u202eb");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 ", "1,", "1;"})
    void tooManyHeapsAreCountedAndTheNextLineIsAnswered(String heap) {
        Run run = run("solve --file -", heap.repeat(1_100_000) + "/4 4");
        run.refused("1,000,000 heaps, not 1100000");
        assertThat(run.out()).startsWith("4 4: loss");
    }

    @Test
    void aLabelWithASemicolonIsQuoted() {
        assertThat(run("solve --csv --file -", "name,A/a;b,1").out()).contains("\n\"a;b\",1,");
    }

    @Test
    void excelGetsAccentsLongNumbersAndRulesAndItsFileReadsBack() {
        String written = run("solve --excel --file -", "name,A/Zoë,123456789012345678")
                .succeeded()
                .out();
        String number = "\"=\"\"123456789012345678\"\"\"";
        assertThat(written)
                .isEqualTo("\uFEFFname,max-take,max-heaps,misere,heaps,outcome,take,method,nimSum,reason\r\n"
                        + "Zoë,none,1,no," + number + ",win," + number + ",nim-sum," + number + ",\r\n");
        assertThat(boards("", written)).isEqualTo("123456789012345678");
    }

    private String boards(String options, String file) {
        return run("solve --json " + options + " --file -", file)
                .out()
                .lines()
                .map(JsonMapper.shared()::readTree)
                .map(line -> line.has("error")
                        ? "!" + line.get("line")
                        : line.get("heaps").toString().replaceAll("[\\[\\]]", ""))
                .collect(Collectors.joining(" "));
    }
}
