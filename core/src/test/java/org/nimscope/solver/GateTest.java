package org.nimscope.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.supply.Source;
import org.nimscope.table.Filler;
import org.nimscope.table.VerdictTable;

/** Hands the gate what a faulty search might. */
class GateTest {
    private static final Rules RULES = new Rules(3, 2, false);
    private static final Board LIMITS = Board.of(4, 4, 4, 4, 4);
    private static final Board WON = Board.of(0, 1, 1, 1, 4);
    private static final Board LOST = Board.of(1, 1, 1, 1, 4);
    private static final Move WINNING = Move.of(0, 1, 0, 0, 3);

    private final VerdictTable table = Filler.PACKED.fill(RULES, LIMITS, 1);
    private final Source source = Source.direct(table);

    private static void assertStopped(Runnable attempt) {
        assertThatThrownBy(attempt::run)
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("own check failed");
    }

    @Test
    void aLossNeedsTheBoardInTheLostSet() {
        assertThat(new Gate(RULES, LOST).loss(source).proof()).isEqualTo(Proof.TABLE);
        assertStopped(() -> new Gate(RULES, WON).loss(source));
        assertStopped(() -> new Gate(RULES, LOST).loss(Source.direct(Filler.PACKED.begin(RULES, LIMITS, 1, true))));
    }

    @Test
    void aWinNeedsALegalMoveOntoALostBoard() {
        assertThat(new Gate(RULES, WON).win(WINNING, source).move()).contains(WINNING);
        assertThat(new Gate(RULES, WON).win(WINNING, null).proof()).isEqualTo(Proof.MOORE);
        for (Move move : List.of(Move.of(0, 1, 0, 0, 0), Move.of(0, 1, 1, 1, 4))) {
            assertStopped(() -> new Gate(RULES, WON).win(move, source));
            assertStopped(() -> new Gate(RULES, WON).win(move, null));
        }
    }

    @Test
    void aTableThatHasLostABoardGivesAnErrorAndNoVerdict() {
        Faults faults = new Faults(Faults.Event.ALLOCATION, Faults.Action.FAIL, Integer.MAX_VALUE);
        faults.stored = new Faults.Altered(table, table.shape().rank(LOST.heaps()));
        assertStopped(() -> new Solver(faults.supply(0, 1)).solve(RULES, LOST));
    }

    @Test
    void valuesAndCountsMustAgreeWithTheVerdict() {
        Gate gate = new Gate(RULES, WON);
        BigInteger three = BigInteger.valueOf(3);
        assertThat(gate.values(BigInteger.TWO, three, Outcome.WIN, null).grundy())
                .contains(BigInteger.TWO);
        assertStopped(() -> gate.values(BigInteger.ZERO, three, Outcome.UNKNOWN, null));
        assertStopped(() -> gate.values(null, BigInteger.TWO, Outcome.WIN, null));
        assertStopped(() -> gate.values(BigInteger.TWO, null, Outcome.LOSS, null));
        assertStopped(() -> gate.count(BigInteger.ZERO, gate.win(WINNING, source)));
        assertStopped(() -> gate.count(BigInteger.ONE, new Gate(RULES, LOST).loss(source)));
    }
}
