package org.nimscope.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Exhaustive;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Samples;
import org.nimscope.supply.Caches;
import org.nimscope.supply.Method;
import org.nimscope.supply.Plans;
import org.nimscope.supply.Supply;
import org.nimscope.table.Filler;
import org.nimscope.table.PlainSweep;
import org.nimscope.table.Shape;
import org.nimscope.table.TableStore;
import org.nimscope.table.VerdictTable;
import org.nimscope.table.threads.JvmThreads;

/**
 * Fails or corrupts the first allocation, read or write of a question, then the second, and so on until one runs through untouched.
 * Each time the answer must be right or unknown for the true reason, all must be given back, and the same solver must
 * then answer rightly.
 */
class FaultsTest {
    private static final long AMPLE = 256 << 20;

    /** The packed sweep takes a second thread only for slices as large as these. */
    private static final String PACKED_LIMITS = "12 12 12 12 12 12 12";

    private final Set<Faults.Event> planted = EnumSet.noneOf(Faults.Event.class);
    private final Set<Faults.Event> happened = EnumSet.noneOf(Faults.Event.class);

    @AfterEach
    void eachKindOfFaultDidStrike() {
        assertThat(happened).isEqualTo(planted);
    }

    @ParameterizedTest
    @CsvSource({
        "PACKED_SWEEP, false, 1, 5 5 6 6 7",
        "PACKED_SWEEP, true, 1, 5 5 6 6 7",
        "PACKED_SWEEP, false, 2, " + PACKED_LIMITS,
        "PACKED_SWEEP, true, 2, " + PACKED_LIMITS,
        "ROW_SWEEP, false, 1, 3 4 5 6 7",
        "ROW_SWEEP, true, 1, 3 4 5 6 7",
        "ROW_SWEEP, false, 2, 2 2 8 8 9",
        "ROW_SWEEP, true, 2, 2 2 8 8 9",
        "SIEVE, false, 1, 5 5 6 6 7",
        "SIEVE, false, 2, 5 5 6 6 7"
    })
    void aVerdictIsRightOrUnknownForTheTrueReason(Method method, boolean spills, int threads, String heaps) {
        Rules rules = new Rules(2, 2, true);
        PlainSweep judge = new PlainSweep(rules, Samples.parse(heaps));
        Set<Verdict.Obstacle> excuses = EnumSet.noneOf(Verdict.Obstacle.class);
        List<Faults.Event> events = spills
                ? List.of(Faults.Event.ALLOCATION, Faults.Event.SPILL_WRITE, Faults.Event.SPILL_READ)
                : List.of(Faults.Event.ALLOCATION);
        for (Board board : wonAndLost(rules, Samples.parse(heaps), judge)) {
            forEveryFault(events, threads, method, (faults, solver) -> {
                faults.spillsAll = spills;
                Verdict verdict = solver.solve(rules, board, faults.budget);
                if (verdict instanceof Verdict.Unknown unknown) {
                    assertThat(unknown.obstacle()).isEqualTo(faults.excuse());
                    excuses.add(unknown.obstacle());
                } else {
                    assertRight(rules, board, verdict, judge);
                }
                faults.mend();
                assertRight(rules, board, solver.solve(rules, board, faults.budget), judge);
            });
        }
        // A sweep outlasts one failed allocation by its next plan, and the sieve has none.
        assertThat(excuses.contains(Verdict.Obstacle.DISK)).isEqualTo(spills);
        assertThat(excuses.contains(Verdict.Obstacle.MEMORY)).isEqualTo(spills || method == Method.SIEVE);
    }

    @ParameterizedTest
    @CsvSource({"GRUNDY_SWEEP, 1", "GRUNDY_SWEEP, 2", "REMOTENESS_SWEEP, 1", "REMOTENESS_SWEEP, 2"})
    void aValueIsRightOrMissingForTheTrueReason(Method method, int threads) {
        Rules rules = new Rules(2, 2, false);
        Board board = Board.of(6, 6, 7, 7, 8);
        Exhaustive search = new Exhaustive(rules);
        BigInteger truth =
                BigInteger.valueOf(method == Method.GRUNDY_SWEEP ? search.grundy(board) : search.remoteness(board));
        forEveryFault(List.of(Faults.Event.ALLOCATION), threads, method, (faults, solver) -> {
            Function<Values, Optional<BigInteger>> measure =
                    method == Method.GRUNDY_SWEEP ? Values::grundy : Values::remoteness;
            assertThat(measure.apply(solver.values(rules, board, faults.budget)))
                    .isIn(Optional.empty(), Optional.of(truth));
            faults.mend();
            assertThat(measure.apply(solver.values(rules, board, faults.budget)))
                    .contains(truth);
        });
        forEveryFault(List.of(Faults.Event.ALLOCATION), threads, null, (faults, solver) -> {
            Values values = solver.values(rules, board, faults.budget);
            if (values.obstacle().isPresent()) {
                assertThat(values.obstacle()).contains(faults.excuse());
            } else {
                assertThat(values).isEqualTo(ValuesTest.byPlainSearch(rules, search, board));
            }
        });
    }

