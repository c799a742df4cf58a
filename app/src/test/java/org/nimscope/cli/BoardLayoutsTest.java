package org.nimscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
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
            name,A,B/#Ann,1,2/# easy, these/#Bo,3,4        => 1,2 3,4
            Nr;Haufen 1;Haufen 2/9;1;2                     => 1,2
            pile,pile/5,6                                  => 5,6
            player 1,player 2,A,B/Ann,Bo,4,4               => 4,4
            A,B,mode,note/1,1,normal,try it in misere too  => 1,1
            A B/1 2/1 2 3                                  => 1,2 !3
            name,heaps/Ann,"5,6,7"/Bo,4 4/Cy,1,2           => 5,6,7 4,4 !4
            Boards, Monday/4,4/5,6,7                       => 4,4 5,6,7
            Name,Ann/A,B,C/5,6,7/A,B,C/1,2,3               => 5,6,7 1,2,3
            name,A,B/"Cy/Dee",4,5/"Bo", 3, "3"             => 4,5 3,3
            name,A/Ann,1/Bo,2/Total,3                      => 1 2 !4
            max-take,A,B/cm,cm,cm/3,1,2                    => !2 1,2
            ,0,1,2/0,1,2,3/1,1,1,0                         => 1,2,3 1,1,0
            ,0/7,"[1, 2, 3]"                               => 1,2,3
            Unnamed: 0,0,1/0,4,4                           => 4,4
            "","V1","V2"/"1",4,4                           => 4,4
            `# id,A,B/1,4,4`                               => 4,4
            `# A and B/4 4/3 3`                            => 4,4 3,3
            `# a comment/4 4`                              => 4,4
            my boards/5 6 7/4 4                            => 5,6,7 4,4
            The classic game: 3 4 5/1 2 3                  => !1 1,2,3
            Game 1: 3, 4, 5/Game 2: 1, 2, 3                => !1 !2
            {"heaps":[3,4]}/4 4                            => !1 4,4
            +---+---+/| A | B |/+---+---+/| 4 | 4 |        => 4,4
            A,B,is_misere,normal play/1,1,FALSE,yes        => 1,1
            ,1,2,3/,4,5,6                                  => 1,2,3 4,5,6
            1 4 4/2 3 5/3 1 1                              => 1,4,4 2,3,5 3,1,1
            0 1 2/3 4/5 6 7                                => 0,1,2 3,4 5,6,7
            2 4 4/2 4 4 4                                  => 2,4,4 2,4,4,4
            3/1 2/4 5                                      => 3 1,2 4,5
            2 2/1 1/3 3                                    => 2,2 1,1 3,3
            0/1/2/3/4/5/6                                  => 0 1 2 3 4 5 6
            2 4 4                                          => 2,4,4
            1000000000000000000 1/1e3 2                    => 1000000000000000000,1 1000,2
            A;B/5,0/1;2;3/1;2                              => 5 !3 1,2
            max-take,A,B/0,1,2/x,1,2/,1,2                  => !2 !3 1,2
            """)
    void isReadRightlyOrRefused(String file, String expected) {
        assertThat(boards("", file)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            --counted             => 2/3/1 2 3/2 4 5    => 1,2,3 4,5
            --counted             => 2/0/11 1 1 1 1 1 1 1 1 1 1/2 => 0 1,1,1,1,1,1,1,1,1,1,2
            --counted             => 2/2 4 x/1 5        => !2 5
            --counted             => 1/1 5/1 6          => 5 !3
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

    /** Each is refused with no answer, and reads as meant once the option in the message is pasted. */
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            A,B,C,D,n,m/1,1,1,4,3,2          => --heap-columns 1,2,3,4 => 1,1,1,4
            x,y,n,m/1,2,3,2                  => --heap-columns 1,2     => 1,2
            no,left,right/1,4,4              => --heap-columns 2,3     => 4,4
            left;middle;right/5;;7           => --heap-columns 1,2,3   => 5,0,7
            A B C expected/1 2 4 1           => --heap-columns 1,2,3   => 1,2,4
            A,B,extra/1,2,/3,4,/5,6,7        => --heap-columns 1,2     => 1,2 3,4 5,6
            heaps,A,B/2,4,4                  => --heap-columns 2,3     => 4,4
            board,expected/5 6 7,1           => --heap-columns 1       => 5,6,7
            Ann,1,2/Bo,3,4                   => --heap-columns 2,3     => 1,2 3,4
            `   a  b/0  4  4/1  3  5`        => --heap-columns 2,3     => 4,4 3,5
            "V1" "V2"/"1" 4 4/"2" 3 5        => --heap-columns 2,3     => 4,4 3,5
            left right/1 4 4/2 3 5           => --heap-columns 2,3     => 4,4 3,5
            ,1,2/0,4,4                       => --heap-columns 2,3     => 4,4
            0,4,4/1,3,5                      => --heap-columns 2,3     => 4,4 3,5
            1 4 4/2 3 x/3 1 1/4 2 2          => --heap-columns 2,3     => 4,4 !2 1,1 2,2
            0,1,2/1,2,/4,5,6                 => --layout skip-first    => 1,2 4,5,6
            `   0  1/0  4  4/1  3  5`        => --layout skip-first --heap-columns 2,3 => 4,4 3,5
            Week 3/2/1 2 3/4 4               => --layout skip-first    => 1,2,3 4,4
            2,,/1,2,3/4,4,                   => --layout skip-first    => 1,2,3 4,4
            3 2/2 2 1/1 1 1                  => --layout skip-first    => 2,2,1 1,1,1
            2 45 45/3 3 6 9                  => --layout counted-each  => 45,45 3,6,9
            3/1 2 3/2/4 4/0                  => --layout counted-each  => 1,2,3 4,4
            2/3/1 2 3/2/4 5                  => --layout counted       => 1,2,3 4,5
            A,B,rules/4,8,take 1-3           => --max-take 3           => 4,8
            A,B,take/4,8,3                   => --max-take 3           => 4,8
            A,B,mode/1,1,Misère              => --misere               => 1,1
            A,B,note/1,1,misere              => --misere               => 1,1
            Ann,3,4/Bo,1,2/Di,1,2,3          => --heap-columns 2,3,4   => 3,4 1,2 1,2,3
            "1" 4 4/"2" 3 5                  => --heap-columns 2,3     => 4,4 3,5
            X,V1,V2/1,3,4                    => --heap-columns 2,3     => 3,4
            A,B,normal_play/1,1,no           => --misere               => 1,1
            A,B,is_misere/1,1,TRUE           => --misere               => 1,1
            A,B,last piece/1,1,loses         => --misere               => 1,1
            Misère boards//1 1 1             => --misere               => 1,1,1
            """)
    void whatHasTwoReadingsIsRefusedWithAnOption(String file, String option, String expected) {
        Run refusal = run("solve --json --file -", file);
        refusal.refused(option);
        assertThat(refusal.out()).isEmpty();
        assertThat(boards(option, file)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            ``                 => A,B,mode/1,1,normal/1,1,misere         => line 3, '1,1,misere': the column 'mode'
            --misere           => A,B,mode/1,1,misere/1,1,normal         => with no --misere
            --heap-columns 1,2 => A,B,cap/4,8,3                          => the column 'cap' seems to give a rule
            --max-take 3       => A,B,cap/4,8,3/4,8,2                    => the column 'cap' holds numbers
            --misere           => A,B,is_misere/1,1,FALSE                => with no --misere
            --heap-columns 1,2 => 0,1,2/4,5,6                            => may number the columns
            ``                 => pupil 1,pupil 2,left,right/7,8,4,4     => the column 'left' holds numbers
            ``                 => board 1,board 2/1,4/2,4                => the column 'board 1' holds numbers
            ``                 => n=3 m=2/1 1 1 4                        => this title seems to give a rule
            ``                 => Max take,3/A,B/4,8                     => this title seems to give a rule
            ``                 => Year,2026/id,A,B/1,4,8                 => stands above the header
            ``                 => [/ [/  1,/  2/ ]/]                     => may run over several lines
            ``                 => name,A,B/Al,4,4/"Ann,1,2/Bo,3,3/Cy,4,5 => line 3, '"Ann,1,2': a quote is never closed
            ``                 => A,B,note/1,2,"oops/3,3,ok/4,5,5"       => line 2
            --misere           => A,B,last/1,1,loses/1,1,wins            => with no --misere
            --heap-columns 1,2 => A,B,max_remove/4,8,3                   => with --max-take 3
            ``                 => Take 1, 2 or 3 stones/21/20            => this title seems to give a rule
            ``                 => Take from at most 2 heaps/1 1          => this title seems to give a rule
            ``                 => Dear all/see below                     => no board is here or below
            """)
    void aFileIsRefusedBeforeAnythingIsAnswered(String options, String file, String cause) {
        Run refusal = run("solve --json " + options + " --file -", file);
        refusal.refused(cause);
        assertThat(refusal.out()).isEmpty();
    }

    @Test
    void aLongFileIsHeldToTheSameRules() {
        run("solve --file -", "100000/" + "4 5 6/".repeat(100_000)).refused("may count the boards");
        Run late = run("solve --csv --file -", "A,B,extra/" + "1,2,/".repeat(60_000) + "1,2,3");
        late.refused("line 60002: the column 'extra' holds numbers");
        assertThat(late.out()).hasLineCount(60_001);
    }

    @Test
    void heapsOnTheCommandLineAreNotMisreadEither() {
        run("solve 1,250 1,250").refused("thousands");
        run("solve [[1,2,3],[4,5,6]]").refused("brackets");
    }

    @ParameterizedTest
    @CsvSource({"--max-take 3 4 8", "--misere 1 1 1", "--max-take 3 --max-heaps 2 --all --values 1 1 1 1 4"})
    void anAnswersFileReadsBackWithItsRules(String question) {
        String written = run("solve --csv " + question).succeeded().out();
        assertThat(written.lines().findFirst().orElseThrow()).endsWith(",max-take,max-heaps,misere");
        String again = run("solve --csv --file -", written).succeeded().out();
        assertThat(run("solve --json --file -", again)
                        .succeeded()
                        .json()
                        .get("outcome")
                        .asString())
                .isEqualTo("loss");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            --heap-columns left,RIGHT => Monday/no,left,right/1,4,5    => 4,5
            --heap-columns 4,3        => a 1,a 2,left,right/7,8,4,5    => 5,4
            --heap-columns 2,3        => Ann,1,2/Bo,3,4                => 1,2 3,4
            --heap-columns 2,3        => who,left,right/Ann,1,2        => 1,2
            --heap-columns 2,3        => 9 1 2/8 3 4                   => 1,2 3,4
            --layout lines            => 2 4 4/2 1 1                   => 2,4,4 2,1,1
            --layout lines            => ,0,1/0,4,4                    => 0,1 0,4,4
            --layout lines            => id,A,B/7,4,4                  => 4,4
            --encoding utf-8          => name,A,B/Ann,1,2              => 1,2
            """)
    void anOptionOverrulesIt(String option, String file, String expected) {
        assertThat(boards(option, file)).isEqualTo(expected);
        assertThat(run("solve " + option + " --file -", file).err()).isEmpty();
    }

    @Test
    void optionsThatCannotBeObeyedAreRefused() {
        run("solve --heap-columns left,rihgt --file -", "left,right/1,2").refused("no such column");
        run("solve --heap-columns 3 --file -", "A,B/1,2").refused("numbers from 1 to 2");
        run("solve --encoding martian --file -").refused("no encoding 'martian'");
        run("solve --max-take 3 --max-take 4 5").refused("--max-take is given twice");
        run("solve --max-take 3 --max-take=3 5").succeeded();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Müller", "n°2", "Größe"})
    void aGuessedEncodingIsNamedAndCanBeOverruled(String name) throws IOException {
        Files.writeString(
                folder.resolve("short.csv"),
                "id,A,B\r\n" + name + ",1,2\r\nn°3,3,3\r\n",
                Charset.forName("windows-1252"));
        Run guessed = run("solve --json --file ~/short.csv");
        assertThat(guessed.out()).contains("[1,2]", "[3,3]");
        assertThat(guessed.err()).contains("was read as", "--encoding");
        String told = run("solve --json --encoding windows-1252 --file ~/short.csv")
                .succeeded()
                .out();
        assertThat(JsonMapper.shared()
                        .readTree(told.lines().findFirst().orElseThrow())
                        .get("id")
                        .asString())
                .isEqualTo(name);
    }

    @Test
    void givenMovesAreMarked() {
        assertThat(run("solve --json --file -", "A,B,move/1,3,B2/1,3,0 3/2,2,a1/1,3,A9/1,3,")
                        .out()
                        .lines()
                        .map(JsonMapper.shared()::readTree))
                .extracting(row -> row.get("mark").asString() + " " + row.get("better"))
                .containsExactly("kept-win null", "threw-away [0,2]", "already-lost null", "illegal null", "none null");
        assertThat(run("solve --csv --file -", "heaps,take/1 3,\"[1,0]\"").out())
                .isEqualTo("""
                        given take,heaps,outcome,take,method,nimSum,mark,better,markText
                        "[1,0]",1 3,win,0 2,nim-sum,2,threw-away,0 2,threw away the win
                        """);
    }

    @Test
    void theListOfWinningMovesTakesALimit() {
        assertThat(run("solve --json --all=2 5 6 7").out())
                .contains("[[4,0,0],[0,4,0]],\"complete\":false,\"winningMoveCount\":3");
        assertThat(run("solve --json --all 5 6 7").out()).contains("[5,6,7]", "\"complete\":true");
        run("solve --all=0 5").refused("--all=N");
    }

    @Test
    void aWorksheetComesInAnotherLanguage() {
        assertThat(run("drill --worksheet --language de --file -", "5 6 7")
                        .succeeded()
                        .out())
                .contains("lang=\"de\"", "4 von A")
                .doesNotContain("piece");
        run("drill --worksheet --language xx").refused("no translation into 'xx'");
        run("drill --language de").refused("--language is for a worksheet");
    }

    @Test
    void aDrillGivesItsBoardsAndAnswersAsJson() {
        assertThat(run("drill --json --file -", "5 6 7/4 4").out())
                .contains(
                        "{\"heaps\":[5,6,7],\"outcome\":\"win\",\"take\":[4,0,0]",
                        "{\"heaps\":[4,4],\"outcome\":\"loss\"");
    }

    @Test
    void aWrongLayoutNamesTheOthers() {
        run("solve --counted --file -", "3/1 2 3/0").refused("--layout counted-each");
        run("solve --layout other --file -").refused("counted or counted-each");
    }

    @Test
    void ruleColumnsSetEachRowsRulesAndTheColumnsStayPut() {
        assertThat(run("solve --csv --max-take 2 --file -", "Max take,misère,A/,,3/none,no,3/none,yes,1")
                        .out())
                .isEqualTo("""
                max-take,misere,heaps,outcome,take,method,nimSum,max-heaps
                2,no,3,loss,1,nim-sum,0,1
                none,no,3,win,3,nim-sum,3,1
                none,yes,1,loss,1,nim-sum,,1
                """);
        run("drill --file -", "max-take,A,B/3,5,6").refused("rules of its own");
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
