package org.nimscope.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Samples;
import org.nimscope.supply.Method;
import org.nimscope.supply.Plans;
import org.nimscope.table.Filler;
import org.nimscope.table.Shape;
import org.nimscope.table.VerdictTable;

/** Which table the solver makes, where it stops, and what it does when the memory is short. */
class TableMakingTest {
    private static final Budget AMPLE = Budget.of(Duration.ofHours(1));
    private static final Budget NO_TIME = Budget.of(Duration.ZERO);
    private static final Rules DENSE = new Rules(3, 2, false);

    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({
        "SIEVE, 20, 5, 9 14 20 25 28 33 36 45",
        "ROW_SWEEP, 12, 2, 2 5 9 14 20 30 45 70",
        "PACKED_SWEEP, 3, 2, 1 3 5 8 12 150 260"
    })
    void aGameThatIsOnceProvedStaysProvedOnAnyNumberOfThreads(Method method, int maxTake, int maxHeaps, String heaps) {
        Rules rules = new Rules(maxTake, maxHeaps, true);
        Board board = Samples.parse(heaps);
        assertThat(Plans.chosen(rules, board)).isEqualTo(method);
        Solver solver = Solver.builder().threads(3).build();
        Verdict verdict = solver.solve(rules, board, AMPLE);
        assertThat(verdict).isInstanceOf(Verdict.Win.class);
        assertThat(Solver.withoutThreadsOrFiles(1 << 30).solve(rules, board, AMPLE))
                .isEqualTo(verdict);
        VerdictTable judge = (method == Method.SIEVE ? Filler.ROWS : Filler.PACKED).fill(rules, board, 2);
        for (boolean won = false; !board.isEmpty(); won = !won) {
            board = rules.apply(board, verdict.move().orElseThrow());
            verdict = solver.solve(rules, board, NO_TIME);
            assertThat(verdict.outcome()).isEqualTo(won ? Outcome.WIN : Outcome.LOSS);
            assertThat(judge.isLost(Shape.live(board.heaps()))).isEqualTo(!won);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "ROW_SWEEP, 30, 3, 4 12 22 35 46 58 69 80",
        "ROW_SWEEP, 18, 2, 5 14 24 33 45 56 70 85",
        "ROW_SWEEP, 5, 3, 6 13 25 36 44 57 68 79",
        "ROW_SWEEP, 3, 2, 40 40 40 40 40 40 40 40",
        "ROW_SWEEP, 3, 2, 99 99 99 99 99 99 99 99",
        "ROW_SWEEP, 3, 2, 6 14 24 35 46 57 65 72",
        "PACKED_SWEEP, 3, 2, 120 120 120 120",
        "PACKED_SWEEP, 3, 2, 6 14 24 35 46 300",
        "SIEVE, 40, 5, 99 99 99 99 99 99 99 99",
        "SIEVE, 20, 6, 80 80 80 80 80 80 80 80",
        "SIEVE, 30, 4, 2 23 47 68 71 72 84 92"
    })
    void largeTablesGetTheMethodThatSuitsThem(Method method, int maxTake, int maxHeaps, String heaps) {
        assertThat(Plans.chosen(new Rules(maxTake, maxHeaps, false), Samples.parse(heaps)))
                .isEqualTo(method);
    }

    @Test
    void aTableThatIsNearlyAllOneStageGetsOneThread() {
        assertThat(Plans.countingThreads(DENSE, Samples.even(8, 40), 17L << 30)).isEqualTo(1);
        assertThat(Plans.countingThreads(DENSE, Samples.parse("6 14 24 35 46 57 65 72"), 17L << 30))
                .isEqualTo(2);
    }

    @Test
    void theFullBoardIsCountedOnTwoThreadsIfThereIsRoomForBoth() {
        assertThat(Plans.countingThreads(DENSE, Samples.even(8, 99), 17L << 30)).isEqualTo(2);
        assertThat(Plans.countingThreads(DENSE, Samples.even(8, 99), 11L << 30)).isEqualTo(1);
    }

    @Test
    void solvingStopsAtTheFirstLostBoardInReach() {
        Rules rules = new Rules(20, 5, true);
        Board board = Samples.parse("9 14 20 25 28 33 36 45");
        Solver solver = new Solver();
        Verdict.Win win = (Verdict.Win) solver.solve(rules, board, AMPLE);
        assertThat(win.afterMove()).isTrue();
        assertThat(solver.lookUp(rules, board)).isEqualTo(Outcome.UNKNOWN);
        assertThat(solver.lookUp(rules, rules.apply(board, win.move().orElseThrow())))
                .isEqualTo(Outcome.LOSS);
    }

    @Test
    void aBoardIsSolvedThoughItsWholeTableWouldNotFit() {
        Rules rules = new Rules(2, 2, true);
        long memory = 4 << 20;
        Board limits = Samples.parse("6 6 6 16 16 20 3000");
        assertThat(Filler.shape(limits).boards() / 8).isGreaterThan(2 * memory);
        VerdictTable judge = Filler.PACKED.fill(rules, limits, 2);
        Board left = rules.apply(
                limits,
                Solver.withoutThreadsOrFiles(memory)
                        .solve(rules, limits, AMPLE)
                        .move()
                        .orElseThrow());
        assertThat(judge.isLost(Shape.live(left.heaps()))).isTrue();
        assertThat(Solver.withoutThreadsOrFiles(memory)
                        .solve(rules, left, AMPLE)
                        .outcome())
                .isEqualTo(Outcome.LOSS);
    }