    @ParameterizedTest
    @CsvSource({"PACKED_SWEEP, 1", "ROW_SWEEP, 2", "SIEVE, 2"})
    void aWholeTableIsRightOrRefusedForTheTrueReason(Method method, int threads) {
        Rules rules = new Rules(3, 2, false);
        Board limits = Board.of(2, 2, 8, 8, 9);
        long lost = new PlainSweep(rules, limits).lost();
        forEveryFault(eventsOf(method), threads, method, (faults, solver) -> {
            faults.spillsAll = true;
            Supplier<Optional<Long>> listed =
                    () -> solver.lostBoards(rules, limits, faults.budget).map(table -> {
                        try (table) {
                            assertThat(table.counts().lost()).isEqualTo(lost);
                            return table.stream().count();
                        }
                    });
            assertThat(orTheTrueReason(faults, listed)).isIn(Optional.empty(), Optional.of(lost));
        });
    }

    private static List<Faults.Event> eventsOf(Method method) {
        return method == Method.SIEVE
                ? List.of(Faults.Event.ALLOCATION)
                : List.of(Faults.Event.ALLOCATION, Faults.Event.SPILL_WRITE, Faults.Event.SPILL_READ);
    }

    @ParameterizedTest
    @CsvSource({"PACKED_SWEEP, packed", "ROW_SWEEP, rows", "SIEVE, sieve"})
    void aFaultAfterACheckpointCostsNeitherTheCountNorTheFile(Method method, String sample, @TempDir Path folder)
            throws IOException {
        Rules rules = new Rules(3, 2, true);
        Board limits = Samples.parse("4 5 8 9 10");
        long lost = new PlainSweep(rules, limits).lost();
        byte[] halfDone = Files.readAllBytes(Path.of("src/test/resources/version-1-" + sample + ".nimcheck"));
        Path file = folder.resolve("work");
        forEveryFault(eventsOf(method), 1, method, (faults, solver) -> {
            assertThatCode(() -> Files.write(file, halfDone)).doesNotThrowAnyException();
            List<String> notes = new ArrayList<>();
            Supplier<Optional<Long>> count = () -> solver.countLost(
                            rules, limits, faults.budget, TableOptions.USUAL.checkpoint(file, notes::add))
                    .map(TableCounts::lost);
            faults.spillsAll = true;
            assertThat(orTheTrueReason(faults, count)).isIn(Optional.empty(), Optional.of(lost));
            faults.mend();
            notes.clear();
            assertThat(count.get()).contains(lost);
            assertThat(notes).singleElement().asString().startsWith("going on from");
        });
    }

    /** The table is stopped halfway, and the pages that it then reads back are those that it saves. */
    @ParameterizedTest
    @EnumSource(names = {"FAIL", "CORRUPT"})
    void aBadPageIsNeverSavedInACheckpoint(Faults.Action action, @TempDir Path folder) {
        Rules rules = new Rules(3, 2, true);
        Board limits = Samples.parse("3 6 10 14 17 20 22");
        TableOptions options = TableOptions.USUAL.checkpoint(folder.resolve("work"), note -> {});
        Faults faults = new Faults(Faults.Event.SPILL_READ, action, 3);
        faults.spillsAll = true;
        faults.mend();
        AtomicBoolean halfway = new AtomicBoolean();
        Budget budget = faults.budget.cancelledWhen(halfway::get).reportingTo((decided, boards) -> {
            if (decided > boards / 3) {
                halfway.set(true);
                faults.arm();
            }
        });
        Solver solver = new Solver(faults.supply(AMPLE, 1, Method.PACKED_SWEEP));
        assertThatThrownBy(() -> solver.lostBoards(rules, limits, budget, options))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("the disk");
        assertThat(faults.openFiles).hasValue(0);
        assertThat(new Solver()
                        .countLost(rules, limits, Budget.DEFAULT, options)
                        .map(TableCounts::lost))
                .contains(Filler.PACKED.fill(rules, limits, 1).lost());
    }

