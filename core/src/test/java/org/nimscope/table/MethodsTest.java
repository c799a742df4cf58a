package org.nimscope.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.nimscope.rules.Board;
import org.nimscope.rules.Exhaustive;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Samples;
import org.nimscope.table.sweep.rows.RowSweep;

/** Holds the two sweeps, the sieve and plain search to each other, board by board. */
class MethodsTest {
    @Property(tries = 150, seed = "1955")
    void everyMethodAgreesWithExhaustiveSearchOnEveryBoard(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Rules rules = Samples.rules(random);
        Board limits = Samples.board(random);
        Shape shape = Filler.shape(limits);
        Exhaustive search = new Exhaustive(rules);
        PlainSweep plain = new PlainSweep(rules, limits);
        for (Filler filler : Filler.thatTake(rules, limits)) {
            VerdictTable table = filler.fill(rules, limits, 2);
            for (long rank = 0; rank < shape.boards(); rank++) {
                long[] heaps = boardAt(shape, rank);
                boolean lost = search.isLost(Board.of(heaps));
                assertThat(List.of(table.isLost(Shape.live(heaps)), plain.isLost(Shape.live(heaps))))
                        .as("%s %s %s", filler, rules, Board.of(heaps))
                        .containsOnly(lost);
            }
        }
    }

    @Property(tries = 100, seed = "1970")
    void everyMethodFindsThePlainSweepsLostBoards(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int heaps = random.nextInt(1, 13);
        int largest = new int[] {0, 900, 400, 150, 70, 36, 22, 16, 13, 11, 9, 8, 7}[heaps];
        long[] sizes = random.longs(heaps, 0, largest + 1).toArray();
        // One long row now and then, of more than a word.
        sizes[0] = heaps > 3 && heaps < 8 && random.nextInt(4) == 0 ? random.nextInt(60, 128) : sizes[0];
        Rules rules = new Rules(
                random.nextInt(1, random.nextBoolean() ? 5 : largest),
                random.nextInt(1, heaps + 2),
                random.nextBoolean());
        assertAllAgreeWithThePlainSweep(rules, Board.of(sizes), random.nextInt(1, 5));
    }

    /** Large enough for long lists of moves, for rows longer than a word, and for heaps of eight bits. */
    @ParameterizedTest
    @CsvSource({
        "12, 3, 22 30 34 36 60",
        "40, 2, 70 72 75 80",
        "2, 5, 14 14 14 14 14 14 14 14 14",
        "70, 3, 1 2 4 9 90 127",
        "5, 2, 2 3 6 200 255",
        "28, 3, 6 9 12 14 20 24 33"
    })
    void largerTablesAgreeWithThePlainSweep(int maxTake, int maxHeaps, String heaps) {
        assertAllAgreeWithThePlainSweep(new Rules(maxTake, maxHeaps, false), Samples.parse(heaps), 2);
    }

    private static void assertAllAgreeWithThePlainSweep(Rules rules, Board limits, int threads) {
        Shape shape = Filler.shape(limits);
        PlainSweep plain = new PlainSweep(rules, limits);
        for (Filler filler : Filler.thatTake(rules, limits)) {
            VerdictTable table = filler.fill(rules, limits, threads);
            long[] ranks = Filler.ranks(table);
            assertThat(table.lost()).as("%s %s %s", filler, rules, limits).isEqualTo(plain.lost());
            assertThat(LongStream.of(ranks)
                            .distinct()
                            .filter(rank -> plain.isLost(Shape.live(boardAt(shape, rank))))
                            .toArray())
                    .isSorted()
                    .hasSize((int) plain.lost());
        }
    }

