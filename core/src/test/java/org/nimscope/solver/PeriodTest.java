package org.nimscope.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.nimscope.rules.Board;
import org.nimscope.rules.Exhaustive;
import org.nimscope.rules.Rules;

class PeriodTest {
    private static Board beside(long[] small, long largest) {
        return Board.of(small[0], largest, small[1], small[2], small[3]);
    }

    @Property(tries = 25, seed = "12")
    void aHugeHeapHasTheVerdictMovesAndValuesThatPlainSearchFindsWholePeriodsLower(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Rules rules = new Rules(random.nextInt(2, 5), random.nextInt(2, 4), random.nextBoolean());
        long[] small = random.longs(4, 1, 5).toArray();
        Solver solver = new Solver();
        Exhaustive search = new Exhaustive(rules);
        Period period = solver.period(rules, beside(small, Board.MAX_HEAP), Budget.DEFAULT)
                .orElseThrow();
        for (long size = period.start(); size < 100; size++) {
            assertThat(search.isLost(beside(small, size)))
                    .isEqualTo(search.isLost(beside(small, size + period.length())));
        }
        for (long size = 150; size < 160; size++) {
            Board near = beside(small, size);
            Board huge = beside(small, size + period.length() * 1_000_000_000_000L);
            Verdict verdict = solver.solve(rules, huge);
            assertThat(verdict.outcome())
                    .as("%s %s", rules, huge)
                    .isEqualTo(search.isLost(near) ? Outcome.LOSS : Outcome.WIN);
            assertThat(solver.lookUp(rules, huge)).isEqualTo(verdict.outcome());
            assertThat(verdict.outcome() == Outcome.LOSS
                            || search.winningMoves(near).contains(verdict.move().orElseThrow()))
                    .isTrue();
            assertThat(solver.winningMoves(rules, huge, 1000, Budget.DEFAULT).moves())
                    .containsExactlyInAnyOrderElementsOf(search.winningMoves(near));
            assertThat(solver.countWinningMoves(rules, huge, Budget.DEFAULT))
                    .contains(BigInteger.valueOf(search.winningMoves(near).size()));
            // A heap of this size is already valued by a period, and plain search can still reach it.
            assertThat(solver.values(rules, near, Budget.DEFAULT))
                    .as("%s", rules)
                    .isEqualTo(ValuesTest.byPlainSearch(rules, search, near));
        }
    }

    @Test
    void aMissingPeriodSaysWhy() {
        Rules rules = new Rules(3, 2, false);
        Board farOut = Board.of(1, 2, 3, 5, 1_000_000);
        assertThat(new Solver().searchPeriod(rules, Board.of(4, 5, 6), Budget.DEFAULT))
                .isEqualTo(new PeriodSearch(Optional.empty(), Optional.empty()));
        assertThat(new Solver()
                        .searchPeriod(rules, farOut, Budget.of(Duration.ZERO))
                        .obstacle())
                .contains(Verdict.Obstacle.TIME);
        assertThat(Solver.builder()
                        .memory(0)
                        .build()
                        .searchPeriod(rules, farOut, Budget.DEFAULT)
                        .obstacle())
                .contains(Verdict.Obstacle.MEMORY);
        assertThat(new Solver().searchPeriod(rules, farOut, Budget.DEFAULT).period())
                .isPresent();
    }

    @Test
    void aTrillionBesideFourSmallHeapsFitsASmallMemory() {
        Rules rules = new Rules(3, 2, false);
        Board board = Board.of(1, 2, 3, 5, 1_000_000_000_000L);
        Solver solver = Solver.builder().memory(16 << 20).build();
        assertThat(solver.solve(rules, board, Budget.of(Duration.ZERO)).outcome())
                .isEqualTo(Outcome.UNKNOWN);
        assertThat(solver.solve(rules, board))
                .isInstanceOfSatisfying(
                        Verdict.Proved.class,
                        proved -> assertThat(proved.proof()).isEqualTo(Proof.PERIOD));
        assertThat(solver.values(rules, board, Budget.DEFAULT).obstacle()).isEmpty();
    }
}
