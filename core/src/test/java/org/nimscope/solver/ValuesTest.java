package org.nimscope.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimscope.rules.Board;
import org.nimscope.rules.Exhaustive;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Samples;
import org.nimscope.table.Filler;
import org.nimscope.table.VerdictTable;
import org.nimscope.theorem.MoveSearch;

class ValuesTest {
    private static final Budget NO_TIME = Budget.of(Duration.ZERO);
    private static final Rules THREE_FROM_TWO = new Rules(3, 2, false);

    static Values byPlainSearch(Rules rules, Exhaustive search, Board board) {
        return new Values(
                board,
                rules.misere() ? Optional.empty() : Optional.of(BigInteger.valueOf(search.grundy(board))),
                Optional.of(BigInteger.valueOf(search.remoteness(board))),
                Optional.empty());
    }

    @Property(tries = 200, seed = "1935")
    void valuesAndCountsAgreeWithPlainSearch(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Rules rules = Samples.rules(random);
        Exhaustive search = new Exhaustive(rules);
        Solver solver = new Solver();
        for (int i = 0; i < 5; i++) {
            Board board = Samples.board(random);
            assertThat(solver.values(rules, board, Budget.DEFAULT))
                    .as("%s", rules)
                    .isEqualTo(byPlainSearch(rules, search, board));
            assertThat(solver.countWinningMoves(rules, board, Budget.DEFAULT))
                    .as("%s %s", rules, board)
                    .contains(BigInteger.valueOf(search.winningMoves(board).size()));
        }
    }

    @Test
    void everyBoardUnderSomeLimitsComesOnceInTheOrderOfATable() {
        Solver solver = new Solver();
        Exhaustive search = new Exhaustive(THREE_FROM_TWO);
        // The table in memory is larger than the limits asked for next.
        solver.values(THREE_FROM_TWO, Board.of(5, 6, 7, 9), Budget.DEFAULT);
        List<Values> all = solver.valuesUpTo(THREE_FROM_TWO, Board.of(2, 1), Budget.DEFAULT)
                .orElseThrow()
                .toList();
        assertThat(all).map(values -> values.board().toString()).containsExactly("0 0", "0 1", "1 1", "0 2", "1 2");
        assertThat(solver.valuesUpTo(THREE_FROM_TWO, Board.of(6, 0, 3, 4, 5), Budget.DEFAULT)
                        .orElseThrow())
                .allMatch(values -> values.equals(byPlainSearch(THREE_FROM_TWO, search, values.board())))
                .hasSize(165);
    }

    @Test
    void aValueOutOfReachIsLeftOutWithItsObstacle() {
        Board board = Board.of(13, 14, 15, 17, 18, 19, 21, 22);
        assertThat(new Solver().values(THREE_FROM_TWO, board, NO_TIME))
                .isEqualTo(new Values(board, Optional.empty(), Optional.empty(), Optional.of(Verdict.Obstacle.TIME)));
        assertThat(Solver.builder()
                        .memory(1 << 20)
                        .build()
                        .values(THREE_FROM_TWO, board, Budget.DEFAULT)
                        .obstacle())
                .contains(Verdict.Obstacle.MEMORY);
        AtomicLong reports = new AtomicLong();
        Budget cancelled = Budget.DEFAULT
                .reportingTo((valued, boards) -> reports.incrementAndGet())
                .cancelledWhen(() -> reports.get() > 0);
        assertThat(new Solver().values(THREE_FROM_TWO, board, cancelled).obstacle())
                .contains(Verdict.Obstacle.CANCELLED);
        Board huge = Board.of(1_000_000_001, 2_000_000_002, 3_000_000_000L);
        assertThat(new Solver().values(Rules.PLAIN.withMaxTake(3), huge, Budget.DEFAULT))
                .isEqualTo(new Values(
                        huge,
                        Optional.of(BigInteger.valueOf(3)),
                        Optional.empty(),
                        Optional.of(Verdict.Obstacle.MEMORY)));
    }

    @Test
    void aTableOfValuesServesTheRestOfAGameWithNoTime() {
        Solver solver = new Solver();
        solver.remoteness(THREE_FROM_TWO, Board.of(5, 6, 7, 9), Budget.DEFAULT);
        assertThat(solver.remoteness(THREE_FROM_TWO, Board.of(1, 4, 1, 1), NO_TIME))
                .contains(BigInteger.valueOf(3));
    }

