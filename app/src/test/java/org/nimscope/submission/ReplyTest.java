package org.nimscope.submission;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.heapgame.HeapGames;
import org.nimscope.notation.MoveNotation;
import org.nimscope.process.Ending;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;

class ReplyTest {
    /** Returns the move on 3 4 5, or the failure. In the output a slash ends a line, and ^ is an escape. */
    private static String read(String output, Convention convention, Ruleset rules, int status) {
        Ending ending =
                new Ending(Optional.empty(), status, output.replace("/", "\r\n").replace('^', '\u001b'), "");
        try {
            return MoveNotation.write(Reply.of(Board.of(3, 4, 5), ending, false)
                    .answer(convention, rules)
                    .move());
        } catch (Miss miss) {
            return miss.failure().name();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            Nim 2.0/Heaps? Thinking/I pick pile 1 and take 2./Bye/ => B2
            Enter 3 heaps: 1 2                                    => B2
            Heaps (such as 3 4 5) (1, 2)                          => B2
            Move 1: heap-1, take-2                                => B2
            1->2                                                  => B2
            1,2                                                   => B2
            1.0 2.0                                               => B2
            ^[1;32m1 2^[0m/^[0m                                   => B2
            ^[38;99999999999m1 2^[38;5m                           => B2
            1 2/Your turn, 1 to 3:/Enter 3 heaps?                 => B2
            1 2/Again? (1 = yes, 2 = no)                          => B2
            Version 2/1 2 Again?                                  => B2
            1 2/That leaves 3 2 5                                 => NO_ANSWER
            1 2.5                                                 => ILLEGAL_MOVE
            -1 2                                                  => ILLEGAL_MOVE
            1 0                                                   => ILLEGAL_MOVE
            1 5                                                   => ILLEGAL_MOVE
            3 1                                                   => ILLEGAL_MOVE
            1 99999999999999999999999                             => ILLEGAL_MOVE
            0 1 2                                                 => NO_ANSWER
            1/2                                                   => NO_ANSWER
            I resign                                              => NO_ANSWER
            """)
    void theAnswerIsOnTheLastLineWithNumbers(String output, String expected) {
        assertThat(read(output, Convention.ALL.get(0), Rules.PLAIN, 0)).isEqualTo(expected);
    }

    @Test
    void aCrashCountsOnlyIfThereIsNoAnswer() {
        assertThat(read("1 2", Convention.ALL.get(0), Rules.PLAIN, 1)).isEqualTo("B2");
        assertThat(read("Version 2", Convention.ALL.get(0), Rules.PLAIN, 1)).isEqualTo("CRASH");
    }

    @ParameterizedTest
    @ValueSource(strings = {"nim", "take:1,3", "kayles", "staircase"})
    void everyMoveReadsBackInEachConventionThatTheGameAllows(String game) {
        Ruleset rules = HeapGames.named(game, false);
        Board board = Board.of(3, 4, 5);
        for (Convention convention : game.equals("kayles") ? Convention.ALL.subList(5, 6) : Convention.ALL) {
            convention.check(rules);
            assertThat(rules.moves(board))
                    .isNotEmpty()
                    .allSatisfy(move -> assertThat(read(
                                    "Enter 3 heaps: " + convention.write(rules, board, move), convention, rules, 0))
                            .isEqualTo(MoveNotation.write(move)));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "3 1 5 2, B=1+2",
        "3 1 2 5, B=1+2",
        "3 0 2 5, B2",
        "3 2 5 0, B2",
        "3 4 5 1, ILLEGAL_MOVE",
        "3 1 2 4, ILLEGAL_MOVE"
    })
    void theNewHeapOfASplitMayBeLastOrInPlace(String output, String expected) {
        assertThat(read(output, Convention.ALL.get(5), HeapGames.named("kayles", false), 0))
                .isEqualTo(expected);
    }
}
