package org.nimscope.table.values;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.nimscope.rules.Board;
import org.nimscope.rules.Exhaustive;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Samples;
import org.nimscope.table.Cause;
import org.nimscope.table.Filler;
import org.nimscope.table.Measure;
import org.nimscope.table.Shape;

class ValueTableTest {
    private static ValueTable empty(Measure measure, Rules rules, Board limits) {
        return new ValueTable(measure, rules, Filler.shape(limits), Filler.resources(3, true));
    }

    private static ValueTable filled(Measure measure, Rules rules, Board limits) {
        ValueTable table = empty(measure, rules, limits);
        assertThat(table.grow(table.stages() - 1, decided -> null)).isNull();
        return table;
    }

    private static long[] boardAt(Shape shape, long rank) {
        long[] heaps = new long[shape.levels()];
        shape.unrank(shape.levels(), rank, heaps);
        return heaps;
    }

    @Property(tries = 150, seed = "1966")
    void everyBoardOfATableHasTheValuesOfPlainSearch(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Rules rules = Samples.rules(random);
        Board limits = Samples.board(random);
        Exhaustive search = new Exhaustive(rules);
        ValueTable remoteness = filled(Measure.REMOTENESS, rules, limits);
        ValueTable grundy = filled(Measure.GRUNDY, rules, limits);
        for (long rank = 0; rank < grundy.shape().boards(); rank++) {
            Board board = Board.of(boardAt(grundy.shape(), rank));
            long[] live = Shape.live(board.heaps());
            assertThat(new int[] {remoteness.valueOf(live), grundy.valueOf(live)})
                    .as("%s %s", rules, board)
                    .containsExactly(search.remoteness(board), search.grundy(board));
        }
    }

    @Test
    void grundyValuesMayOutgrowAWord() {
        ValueTable table = filled(Measure.GRUNDY, Rules.PLAIN, Board.of(3, 70, 300));
        for (long rank = 0; rank < table.shape().boards(); rank++) {
            long[] heaps = boardAt(table.shape(), rank);
            assertThat(table.valueOf(Shape.live(heaps))).isEqualTo(heaps[0] ^ heaps[1] ^ heaps[2]);
        }
    }

    @Test
    void aStoppedTableCarriesOnToTheSameValues() {
        Board limits = Samples.even(6, 14);
        for (Rules rules : new Rules[] {new Rules(3, 2, false), Rules.PLAIN.withMaxHeaps(3)}) {
            ValueTable whole = filled(Measure.GRUNDY, rules, limits);
            ValueTable table = empty(Measure.GRUNDY, rules, limits);
            assertThat(table.grow(14, Filler.until(valued -> true))).isEqualTo(Cause.TIME);
            assertThat(table.covers(limits.heaps())).isFalse();
            for (long quota = 0; !table.isFinished(); quota += 2_000) {
                long enough = quota;
                table.grow(14, Filler.until(valued -> valued >= enough));
            }
            for (long rank = 0; rank < table.shape().boards(); rank++) {
                long[] live = Shape.live(boardAt(table.shape(), rank));
                assertThat(table.valueOf(live)).isEqualTo(whole.valueOf(live));
            }
        }
    }
}
