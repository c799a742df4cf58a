package org.nimscope.grade;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.api.Boards;
import org.nimscope.api.Engine;
import org.nimscope.heapgame.HeapGames;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Solver;

/** Holds the dealt boards and the marks to a plain search, and shows that the usual mistakes lose marks. */
class BoardDealerTest {
    private static final Boards SOLVER = new Engine(Solver.builder().build()).boards();

    private static Examiner examiner(Ruleset rules) {
        return new Examiner(SOLVER, rules, Duration.ofMinutes(5));
    }

    private static List<SetBoard> deal(Ruleset rules, long seed) {
        return new BoardDealer(examiner(rules), seed, Optional.empty(), Optional.empty()).deal(48);
    }

    static List<Ruleset> games() {
        return List.of(
                Rules.PLAIN,
                Rules.PLAIN.withMisere(true),
                new Rules(2, 1, true),
                new Rules(2, 2, false),
                HeapGames.named("kayles", false),
                HeapGames.named("grundy", true),
                HeapGames.named("wythoff", false));
    }

    @ParameterizedTest
    @MethodSource("games")
    void everyMoveIsMarkedAsAPlainSearchWould(Ruleset rules) {
        Examiner examiner = examiner(rules);
        Map<Board, Boolean> known = new HashMap<>();
        List<SetBoard> boards =
                new BoardDealer(examiner, 1, Optional.of(rules.startingHeaps().orElse(3)), Optional.of(5L)).deal(20);
        assertThat(boards).hasSize(20).doesNotHaveDuplicates();
        for (SetBoard set : boards) {
            boolean isLost = isLost(rules, set.board(), known);
            assertThat(set.kind() == BoardKind.LOST).isEqualTo(isLost);
            assertThat(examiner.isRight(set, set.rightMove())).isTrue();
            rules.moves(set.board())
                    .forEach(move -> assertThat(examiner.isRight(set, move))
                            .isEqualTo(isLost || isLost(rules, rules.apply(set.board(), move), known)));
        }
    }

    private static boolean isLost(Ruleset rules, Board board, Map<Board, Boolean> known) {
        if (!known.containsKey(board)) {
            boolean lost = rules.isOver(board)
                    ? !rules.misere()
                    : rules.moves(board).noneMatch(move -> isLost(rules, rules.apply(board, move), known));
            known.put(board, lost);
        }
        return known.get(board);
    }

    @Test
    void theSeedAloneDecidesTheBoards() {
        assertThat(deal(Rules.PLAIN, 7)).isEqualTo(deal(Rules.PLAIN, 7)).isNotEqualTo(deal(Rules.PLAIN, 8));
    }

    @ParameterizedTest
    @ValueSource(longs = {1955, 1, 2, 3, 4, 5, 6, 7, 8, 9})
    void theUsualMistakesAreCaught(long seed) {
        for (long mask : new long[] {15, 255, 65_535}) {
            assertThat(failedKinds(Rules.PLAIN, seed, board -> byNimSum(board, mask)))
                    .containsExactly(BoardKind.LARGE);
        }
        assertThat(failedKinds(Rules.PLAIN, seed, board -> byNimSum(board, -1))).isEmpty();
        assertThat(failedKinds(Rules.PLAIN.withMisere(true), seed, board -> byNimSum(board, -1)))
                .contains(BoardKind.ENDING, BoardKind.ONE_HEAP);
        assertThat(failedKinds(Rules.PLAIN.withMaxTake(20), seed, board -> byNimSum(board, -1)))
                .contains(BoardKind.OVER_THE_CAP);
        assertThat(failedKinds(Rules.PLAIN, seed, board -> Move.single(board, 0, 1)))
                .contains(BoardKind.LOST, BoardKind.EMPTY_HEAPS);
        assertThat(failedKinds(Rules.PLAIN, seed, board -> Move.single(board, board.size() - 1, 1)))
                .contains(BoardKind.LOST);
    }

    private static Set<BoardKind> failedKinds(Ruleset rules, long seed, Function<Board, Move> player) {
        return deal(rules, seed).stream()
                .filter(set ->
                        rules.objection(set.board(), player.apply(set.board())).isPresent()
                                || !examiner(rules).isRight(set, player.apply(set.board())))
                .map(SetBoard::kind)
                .collect(Collectors.toSet());
    }

    private static Move byNimSum(Board board, long mask) {
        long sum = Arrays.stream(board.heaps()).reduce(0, (one, other) -> one ^ other) & mask;
        for (int i = 0; i < board.size(); i++) {
            long left = sum == 0 ? board.heap(i) - 1 : board.heap(i) ^ sum;
            if (left >= 0 && left < board.heap(i)) {
                return Move.single(board, i, board.heap(i) - left);
            }
        }
        throw new AssertionError(board);
    }
}
