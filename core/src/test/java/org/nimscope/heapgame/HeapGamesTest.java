package org.nimscope.heapgame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.chance.Dice;
import org.nimscope.play.Game;
import org.nimscope.play.Level;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.HeapRule;
import org.nimscope.rules.HeapSum;
import org.nimscope.rules.Move;
import org.nimscope.rules.PlainSearch;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Proof;
import org.nimscope.solver.Solver;
import org.nimscope.solver.Verdict;
import org.nimscope.solver.WinningMoves;
import org.nimscope.words.Xor;

class HeapGamesTest {
    private static final long HUGE = Board.MAX_HEAP;
    private static final Budget NO_TIME = Budget.of(Duration.ZERO);
    private final Solver solver = new Solver();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            .137                | 0.137
            4.0700              | 4.07
            4.                  | 4.0
            0,77                | 0.77
            Dawson's Kayles     | dawsons-kayles
            take: {4, 1, 3}     | take:1,3,4
            take:5,1-3,2-4      | take:1-5
            nim+nim             | nim
            take:1-3 + KAYLES   | take:1-3+kayles
            """)
    void aGameHasOneSpelling(String typed, String id) {
        assertThat(HeapGames.named(typed, false).id()).isEqualTo(id);
        assertThat(HeapGames.named(id, true)).isEqualTo(HeapGames.named(typed, true));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.8                       | 0.137
            2.1                       | 0.137
            137                       | 0.137
            0.1.2                     | 0.137
            0.00                      | 0.137
            .                         | 0.137
            take:0                    | take:1,3,4
            take:                     | take:1,3,4
            take:5-2                  | take:2-5
            take:1,,2                 | take:1,3,4
            take:1 3                  | take:1,3,4
            take:99999999999999999999 | 10^18
            1,3,4                     | take:1,3,4
            kales                     | kayles
            kayles+                   | kayles
            wythoff+kayles            | whole board
            """)
    void aBadNameShowsAGoodOne(String typed, String shown) {
        assertThatThrownBy(() -> HeapGames.named(typed, false))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(shown);
    }

    /** From Winning Ways and the OEIS, so that each rule's cuts are held to something besides themselves. */
    @ParameterizedTest
    @CsvSource({
        "kayles, 0 1 2 3 1 4 3 2 1 4 2 6 4 1 2 7",
        "dawsons-kayles, 0 0 1 1 2 0 3 1 1 0 3 3 2 2 4 0",
        "dawsons-chess, 0 1 1 2 0 3 1 1 0 3 3 2 2 4 0 5",
        "officers, 0 0 1 2 0 1 2 3 1 2 3 4 0 3 4 2",
        "grundy, 0 0 0 1 0 2 1 0 2 1 0 2 1 3 2 1",
        "squares, 0 1 0 1 2 0 1 0 1 2 0 1 0 1 2 0",
        "lasker, 0 1 2 4 3 5 6 8 7 9 10 12 11 13 14 16"
    })
    void theCutsGiveThePublishedValues(String game, String values) {
        assertThat(Board.of(PlainSearch.sequence(HeapGames.heapRule(game), 16))).hasToString(values);
    }

    /** Past the period's start, winning cuts are counted by rounds and not one by one. */
    @ParameterizedTest
    @ValueSource(
            strings = {"kayles", "dawsons-chess", "4.07", "4.0", "lasker", "take:3-11", "take:2,5-7", "nim+kayles"})
    void theWinningCutsOfLargerHeapsAreThoseOfPlainValues(String id) {
        HeapSum game = (HeapSum) HeapGames.named(id, false);
        Dice dice = Dice.splitMix(3);
        Map<HeapRule, long[]> values = new HashMap<>();
        game.heapRules().forEach(rule -> values.put(rule, PlainSearch.sequence(rule, 700)));
        for (int i = 0; i < 12; i++) {
            Board board = Board.of(dice.longs(2, 0, 699));
            List<Move> winning = game.moves(board)
                    .filter(move -> {
                        Board left = game.apply(board, move);
                        return Xor.of(IntStream.range(0, left.size())
                                        .mapToLong(heap -> values.get(game.ruleOf(left, heap))[(int) left.heap(heap)])
                                        .toArray())
                                == 0;
                    })
                    .toList();
            assertThat(Set.copyOf(solver.winningMoves(game, board, 10_000, Budget.DEFAULT)
                            .moves()))
                    .isEqualTo(Set.copyOf(winning));
            assertThat(solver.countWinningMoves(game, board, Budget.DEFAULT))
                    .contains(BigInteger.valueOf(winning.size()));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"kayles", "dawsons-kayles", "take:1,3,4", "take:5-999999999999", "lasker", "staircase"})
    void hugeHeapsNeedNoTime(String id) {
        Ruleset game = HeapGames.named(id, false);
        Board board = Board.of(HUGE - 1, HUGE, HUGE - 78);
        Verdict verdict = solver.solve(game, board, NO_TIME);
        assertThat(verdict.outcome()).isEqualTo(Outcome.WIN);
        assertThat(solver.solve(game, game.apply(board, verdict.move().orElseThrow()), NO_TIME)
                        .outcome())
                .isEqualTo(Outcome.LOSS);
    }

    @Test
    void aStairMayPassTheLargestHeap() {
        Ruleset stairs = HeapGames.named("staircase", false);
        assertThat(stairs.apply(Board.of(0, HUGE, HUGE), Move.of(0, 0, HUGE)).heaps())
                .containsExactly(0, 2 * HUGE, 0);
    }

    @Test
    void wythoffsPairsAreExactWhereDoublesAreNot() {
        // Neighbouring Fibonacci numbers make a lost pair at every second step, and miss one by a hair at the others.
        Ruleset wythoff = HeapGames.named("wythoff", false);
        boolean isLost = true;
        for (long[] pair = {1, 2}; pair[1] <= HUGE; pair = new long[] {pair[1], pair[0] + pair[1]}, isLost = !isLost) {
            assertThat(solver.solve(wythoff, Board.of(pair), NO_TIME).outcome())
                    .isEqualTo(isLost ? Outcome.LOSS : Outcome.WIN);
        }
    }

    @Test
    void aSplitsNewHeapComesLastAndKeepsItsRule() {
        HeapSum game = (HeapSum) HeapGames.named("grundy+take:2", false);
        Board left = game.apply(Board.of(7, 5), Move.split(Board.of(7, 5), 0, 3, 4));
        assertThat(left).hasToString("3 5 4");
        assertThat(game.startingAt(left).id()).isEqualTo("grundy+take:2+grundy");
        assertThat(game.objection(left, Move.of(0, 0, 2)))
                .contains("the rule for heap C is: split it into two heaps of different sizes");
        assertThatThrownBy(() -> solver.solve(game, Board.of(3, 5, 4))).hasMessageContaining("2 games for 3 heaps");
    }

    @ParameterizedTest
    @CsvSource({"grundy, false, MEMORY", "officers, false, TIME", "kayles, true, MEMORY", "staircase, true, TIME"})
    void whatIsOutOfReachIsOnlyGuessed(String id, boolean misere, Verdict.Obstacle obstacle) {
        Ruleset game = HeapGames.named(id, misere);
        Board board = Board.of(HUGE, 5);
        assertThat(solver.solve(game, board, NO_TIME)).isInstanceOfSatisfying(Verdict.Unknown.class, unknown -> {
            assertThat(unknown.obstacle()).isEqualTo(obstacle);
            assertThat(game.objection(board, unknown.guess())).isEmpty();
        });
        assertThat(solver.winningMoves(game, board, 5, NO_TIME)).isEqualTo(new WinningMoves(List.of(), false));
        assertThat(solver.values(game, board, NO_TIME).obstacle()).contains(obstacle);
    }

    @Test
    void aSearchTriesTheSmallestPositionsFirst() {
        assertThat(solver.solve(HeapGames.named("lasker", true), Board.of(900), NO_TIME))
                .isEqualTo(new Verdict.Win(Optional.of(Move.of(899)), Proof.SEARCH, false));
    }

    @ParameterizedTest
    @ValueSource(strings = {"staircase", "nim+kayles"})
    void aMisereGuessDoesNotEndTheGame(String id) {
        Ruleset game = HeapGames.named(id, true);
        Board board = Board.of(HUGE, 0);
        assertThat(game.isOver(game.apply(
                        board, solver.solve(game, board, NO_TIME).move().orElseThrow())))
                .isFalse();
    }

    @Test
    void aGameOfAnotherKindHasNoNimRules() {
        Game game = Game.of(HeapGames.named("kayles", false), Board.of(3));
        assertThatThrownBy(game::rules).hasMessageContaining("ruleset()");
        assertThatThrownBy(() -> Level.WHIRLWIND.opponent(solver, 1).reply(game))
                .hasMessageContaining("only Nim");
    }
}
