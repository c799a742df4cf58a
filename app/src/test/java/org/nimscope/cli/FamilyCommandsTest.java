package org.nimscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.heapgame.HeapGames;
import org.nimscope.notation.MoveNotation;
import org.nimscope.rules.Board;
import org.nimscope.rules.Ruleset;
import tools.jackson.databind.JsonNode;

/** Games other than Nim, from the command line. */
class FamilyCommandsTest extends CommandTest {
    @Test
    void solveGivesTheBoardThatIsLeftAndNullWhereNoMoveIs() {
        assertThat(run("solve --json --game grundy --file -", "6/2 1/")
                        .succeeded()
                        .out())
                .isEqualTo("""
                {"heaps":[6],"outcome":"win","take":[0],"leaves":[4,2],"method":"sprague-grundy"}
                {"heaps":[2,1],"outcome":"loss","take":null,"leaves":null,"method":"game-over"}
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve --game 0.8 3                         | as in 0.137
            solve --game wythoff 1 2 3                 | two heaps, not 3
            solve --game kayles --max-take 2 3         | --max-take is for Nim alone
            drill --game kayles --max-heaps 1          | --max-heaps is for Nim alone
            solve --game kayles --game nim 1 2 3       | 2 games for 3 heaps
            play --game take:10-20                     | no move can be made on 5 6 7
            play --game kayles --preset marienbad      | either --preset or --game
            play --game kayles --opponent 1955         | only Nim
            drill --game take:9 --largest 5            | no heap of up to 5 has a move
            drill --game wythoff --heaps 3             | two heaps, not 3
            referee --game take:50 --player easy --player hard | raise --largest
            sequence                                   | name the game
            sequence --game staircase                  | whole board
            sequence --game kayles --game nim          | one game
            sequence --game kayles --misere            | normal play
            sequence --game kayles --json --csv        | one of
            sequence --game kayles --up-to -1          | not -1
            sequence --game kayles --time-limit soon   | takes a number
            sequence --game grundy --up-to 99999999999 | 1,999,999,999
            """)
    void badInputGetsOneLine(String command, String cause) {
        run(command).refused(cause);
    }

    @Test
    void anAnswersCsvReadsBackWithItsGameAndItsSplits() {
        String csv = run("solve --csv --misere --game kayles --game take:1,3,4 --file -", "5 2/9 7/")
                .succeeded()
                .out();
        assertThat(csv)
                .startsWith("heaps,outcome,take,leaves,method,game,misere\n")
                .contains(",\"kayles+take:1,3,4\",yes\n");
        assertThat(run("solve --json --file -", csv).succeeded().out().lines())
                .hasSize(2)
                .allMatch(line -> line.contains("\"method\":\"search\"")
                        && line.matches(".*\"mark\":\"(kept-win|already-lost)\".*"));
    }

    @Test
    void aColumnHeadedGameIsARuleOnlyIfItNamesGames() {
        Run mixed = run("solve --csv --file -", "game,A,B/kayles,4,4/nim,1,2/0.07,4,1/wythoff,1,2/kaylse,1,1/");
        assertThat(mixed.out().lines())
                .containsExactly(
                        "game,heaps,outcome,take,leaves,method,nimSum,max-take,max-heaps,misere",
                        "kayles,4 4,loss,1 0,3 4,sprague-grundy,,,,no",
                        "nim,1 2,win,0 1,1 1,nim-sum,3,none,1,no",
                        "0.07,4 1,win,2 0,1 1 1,sprague-grundy,,,,no",
                        "wythoff,1 2,loss,1 0,0 2,formula,,,,no");
        assertThat(mixed.err()).contains("line 6: there is no game 'kaylse'");
        assertThat(run("solve --json --file -", "A,B,game/1,2,the final/")
                        .succeeded()
                        .json()
                        .get("game")
                        .asString())
                .isEqualTo("the final");
        run("solve --file -", "Some Kayles boards/4 4/5 1/").refused("--game");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4.0       | 8
            staircase | 1000000000000000000 1000000000000000000 576460752303423488 0 576460752303423487
            """)
    void anUnusualAnswerReadsBackToo(String game, String board) {
        String csv = run("solve --csv --game " + game + " " + board).succeeded().out();
        assertThat(run("solve --json --file -", csv)
                        .succeeded()
                        .json()
                        .get("mark")
                        .asString())
                .isEqualTo("kept-win");
    }

    @Test
    void aColumnOfMisspeltGamesIsNotTakenForLabels() {
        run("solve --file -", "heaps,game/9,take 1 3 4/").refused("as in take:1,3,4");
        run("solve --file -", "heaps,game/9,0.78/").refused("as in 0.137");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            take:50-60    | Lost heaps: 0 to 49, plus any multiple of 110.
            kayles        | Lost heaps: 0, and no others.
            dawsons-chess | 38 and 42; then 54, 58, 62, 72 and 76, plus any multiple of 34.
            take:1,101,105-106 | heaps are lost: 0, 2, 4,
            """)
    void theLostHeapsAreSaidWholeOrCounted(String game, String sentence) {
        assertThat(run("sequence --game " + game).succeeded().said()).contains(sentence);
    }

    @Test
    void aBoardThatDoesNotFitItsGameIsOneBadLine() {
        Run run = run("solve --game wythoff --layout lines --file -", "1 2/1 2 3/3 5/");
        assertThat(run.out().lines())
                .containsExactly("1 2: loss (the game's formula)", "3 5: loss (the game's formula)");
        run.refused("line 2: Wythoff's game has two heaps");
    }

    @Test
    void aGameWithSplitsIsPlayedSavedResumedAndReviewed() {
        Run first = run("play --game grundy --save ~/game.json 6", "A1/split A 3 3/hint/split A 5 1/undo/redo/quit/")
                .succeeded();
        assertThat(first.said())
                .containsSubsequence(
                        "Type split A 5 1 to leave A as heaps of 5 and 1.",
                        "the rule for heap A is: split it into two heaps of different sizes",
                        "There is a winning move.",
                        "The computer splits A into 4 and 1.",
                        "Taken back.",
                        "Played again.");
        assertThat(run("play --resume ~/game.json", "split A 3 1/review/A=4+2/no/")
                        .succeeded()
                        .said())
                .containsSubsequence(
                        "No move is left.", "The computer wins.", "A=5+1 threw away the win", "Right: that leaves 4 2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--game wythoff",
                "--game take:50-60 --misere",
                "--game kayles --misere",
                "--game nim --game 0.1 --game grundy"
            })
    void aDrillTakesItsOwnAnswers(String game) {
        Ruleset rules =
                HeapGames.named(game.replaceAll("--game | --misere", "").replace(' ', '+'), game.endsWith("--misere"));
        StringBuilder typed = new StringBuilder();
        for (JsonNode puzzle :
                run("drill --json --seed 3 " + game).succeeded().json().get("puzzles")) {
            Board board = Board.of(numbers(puzzle.get("heaps")));
            typed.append(
                            puzzle.get("outcome").asString().equals("win")
                                    ? MoveNotation.write(
                                            MoveNotation.leaving(rules, board, numbers(puzzle.get("leaves"))))
                                    : "none")
                    .append('/');
        }
        assertThat(run("drill --seed 3 " + game, typed.toString()).succeeded().said())
                .contains("10 of 10");
    }

    private static long[] numbers(JsonNode list) {
        return list.valueStream().mapToLong(JsonNode::asLong).toArray();
    }

    @Test
    void aSequenceComesInEachForm() {
        assertThat(run("sequence --game squares --up-to 4 --csv").succeeded().out())
                .isEqualTo("heap,value\n0,0\n1,1\n2,0\n3,1\n4,2\n");
        assertThat(run("sequence --game nim --up-to 20000 --b-file")
                        .succeeded()
                        .out()
                        .lines())
                .hasSize(20_001)
                .endsWith("19999 19999", "20000 20000");
        assertThat(run("sequence --game kayles --up-to 0 --json")
                        .succeeded()
                        .json()
                        .get("values"))
                .hasToString("[0]");
        JsonNode kayles = run("sequence --game kayles --json").succeeded().json();
        assertThat(kayles.get("period")).hasToString("{\"start\":71,\"length\":12}");
        assertThat(kayles.has("values")).isFalse();
    }

    @Test
    void aSequenceThatIsCutShortSaysSoAndClaimsNoPeriod() {
        JsonNode cut = run("sequence --game 0.16 --up-to 900000 --time-limit 0 --json")
                .succeeded()
                .json();
        assertThat(cut.get("complete").asBoolean()).isFalse();
        assertThat(cut.get("period").isNull()).isTrue();
        assertThat(cut.get("values")).hasSize(cut.get("upTo").asInt() + 1);
        assertThat(run("sequence --game officers --time-limit 0 --csv").err())
                .contains("The time ran out at heap 1,023.");
        assertThat(run("sequence --game officers --time-limit 0").said()).contains("prove no period");
    }
}