    @ParameterizedTest
    @EnumSource(names = {"ALLOCATION", "STORED_PAGE"})
    void aPeriodIsRightOrMissingForTheTrueReason(Faults.Event event) {
        Rules rules = new Rules(2, 2, true);
        Board huge = Board.of(1, 2, 2, 2, 1_000_000_000_000L);
        Solver sound = new Solver();
        Verdict truth = sound.solve(rules, huge);
        PeriodSearch period = sound.searchPeriod(rules, huge, Budget.DEFAULT);
        assertThat(((Verdict.Proved) truth).proof()).isEqualTo(Proof.PERIOD);
        VerdictTable stored =
                event == Faults.Event.STORED_PAGE ? Filler.PACKED.fill(rules, Board.of(1, 2, 2, 2, 30), 1) : null;
        forEveryFault(List.of(event), 1, Method.PACKED_SWEEP, (faults, solver) -> {
            faults.stored = stored;
            Verdict verdict = solver.solve(rules, huge, faults.budget);
            assertThat(verdict instanceof Verdict.Unknown unknown ? unknown.obstacle() : verdict)
                    .isIn(faults.excuse(), truth);
            // A period that a fault had made wrong would be remembered.
            faults.mend();
            assertThat(solver.searchPeriod(rules, huge, faults.budget)).isEqualTo(period);
            assertThat(solver.solve(rules, huge, faults.budget)).isEqualTo(truth);
        });
    }

    @Test
    void aStoredPageThatFailsCostsOnlyTime() {
        Rules rules = new Rules(2, 2, true);
        Board limits = Board.of(5, 5, 6, 6, 7);
        PlainSweep judge = new PlainSweep(rules, limits);
        VerdictTable table = Filler.PACKED.fill(rules, limits, 1);
        Exhaustive search = new Exhaustive(rules);
        for (Board board : wonAndLost(rules, limits, judge)) {
            forEveryFault(List.of(Faults.Event.STORED_PAGE), 1, Method.PACKED_SWEEP, (faults, solver) -> {
                faults.stored = table;
                assertRight(rules, board, solver.solve(rules, board, faults.budget), judge);
                WinningMoves all = solver.winningMoves(rules, board, 1000, faults.budget);
                assertThat(all.moves()).isSubsetOf(search.winningMoves(board));
                assertThat(
                                all.complete()
                                        ? all.moves().size()
                                                == search.winningMoves(board).size()
                                        : faults.excuse() == Verdict.Obstacle.CANCELLED)
                        .isTrue();
            });
        }
    }

    /** The last reads are those of the search for the move, after the board's own stage is finished. */
    @ParameterizedTest
    @EnumSource(names = {"FAIL", "INTERRUPT", "CORRUPT"})
    void aFaultInTheLastSearchOfASpilledTableIsNoLoss(Faults.Action action) {
        Rules rules = new Rules(3, 2, false);
        Board board = Samples.parse("19 19 20 23 23 23 23");
        long memory = Plans.leastBytes(Method.PACKED_SWEEP, rules, board) + 40_000;
        Faults counting = new Faults(Faults.Event.SPILL_READ, action, Integer.MAX_VALUE);
        Verdict truth =
                new Solver(counting.supply(memory, 1, Method.PACKED_SWEEP)).solve(rules, board, counting.budget);
        assertThat(truth.move()).contains(Move.of(3, 3, 0, 0, 0, 0, 0));
        assertThat(counting.seen.get()).isGreaterThan(20);
        for (int nth = counting.seen.get() - 5; nth <= counting.seen.get(); nth++) {
            Faults faults = new Faults(Faults.Event.SPILL_READ, action, nth);
            Verdict verdict =
                    new Solver(faults.supply(memory, 1, Method.PACKED_SWEEP)).solve(rules, board, faults.budget);
            faults.mend();
            assertThat(verdict instanceof Verdict.Unknown unknown ? unknown.obstacle() : verdict)
                    .isIn(faults.excuse(), truth);
        }
    }

    @Test
    void aCancelStaysTheCauseThoughItsConditionHoldsOnlyOnce() {
        AtomicInteger polls = new AtomicInteger();
        Budget once = Budget.DEFAULT.cancelledWhen(() -> polls.incrementAndGet() == 2);
        assertThat(new Solver().solve(new Rules(3, 2, false), Samples.even(8, 41), once))
                .isInstanceOfSatisfying(
                        Verdict.Unknown.class,
                        unknown -> assertThat(unknown.obstacle()).isEqualTo(Verdict.Obstacle.CANCELLED));
    }