    @Test
    void threadsSharingOneSolverGetTheValuesOfOne() {
        Solver shared = Solver.builder().memory(64 << 20).build();
        assertThat(IntStream.range(0, 200).parallel().allMatch(seed -> {
                    SplittableRandom random = new SplittableRandom(seed);
                    Rules rules = new Rules(random.nextInt(2, 4), 2, random.nextBoolean());
                    Board board = Board.of(random.longs(6, 0, 12).toArray());
                    return shared.values(rules, board, Budget.DEFAULT)
                            .equals(new Solver().values(rules, board, Budget.DEFAULT));
                }))
                .isTrue();
    }

    @Property(tries = 200, seed = "3")
    void countingAndListingByKindsAgreeWithPlainSearch(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Rules rules = Samples.rules(random);
        Board board = random.nextInt(8) == 0 ? Samples.even(random.nextInt(1, 9), 1) : Samples.board(random);
        List<Move> winning = new Exhaustive(rules).winningMoves(board);
        VerdictTable table = Filler.PACKED.fill(rules, board, 1);
        MoveSearch firsts = (stop, wantsMore) -> table.movesToLost(board, stop, wantsMore);
        MoveKinds kinds = new MoveKinds(board);
        assertThat(firsts.count(() -> false, kinds::size))
                .as("%s %s", rules, board)
                .isEqualTo(winning.size());
        List<Move> listed = new ArrayList<>();
        assertThat(kinds.everyMove(firsts).offer(() -> false, listed::add)).isTrue();
        assertThat(listed).containsExactlyInAnyOrderElementsOf(winning);
    }

    @ParameterizedTest
    @CsvSource({"1, false", "1, true", "2, false", "2, true"})
    void theEmptyBoardHasItsValuesAndNoMoves(int maxHeaps, boolean misere) {
        Rules rules = new Rules(3, maxHeaps, misere);
        Board empty = Board.of(0, 0);
        Solver solver = Solver.builder().memory(0).build();
        assertThat(solver.lookUp(rules, empty)).isEqualTo(misere ? Outcome.WIN : Outcome.LOSS);
        assertThat(solver.values(rules, empty, NO_TIME)).isEqualTo(byPlainSearch(rules, new Exhaustive(rules), empty));
        assertThat(solver.countWinningMoves(rules, empty, NO_TIME)).contains(BigInteger.ZERO);
    }

    @Test
    void hundredsOfHeapsHaveValues() {
        long[] heaps = Samples.even(700, 1).heaps();
        heaps[0] = 2;
        // With one piece a move, every game lasts as many moves as there are pieces.
        assertThat(new Solver()
                        .values(new Rules(1, 1, false), Board.of(heaps), Budget.DEFAULT)
                        .remoteness())
                .contains(BigInteger.valueOf(701));
    }

    private static BigInteger factorial(int count) {
        return LongStream.rangeClosed(1, count)
                .mapToObj(BigInteger::valueOf)
                .reduce(BigInteger.ONE, BigInteger::multiply);
    }

    @Test
    void countsGoFarPastWhatCouldBeListed() {
        assertThat(new Solver().countWinningMoves(Rules.PLAIN, Samples.even(301, 7), NO_TIME))
                .contains(BigInteger.valueOf(301));
        Solver solver = new Solver();
        Rules rules = new Rules(2, 9, false);
        BigInteger count = solver.countWinningMoves(rules, Samples.even(43, 4), Budget.DEFAULT)
                .orElseThrow();
        BigInteger expected = BigInteger.ZERO;
        for (int twos = 0; twos <= 9; twos++) {
            for (int threes = 0; twos + threes <= 9; threes++) {
                long[] left = Samples.even(43, 4).heaps();
                Arrays.fill(left, 0, twos, 2);
                Arrays.fill(left, twos, twos + threes, 3);
                if (solver.lookUp(rules, Board.of(left)) == Outcome.LOSS) {
                    expected = expected.add(factorial(43)
                            .divide(factorial(twos)
                                    .multiply(factorial(threes))
                                    .multiply(factorial(43 - twos - threes))));
                }
            }
        }
        assertThat(count).isEqualTo(expected).isEqualTo(6_133_477);
        assertThat(new Solver().countWinningMoves(THREE_FROM_TWO, Samples.even(8, 21), NO_TIME))
                .isEmpty();
    }
}
