package org.nimscope.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.rules.Board;
import org.nimscope.rules.Exhaustive;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Samples;

class SolverTest {
    private static final Budget NO_TIME = Budget.of(Duration.ZERO);
    private static final Rules THREE_FROM_TWO = new Rules(3, 2, false);

    private static void assertSound(Rules rules, Board board, Verdict verdict, Exhaustive search) {
        assertThat(verdict.move().isEmpty()).isEqualTo(board.isEmpty());
        Optional<Board> left = verdict.move().map(move -> rules.apply(board, move));
        if (verdict.outcome() != Outcome.UNKNOWN) {
            assertThat(verdict.outcome() == Outcome.LOSS)
                    .as("%s %s %s", rules, board, verdict)
                    .isEqualTo(search.isLost(board));
        }
        if (verdict.outcome() == Outcome.WIN && left.isPresent()) {
            assertThat(search.isLost(left.get()))
                    .as("%s %s %s", rules, board, verdict)
                    .isTrue();
        }
    }

    @Property(tries = 400, seed = "1955")
    void everyVerdictAndEveryListOfMovesAgreesWithExhaustiveSearch(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Rules rules = Samples.rules(random);
        Exhaustive search = new Exhaustive(rules);
        Solver solver = new Solver();
        for (int i = 0; i < 5; i++) {
            Board board = Samples.board(random);
            Verdict verdict = solver.solve(rules, board);
            assertThat(verdict).isInstanceOf(Verdict.Proved.class);
            assertSound(rules, board, verdict, search);
            WinningMoves all = solver.winningMoves(rules, board, 100_000, Budget.DEFAULT);
            assertThat(all.complete()).isTrue();
            assertThat(all.moves())
                    .as("%s %s", rules, board)
                    .containsExactlyInAnyOrderElementsOf(search.winningMoves(board));
        }
    }

    @Test
    void eachTheoremHoldsOnEverySmallBoardAndNoOneMoveProofIsMissed() {
        Set<Proof> seen = new HashSet<>();
        for (int code = 0; code < 24; code++) {
            Rules rules = new Rules(new long[] {1, 2, 3, Rules.NO_CAP}[code % 4], code / 4 % 3 + 1, code >= 12);
            Exhaustive search = new Exhaustive(rules);
            for (int digits = 0; digits < 6 * 6 * 6 * 6 * 3; digits++) {
                Board board = Board.of(digits % 6, digits / 6 % 6, digits / 36 % 6, digits / 216 % 6, digits / 1296);
                Verdict.Proved verdict = NoTables.byTheorem(rules, board);
                if (verdict == null) {
                    verdict = NoTables.withinAMove(rules, board);
                    boolean exists = search.moves(board).stream()
                            .anyMatch(move ->
                                    NoTables.byTheorem(rules, rules.apply(board, move)) instanceof Verdict.Loss);
                    assertThat(verdict != null).as("%s %s", rules, board).isEqualTo(exists);
                }
                if (verdict != null) {
                    seen.add(verdict.proof());
                    assertSound(rules, board, verdict, search);
                }
            }
        }
        assertThat(seen)
                .containsExactlyInAnyOrder(
                        Proof.GAME_OVER,
                        Proof.NIM_SUM,
                        Proof.MOORE,
                        Proof.EQUAL_RESIDUES,
                        Proof.ZERO_RESIDUES,
                        Proof.PARITY,
                        Proof.FEW_HEAPS);
    }

    @Property(tries = 300, seed = "2")
    void withoutTablesAVerdictIsSoundAndAGuessHandsOverNoProvedWin(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Rules rules = Samples.rules(random);
        Board board = Samples.board(random);
        Solver solver = Solver.builder().memory(0).build();
        Verdict verdict = solver.solve(rules, board);
        assertSound(rules, board, verdict, new Exhaustive(rules));
        Predicate<Move> safe =
                move -> solver.solve(rules, rules.apply(board, move)).outcome() != Outcome.WIN;
        if (verdict instanceof Verdict.Unknown unknown && safe.test(Guess.smallMove(board))) {
            assertThat(unknown.guess()).matches(safe);
        }
    }