    @Property(tries = 60, seed = "18")
    void eachMethodThroughTheSolverAgreesWithExhaustiveSearch(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Rules rules = new Rules(random.nextInt(1, 4), random.nextInt(2, 4), random.nextBoolean());
        Exhaustive search = new Exhaustive(rules);
        for (Method method : List.of(Method.PACKED_SWEEP, Method.ROW_SWEEP, Method.SIEVE)) {
            Solver solver =
                    new Solver(new Supply(AMPLE, bytes -> true, new JvmThreads(2), TableStore.NONE, List.of(method)));
            for (int i = 0; i < 4; i++) {
                Board board = Board.of(random.longs(random.nextInt(5, 7), 1, 6).toArray());
                List<Move> winning = search.winningMoves(board);
                Verdict verdict = solver.solve(rules, board);
                assertThat(verdict.outcome()).isEqualTo(winning.isEmpty() ? Outcome.LOSS : Outcome.WIN);
                assertThat(winning.isEmpty() || winning.contains(verdict.move().orElseThrow()))
                        .isTrue();
                assertThat(solver.winningMoves(rules, board, 1000, Budget.DEFAULT)
                                .moves())
                        .containsExactlyInAnyOrderElementsOf(winning);
            }
        }
    }

    /** A method of null allows them all. */
    private void forEveryFault(
            List<Faults.Event> events, int threads, Method method, BiConsumer<Faults, Solver> question) {
        planted.addAll(events);
        for (Faults.Event event : events) {
            for (Faults.Action action : actionsFor(event)) {
                int nth = 0;
                for (boolean struck = true; struck; ) {
                    Faults faults = new Faults(event, action, ++nth);
                    Supply supply =
                            faults.supply(AMPLE, threads, method == null ? Method.values() : new Method[] {method});
                    try {
                        question.accept(faults, new Solver(supply));
                        assertThat(Caches.bytesOnceEmptied(supply)).isZero();
                        assertThat(faults.openFiles).hasValue(0);
                    } catch (AssertionError | RuntimeException failure) {
                        throw new AssertionError(action + " at " + event + " " + nth, failure);
                    } finally {
                        faults.mend();
                    }
                    struck = faults.hasStruck();
                    if (struck) {
                        happened.add(event);
                    }
                }
            }
        }
    }

    private static Set<Faults.Action> actionsFor(Faults.Event event) {
        Set<Faults.Action> actions = EnumSet.of(Faults.Action.FAIL, Faults.Action.CANCEL, Faults.Action.INTERRUPT);
        if (event == Faults.Event.ALLOCATION || event == Faults.Event.SPILL_READ) {
            actions.add(event == Faults.Event.ALLOCATION ? Faults.Action.ERROR : Faults.Action.CORRUPT);
        }
        return actions;
    }

    /** Returns a count of lost boards, or nothing, having checked that it was stopped or refused for the true reason. */
    private static Optional<Long> orTheTrueReason(Faults faults, Supplier<Optional<Long>> count) {
        try {
            Optional<Long> lost = count.get();
            assertThat(lost.isPresent() || faults.excuse() == Verdict.Obstacle.CANCELLED)
                    .isTrue();
            return lost;
        } catch (BadInputException refusal) {
            assertThat(faults.excuse())
                    .isEqualTo(
                            refusal.getMessage().contains("the disk")
                                    ? Verdict.Obstacle.DISK
                                    : Verdict.Obstacle.MEMORY);
            return Optional.empty();
        }
    }

    /** The last won board and the last lost one that no theorem settles, even by a move. */
    private static List<Board> wonAndLost(Rules rules, Board limits, PlainSweep judge) {
        Shape shape = Filler.shape(limits);
        Map<Boolean, Board> found = new TreeMap<>();
        for (long rank = shape.boards() - 1; found.size() < 2; rank--) {
            long[] heaps = new long[limits.size()];
            shape.unrank(shape.levels(), rank, heaps);
            if (heaps[0] > 0 && NoTables.withinAMove(rules, Board.of(heaps)) == null) {
                found.putIfAbsent(judge.isLost(Shape.live(heaps)), Board.of(heaps));
            }
        }
        return List.copyOf(found.values());
    }

    private static void assertRight(Rules rules, Board board, Verdict verdict, PlainSweep judge) {
        boolean lost = judge.isLost(Shape.live(board.heaps()));
        assertThat(verdict.outcome()).isEqualTo(lost ? Outcome.LOSS : Outcome.WIN);
        Board left = rules.apply(board, verdict.move().orElseThrow());
        assertThat(judge.isLost(Shape.live(left.heaps()))).isEqualTo(!lost);
    }
}
