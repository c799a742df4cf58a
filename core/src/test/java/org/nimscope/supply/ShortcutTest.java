package org.nimscope.supply;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Samples;
import org.nimscope.table.Filler;
import org.nimscope.table.Measure;
import org.nimscope.table.Shape;
import org.nimscope.table.TableStore;
import org.nimscope.table.VerdictTable;
import org.nimscope.table.threads.JvmThreads;

/** Each search has an hour, and is told that the machine is so slow that only a part of the table would fit that. */
class ShortcutTest {
    private static final long HOUR = Duration.ofHours(1).toNanos();
    private static final Rules RULES = new Rules(36, 2, false);
    private static final Board WON = Samples.parse("3 11 15 19 19 33 59 67");

    private final Supply supply = new Supply(1 << 30, new JvmThreads(2), TableStore.NONE);

    @Test
    void aMoveFromASmallerTableWinsInTheWholeOne() {
        VerdictTable judge = Filler.ROWS.fill(RULES, WON, 2);
        Lease lease = find(WON, 0.8);
        assertThat(lease).isNotNull();
        assertThat(lease.table().shape().boards()).isLessThan(judge.shape().boards() / 2);
        assertThat(judge.isLost(Shape.live(RULES.apply(WON, lease.move()).heaps())))
                .isTrue();
    }

    @Test
    void aLostBoardGetsAnotherTableEachTimeUntilNoneIsWorthMaking() {
        Board lost = Samples.parse("3 3 11 15 19 19 41 59");
        assertThat(Filler.ROWS.fill(RULES, lost, 2).isLost(lost.heaps())).isTrue();
        int tables = 0;
        for (int before = -1;
                tables > before;
                tables = supply.verdictTables(RULES).size()) {
            before = tables;
            assertThat(find(lost, 0.8)).isNull();
        }
        assertThat(tables).isBetween(2, 20);
    }

    @Test
    void nothingIsMadeWhereTheWholeTableFitsTheTimeOrNoUsefulPartDoes() {
        assertThat(find(WON, 1)).isNull();
        assertThat(find(WON, 0.001)).isNull();
        assertThat(supply.verdictTables(RULES)).isEmpty();
    }

    private Lease find(Board board, double shareThatFits) {
        TableMaker maker =
                supply.maker(Measure.VERDICT, RULES, new Deadline(HOUR, () -> false, (done, all, share) -> {}));
        double nanos = Forecast.of(RULES, Filler.shape(board)).rowSweepNanos();
        return new Shortcut(maker, board).find(shareThatFits * nanos / HOUR, 0.6);
    }
}