    @Test
    void theResidueRuleIsWrongBothWays() {
        Solver solver = new Solver();
        assertThat(ResidueRule.move(THREE_FROM_TWO, Board.of(1, 1, 1, 4))).isEmpty();
        assertThat(solver.solve(THREE_FROM_TWO, Board.of(1, 1, 1, 4)).outcome()).isEqualTo(Outcome.WIN);
        assertThat(ResidueRule.move(THREE_FROM_TWO, Board.of(1, 1, 1, 1, 4))).isPresent();
        assertThat(solver.solve(THREE_FROM_TWO, Board.of(1, 1, 1, 1, 4)).outcome())
                .isEqualTo(Outcome.LOSS);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5000})
    void aMillionHugeHeapsGetAWinningMove(int maxHeaps) {
        Rules rules = Rules.PLAIN.withMaxHeaps(maxHeaps);
        Board board = Board.of(new SplittableRandom(1)
                .longs(Board.MAX_SIZE, 0, Board.MAX_HEAP + 1)
                .toArray());
        long[] left = rules.apply(board, new Solver().solve(rules, board).move().orElseThrow())
                .heaps();
        for (int bit = 0; bit < 60; bit++) {
            int shift = bit;
            assertThat(Arrays.stream(left).map(heap -> heap >> shift & 1).sum() % (maxHeaps + 1))
                    .isZero();
        }
    }

    @Test
    void anUnknownBoardNamesItsObstacleAndStillHasAMove() {
        Board board = Board.of(61, 62, 63, 65, 66, 67, 69, 70);
        Solver solver = Solver.builder().memory(1 << 20).build();
        assertThat(solver.solve(THREE_FROM_TWO, board)).isInstanceOfSatisfying(Verdict.Unknown.class, unknown -> {
            assertThat(unknown.obstacle()).isEqualTo(Verdict.Obstacle.MEMORY);
            assertThat(THREE_FROM_TWO.objection(board, unknown.guess())).isEmpty();
        });
        assertThat(((Verdict.Unknown) new Solver().solve(THREE_FROM_TWO, Samples.even(8, 21), NO_TIME)).obstacle())
                .isEqualTo(Verdict.Obstacle.TIME);
        Board vast = Samples.even(100_000, Board.MAX_HEAP - 1);
        assertThat(THREE_FROM_TWO.objection(
                        vast, solver.solve(THREE_FROM_TWO, vast).move().orElseThrow()))
                .isEmpty();
    }

    @Test
    void aSweepReportsProgressAndCanBeCancelled() {
        AtomicLong total = new AtomicLong();
        Budget budget = Budget.DEFAULT
                .reportingTo((decided, boards) -> total.set(boards))
                .cancelledWhen(() -> total.get() > 0);
        Verdict verdict = new Solver().solve(THREE_FROM_TWO, Samples.even(8, 41), budget);
        assertThat(((Verdict.Unknown) verdict).obstacle()).isEqualTo(Verdict.Obstacle.CANCELLED);
        assertThat(total).hasValue(450_978_066);
    }

    @Test
    void aTableServesTheBoardsUnderItAndThoseOneMoveAbove() {
        Solver solver = new Solver();
        solver.prepare(THREE_FROM_TWO, Samples.even(6, 9), Budget.DEFAULT);
        Exhaustive search = new Exhaustive(THREE_FROM_TWO);
        Board under = Board.of(9, 0, 5, 7, 2, 6);
        assertThat(solver.solve(THREE_FROM_TWO, under, NO_TIME)).isInstanceOf(Verdict.Proved.class);
        Board above = IntStream.range(0, 9 * 9 * 9 * 9)
                .mapToObj(code -> Board.of(1 + code % 9, 1 + code / 9 % 9, 1 + code / 81 % 9, 1 + code / 729, 9))
                .filter(search::isLost)
                .map(lost -> Board.of(lost.heap(0), lost.heap(1), lost.heap(2), lost.heap(3), 11))
                .filter(board -> NoTables.withinAMove(THREE_FROM_TWO, board) == null)
                .findFirst()
                .orElseThrow();
        Verdict verdict = solver.solve(THREE_FROM_TWO, above, NO_TIME);
        assertThat(verdict).isEqualTo(new Verdict.Win(verdict.move(), Proof.TABLE, true));
        assertSound(THREE_FROM_TWO, above, verdict, search);
    }

    @Test
    void threadsSharingOneSmallSolverGetTheAnswersOfOne() throws Exception {
        Solver shared = Solver.builder().memory(24 << 20).build();
        List<Callable<Boolean>> questions = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            SplittableRandom random = new SplittableRandom(i);
            Rules rules = Samples.rules(random);
            Board board = Board.of(random.longs(7, 0, 14).toArray());
            questions.add(() -> shared.solve(rules, board).outcome()
                    == new Solver().solve(rules, board).outcome());
        }
        ExecutorService pool = Executors.newFixedThreadPool(6);
        for (Future<Boolean> agreed : pool.invokeAll(questions)) {
            assertThat(agreed.get()).isTrue();
        }
        pool.shutdown();
    }

    @Test
    void aCutListOfMovesSaysSo() {
        assertThat(new Solver().winningMoves(Rules.PLAIN, Board.of(5, 6, 7), 2, Budget.DEFAULT))
                .isEqualTo(new WinningMoves(List.of(Move.of(4, 0, 0), Move.of(0, 4, 0)), false));
    }
}