    /** Large enough for chunks of several pages, and for windows that are handed up through a tier of three heaps. */
    @ParameterizedTest
    @CsvSource({
        "3, 2, 14 20 24 25 26 26 27 28",
        "9, 2, 9 17 25 27 28 30 31 34",
        "16, 2, 2 4 7 12 24 33 35 38",
        "2, 3, 24 24 24 24 24 24 25 28",
        "1, 1, 6 7 8 9 10 11 12 13 14 15 16"
    })
    void largeTablesOfRowsComeOutTheSameWhetherKeptOrDropped(int maxTake, int maxHeaps, String heaps) {
        Rules rules = new Rules(maxTake, maxHeaps, true);
        Board limits = Samples.parse(heaps);
        VerdictTable packed = Filler.PACKED.fill(rules, limits, 2);
        long[] ranks = Filler.ranks(packed);
        for (Filler filler : List.of(Filler.ROWS, Filler.DENSE_ROWS)) {
            assertThat(Arrays.mismatch(Filler.ranks(filler.fill(rules, limits, 2)), ranks))
                    .isEqualTo(-1);
            Resources counting = Filler.resources(3, Resources.Keep.NONE);
            assertThat(Filler.finish(filler.begin(rules, limits, counting)).lost())
                    .isEqualTo(packed.lost());
        }
    }

    /** A checkpoint of an earlier release stands where that release ended a stage, which may be after any top pair. */
    @Property(tries = 40, seed = "8")
    void aRowSweepGoesOnFromAfterAnyTopPair(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Rules rules = new Rules(random.nextInt(1, 7), random.nextInt(1, 5), random.nextBoolean());
        Board limits = Board.of(random.longs(random.nextInt(4, 8), 5, 17).toArray());
        Shape shape = Filler.shape(limits);
        long[] ranks = Filler.ranks(Filler.PACKED.fill(rules, limits, 1));
        long last = topPairOf(shape, random.nextLong(shape.boards()));
        LongPredicate isSaved = rank -> topPairOf(shape, rank) <= last;
        long decided = LongStream.range(0, shape.boards()).filter(isSaved).count();
        long[] saved = LongStream.of(ranks).filter(isSaved).toArray();

        RowSweep table =
                new RowSweep(rules, shape, Filler.resources(2, true), random.nextBoolean() ? 1 : 1000, decided);
        int stages = IntStream.rangeClosed(0, table.stages())
                .filter(stage -> table.boardsBefore(stage) == decided)
                .findFirst()
                .orElseThrow();
        table.restore(stages, saved.length, sink -> LongStream.of(saved).forEach(rank -> sink.accept(rank, 1)));
        assertThat(Filler.ranks(Filler.finish(table))).isEqualTo(ranks);
    }

    private static long topPairOf(Shape shape, long rank) {
        long[] heaps = boardAt(shape, rank);
        return heaps[heaps.length - 2] * 1000 + heaps[heaps.length - 1];
    }

    @ParameterizedTest
    @CsvSource({"PACKED, 1", "PACKED, 2", "PACKED, 4", "ROWS, 1", "DENSE_ROWS, 1"})
    void aTableThatIsNotKeptStillShowsEachStageWholeAsItIsFinished(Filler filler, int maxTake) {
        Rules rules = new Rules(maxTake, 2, true);
        Board limits = Samples.even(8, 22);
        VerdictTable kept = Filler.PACKED.fill(rules, limits, 1);
        GrowingVerdicts table = filler.begin(rules, limits, 4, false);
        Shape shape = table.shape();
        table.grow(table.stages() - 1, new GrowingTable.Watcher() {
            @Override
            public Cause tick(long decided) {
                return null;
            }

            @Override
            public boolean goesOnAfter(int stage) {
                for (long rank = 0; rank < shape.boards(); rank += 211) {
                    long[] live = Shape.live(boardAt(shape, rank));
                    assertThat(table.covers(live)).isEqualTo(table.stageOf(live) == stage);
                    if (table.covers(live)) {
                        assertThat(table.isLost(live)).isEqualTo(kept.isLost(live));
                    }
                }
                return true;
            }
        });
        assertThat(table.lost()).isEqualTo(kept.lost());
    }

