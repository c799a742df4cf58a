package org.nimscope.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.rules.Board;
import org.nimscope.rules.Exhaustive;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Samples;

class SweepTest {
    static SweptTable swept(Rules rules, Board limits, int threads) {
        SweptTable table = new SweptTable(
                rules, Shape.under(limits.heaps(), Long.MAX_VALUE).orElseThrow());
        assertThat(table.sweep(Long.MAX_VALUE, threads, decided -> true)).isTrue();
        return table;
    }

    @Property(tries = 200, seed = "1955")
    void bothSweepsAgreeWithExhaustiveSearch(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Rules rules = Samples.rules(random);
        Board limits = Samples.board(random);
        SweptTable table = swept(rules, limits, 2);
        PlainSweep plain = new PlainSweep(rules, limits);
        Exhaustive search = new Exhaustive(rules);
        for (int i = 0; i < 40; i++) {
            Board board = Board.of(Arrays.stream(limits.heaps())
                    .map(limit -> random.nextLong(limit + 1))
                    .toArray());
            long[] live = Shape.live(board.heaps());
            assertThat(table.isLost(live)).as("%s %s", rules, board).isEqualTo(search.isLost(board));
            assertThat(plain.isLost(live)).as("%s %s", rules, board).isEqualTo(search.isLost(board));
        }
    }

    @Property(tries = 150, seed = "1970")
    void theTunedSweepFindsThePlainSweepsLostBoards(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int heaps = random.nextInt(1, 13);
        int largest = new int[] {0, 900, 400, 150, 70, 36, 22, 16, 13, 11, 9, 8, 7}[heaps];
        Board limits = Board.of(random.longs(heaps, 0, largest + 1).toArray());
        Rules rules = new Rules(
                random.nextInt(1, random.nextBoolean() ? 5 : largest),
                random.nextInt(1, heaps + 2),
                random.nextBoolean());
        SweptTable table = swept(rules, limits, random.nextInt(1, 5));
        PlainSweep plain = new PlainSweep(rules, limits);
        assertThat(table.lost()).as("%s %s", rules, limits).isEqualTo(plain.lost());
        AtomicLong agreed = new AtomicLong();
        table.forEachLost(heaps, board -> agreed.addAndGet(plain.isLost(Shape.live(board)) ? 1 : 0));
        assertThat(agreed).hasValue(plain.lost());
    }

    /** Large enough for compiled moves to overflow their room, and for rows longer than a word. */
    @ParameterizedTest
    @CsvSource({"12, 3, 22 30 34 36 60", "40, 2, 70 72 75 80", "2, 5, 14 14 14 14 14 14 14 14 14"})
    void largerTablesAgreeWithThePlainSweep(int maxTake, int maxHeaps, String heaps) {
        Rules rules = new Rules(maxTake, maxHeaps, false);
        assertThat(swept(rules, Samples.parse(heaps), 1).lost())
                .isEqualTo(new PlainSweep(rules, Samples.parse(heaps)).lost());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 7})
    void threadsDoNotChangeTheCount(int threads) {
        SweptTable table = swept(new Rules(3, 2, false), Samples.even(8, 20), threads);
        assertThat(table.shape().boards()).isEqualTo(3_108_105);
        assertThat(table.lost()).isEqualTo(159_151);
    }

    @Test
    void aStoppedSweepCarriesOnToTheSameTable() {
        Rules rules = new Rules(5, 3, true);
        Board limits = Samples.even(8, 24);
        SweptTable table = new SweptTable(
                rules, Shape.under(limits.heaps(), Long.MAX_VALUE).orElseThrow());
        assertThat(table.sweep(10, 2, decided -> true)).isTrue();
        assertThat(table.covers(new long[] {10, 10})).isTrue();
        assertThat(table.covers(new long[] {10, 11})).isFalse();
        for (int stops = 0; stops < 5; stops++) {
            table.sweep(24, 2, decided -> false);
        }
        table.sweep(24, 3, decided -> true);
        assertThat(table.lost()).isEqualTo(swept(rules, limits, 1).lost());
    }

    @Test
    void thousandsOfHeapsNeedNoDeepStack() {
        Rules rules = new Rules(1, 9, false);
        SweptTable table = swept(rules, Samples.even(5_005, 1), 1);
        assertThat(table.lost()).isEqualTo(501);
        List<Move> moves = new ArrayList<>();
        table.movesToLost(Samples.even(5_005, 1), () -> false, move -> !moves.add(move));
        assertThat(Arrays.stream(moves.get(0).take()).sum()).isEqualTo(5);
    }

    @Property(tries = 300, seed = "3")
    void theScanFindsExactlyTheMovesOntoCoveredLostBoards(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Rules rules = Samples.rules(random);
        Board board = Samples.board(random);
        SweptTable table = swept(rules, random.nextBoolean() ? board : Samples.board(random), 1);
        List<Move> found = new ArrayList<>();
        assertThat(table.movesToLost(board, () -> false, found::add)).isTrue();
        assertThat(found)
                .containsExactlyInAnyOrderElementsOf(new Exhaustive(rules)
                        .winningMoves(board).stream()
                                .filter(move -> table.covers(
                                        Shape.live(rules.apply(board, move).heaps())))
                                .toList());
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