    @Test
    void aTableThatOutgrowsTheMemorySaysSoAndSpills() {
        Board limits = Samples.parse("6 6 10 20 30 200");
        long memory = Plans.leastBytes(Method.PACKED_SWEEP, DENSE, limits) + 100_000;
        Solver solver = Solver.builder()
                .memory(memory)
                .storedTables(folder, warnings::add)
                .build();
        LostBoards spilled = solver.lostBoards(DENSE, limits, AMPLE).orElseThrow();
        assertThat(warnings).singleElement().asString().contains("temporary file");
        assertThat(Filler.ranks(spilled.table)).isEqualTo(Filler.ranks(Filler.PACKED.fill(DENSE, limits, 1)));
        assertThatThrownBy(() -> Solver.withoutThreadsOrFiles(memory).lostBoards(DENSE, limits, AMPLE))
                .hasMessageContaining("grew too large");
    }

    @Test
    void theMemoryThatARefusalNamesIsEnoughToBegin() {
        Rules rules = new Rules(1, 5, true);
        Board limits = Samples.even(400, 2);
        assertThatThrownBy(() -> Solver.builder().memory(4_000_000).build().countLost(rules, limits, AMPLE))
                .isInstanceOfSatisfying(BadInputException.class, refusal -> {
                    Matcher needs = Pattern.compile("needs ([\\d.]+) MB .* 4.0 MB of memory is available")
                            .matcher(refusal.getMessage());
                    assertThat(needs.find()).isTrue();
                    long enough = (long) ((Double.parseDouble(needs.group(1)) + 0.2) * 1e6);
                    assertThat(enough).isGreaterThan(4_000_000);
                    assertThat(Solver.builder().memory(enough).build().countLost(rules, limits, AMPLE))
                            .isPresent();
                });
    }

    @ParameterizedTest
    @CsvSource({"20, 5, 9 14 20 25 28 33 36 45", "12, 2, 2 5 9 14 20 30 45 70", "3, 2, 2 5 8 12 20 150 170"})
    void progressOnlyRisesAndStaysWithinTheTable(int maxTake, int maxHeaps, String heaps) {
        Board limits = Samples.parse(heaps);
        List<Long> counts = new ArrayList<>();
        List<Double> shares = new ArrayList<>();
        Budget budget = AMPLE.reportingTo(new Budget.Progress() {
            @Override
            public void report(long decided, long boards) {
                assertThat(boards).isEqualTo(Filler.shape(limits).boards());
                counts.add(decided);
            }

            @Override
            public void report(long decided, long boards, double shareOfWork) {
                report(decided, boards);
                shares.add(shareOfWork);
            }
        });
        new Solver().countLost(new Rules(maxTake, maxHeaps, false), limits, budget);
        assertThat(counts)
                .isSorted()
                .last()
                .matches(count -> count <= Filler.shape(limits).boards());
        assertThat(shares).isSorted().allMatch(share -> share >= 0 && share <= 1);
        assertThat(shares.get(shares.size() - 1)).isGreaterThan(shares.get(0));
    }

    @Test
    void settingUpForManyHeapsCanBeStopped() {
        AtomicLong polls = new AtomicLong();
        Budget budget = AMPLE.cancelledWhen(() -> polls.incrementAndGet() > 1);
        assertThat(new Solver().countLost(new Rules(3, 2, true), Samples.even(20_000, 1), budget))
                .isEmpty();
    }

    @Test
    void thousandsOfHeapsNeedNoDeepStack() {
        Rules rules = new Rules(1, 9, false);
        Solver solver = Solver.builder().threads(1).build();
        assertThat(solver.countLost(rules, Samples.even(5_005, 1), AMPLE)
                        .orElseThrow()
                        .lost())
                .isEqualTo(501);
        long[] heaps = Samples.even(3_000, 1).heaps();
        heaps[0] = 2;
        assertThat(solver.solve(rules.withMisere(true), Board.of(heaps), AMPLE)).isInstanceOf(Verdict.Proved.class);
    }

    @Test
    void thinkingInShortBurstsGetsThereInTheEnd() {
        Rules rules = new Rules(20, 5, true);
        Board board = Samples.parse("9 14 20 25 28 33 36 45");
        Solver solver = Solver.withoutThreadsOrFiles(256 << 20);
        long reached = 0;
        int bursts = 0;
        // A burst ends by the work that it has done and not by the clock, so each gets further than the one before.
        for (; solver.lookUp(rules, board) == Outcome.UNKNOWN; bursts++) {
            LongSummaryStatistics seen = new LongSummaryStatistics();
            solver.prepare(
                    rules,
                    board,
                    AMPLE.reportingTo((decided, boards) -> seen.accept(decided))
                            .cancelledWhen(() -> seen.getCount() > 0 && seen.getMax() > seen.getMin()));
            assertThat(seen.getMin()).isGreaterThanOrEqualTo(reached);
            reached = seen.getMax();
        }
        assertThat(bursts).isGreaterThan(1);
        assertThat(solver.lookUp(rules, board)).isEqualTo(Outcome.WIN);
    }
}