    @ParameterizedTest
    @EnumSource
    void everyThreadReallyWorksAndTheCallerIsOneOfThem(Filler filler) {
        for (int threads : new int[] {1, 3}) {
            GrowingVerdicts table = filler.begin(new Rules(3, 2, false), Samples.even(8, 20), threads, true);
            Set<Thread> publishers = ConcurrentHashMap.newKeySet();
            table.grow(table.stages() - 1, new GrowingTable.Watcher() {
                @Override
                public Cause tick(long decided) {
                    return null;
                }

                @Override
                public boolean goesOnAfter(int stage) {
                    publishers.add(Thread.currentThread());
                    return true;
                }
            });
            assertThat(publishers).hasSize(threads).contains(Thread.currentThread());
            assertThat(table.boardsBefore(table.stages())).isEqualTo(3_108_105);
            assertThat(table.lost()).isEqualTo(159_151);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aTableThatIsStoppedAgainAndAgainCarriesOnToTheSameBoards(Filler filler) {
        stopAgainAndAgain(filler, new Rules(6, 3, true));
        stopAgainAndAgain(filler, new Rules(4, 2, false));
    }

    private static void stopAgainAndAgain(Filler filler, Rules rules) {
        Board limits = Samples.parse("3 6 10 14 17 20 22 26");
        GrowingVerdicts table = filler.begin(rules, limits, 2, true);
        int stops = 0;
        for (long quota = 0; !table.isFinished(); quota += table.shape().boards() / 20) {
            long enough = quota;
            table.grow(table.stages() - 1, Filler.until(decided -> decided >= enough));
            assertThat(table.covers(limits.heaps())).isEqualTo(table.isFinished());
            if (!table.isFinished() && ++stops % 3 == 0) {
                table.dismissWorkers();
            }
        }
        assertThat(stops).isPositive();
        assertThat(Filler.ranks(table)).isEqualTo(Filler.ranks(Filler.PACKED.fill(rules, limits, 1)));
    }

    @Property(tries = 300, seed = "3")
    void theSearchFindsOneOfEachKindOfMoveOntoCoveredLostBoards(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Rules rules = Samples.rules(random);
        Board board = Samples.board(random);
        Board limits = random.nextBoolean() ? board : Samples.board(random);
        List<Move> winning = new Exhaustive(rules)
                .winningMoves(board).stream()
                        .filter(move -> takesNoLessFromALaterEqualHeap(board, move))
                        .toList();
        for (Filler filler : Filler.thatTake(rules, limits)) {
            GrowingVerdicts table = filler.begin(rules, limits, 1, true);
            List<Move> stageByStage = new ArrayList<>();
            for (int stage = 0, last = random.nextInt(2 * table.stages());
                    stage <= last && !table.isFinished();
                    stage++) {
                table.grow(stage, decided -> null);
                table.movesToNewest(board, () -> false, stageByStage::add);
            }
            List<Move> found = new ArrayList<>();
            assertThat(table.movesToLost(board, () -> false, found::add)).isTrue();
            assertThat(found)
                    .containsExactlyInAnyOrderElementsOf(winning.stream()
                            .filter(move -> table.covers(
                                    Shape.live(rules.apply(board, move).heaps())))
                            .toList());
            assertThat(stageByStage).containsAll(found).isSubsetOf(winning);
        }
    }

    private static boolean takesNoLessFromALaterEqualHeap(Board board, Move move) {
        return IntStream.range(0, board.size())
                .allMatch(later -> IntStream.range(0, later)
                        .allMatch(
                                heap -> board.heap(heap) != board.heap(later) || move.from(heap) <= move.from(later)));
    }

    private static long[] boardAt(Shape shape, long rank) {
        long[] heaps = new long[shape.levels()];
        shape.unrank(shape.levels(), rank, heaps);
        return heaps;
    }

    @Property(tries = 100, seed = "4")
    void theEstimateNeverOverstatesATable(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        long[] heaps = random.longs(random.nextInt(1, 9), 0, 100).toArray();
        assertThat(Shape.leastDigits(heaps))
                .isLessThan(Math.log10((double)
                                Shape.under(heaps, Long.MAX_VALUE).orElseThrow().boards())
                        + 1e-9);
    }
}
