package org.nimscope.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.nimscope.rules.Board;
import org.nimscope.rules.Exhaustive;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Samples;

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

    /** Large enough for compiled moves to overflow their room, and for rows longer than a word. */
    @ParameterizedTest
    @CsvSource({
        "12, 3, 22 30 34 36 60",
        "40, 2, 70 72 75 80",
        "2, 5, 14 14 14 14 14 14 14 14 14",
        "70, 3, 1 2 4 9 90 127",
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

    /** Slices of more than 2^24 boards are held a few chunks at a time, and read back from pages in pieces. */
    @Test
    void largeSlicesComeOutTheSameWhetherKeptOrDropped() {
        Rules rules = new Rules(4, 3, true);
        Board limits = Samples.even(8, 33);
        assertThat(Filler.shape(limits).sliceSize(33)).isGreaterThan(1 << 24);
        VerdictTable rows = Filler.ROWS.fill(rules, limits, 2);
        assertThat(Arrays.equals(Filler.ranks(Filler.PACKED.fill(rules, limits, 2)), Filler.ranks(rows)))
                .isTrue();
        assertThat(Filler.finish(Filler.PACKED.begin(rules, limits, 3, false)).lost())
                .isEqualTo(rows.lost());
    }

    @ParameterizedTest
    @CsvSource({"PACKED, 1", "PACKED, 2", "PACKED, 4", "ROWS, 1"})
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
        Rules rules = new Rules(6, 3, true);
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
