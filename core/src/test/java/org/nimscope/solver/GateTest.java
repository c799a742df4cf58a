package org.nimscope.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.supply.Source;
import org.nimscope.table.Cause;
import org.nimscope.table.Filler;
import org.nimscope.table.Shape;
import org.nimscope.table.VerdictTable;
import org.nimscope.theorem.MoveSearch;

/** Hands the gate what a faulty search might. */
class GateTest {
    private static final Rules RULES = new Rules(3, 2, false);
    private static final Board LIMITS = Board.of(4, 4, 4, 4, 4);
    private static final Board WON = Board.of(0, 1, 1, 1, 4);
    private static final Board LOST = Board.of(1, 1, 1, 1, 4);
    private static final Move WINNING = Move.of(0, 1, 0, 0, 3);

    private final VerdictTable table = Filler.PACKED.fill(RULES, LIMITS, 1);
    private final Source source = Source.direct(table);

    private static final MoveSearch NO_MOVE = (stop, wantsMore) -> true;

    /** Each case names its check, so that no other check can stand in for one that is gone. */
    private static void assertStopped(String check, Runnable attempt) {
        assertThatThrownBy(attempt::run)
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("own check failed")
                .hasMessageContaining(check);
    }

    /** Returns a solver with no memory, and a stored table in which one board's verdict is turned round. */
    private Solver misledAbout(Board board) {
        Faults faults = new Faults(Faults.Event.ALLOCATION, Faults.Action.FAIL, Integer.MAX_VALUE);
        faults.stored = new Faults.Altered(table, Filler.rank(table.shape(), Shape.live(board.heaps())));
        return new Solver(faults.supply(0, 1));
    }

    @Test
    void aLossNeedsTheBoardInTheLostSet() {
        assertThat(new Gate(RULES, LOST).byTable(source, NO_MOVE).outcome()).isEqualTo(Outcome.LOSS);
        Source unfinished = Source.direct(Filler.PACKED.begin(RULES, LIMITS, 1, true));
        assertStopped("no winning move was found", () -> new Gate(RULES, WON).byTable(source, NO_MOVE));
        assertStopped("no winning move was found", () -> new Gate(RULES, LOST).byTable(unfinished, NO_MOVE));
        assertStopped("no winning move was found", () -> misledAbout(LOST).solve(RULES, LOST));
    }

    @Test
    void aLossNeedsNoLostBoardInReach() {
        Board won = Board.of(1, 1, 1, 2, 4);
        assertThat(table.isLost(won.heaps())).isFalse();
        assertThat(NoTables.byTheorem(RULES, won)).isNull();
        assertStopped("also a board that it can move to", () -> misledAbout(won).solve(RULES, won));
        assertStopped("also a board that it can move to", () -> misledAbout(won).values(RULES, won, Budget.DEFAULT));
    }

    @Test
    void aWinNeedsALegalMoveOntoALostBoard() {
        Gate gate = new Gate(RULES, WON);
        assertThat(gate.winByTable(WINNING, source).move()).contains(WINNING);
        assertThat(gate.winByTheorem(WINNING).proof()).isEqualTo(Proof.MOORE);
        Move losing = Move.of(0, 1, 0, 0, 0);
        assertStopped("its table does not hold as lost", () -> gate.winByTable(losing, source));
        assertStopped("no theorem proves lost", () -> gate.winByTheorem(losing));
        // This would leave the empty board, which is lost.
        Move tooMuch = Move.of(0, 1, 1, 1, 4);
        assertStopped("not legal", () -> gate.winByTable(tooMuch, source));
        assertStopped("not legal", () -> gate.winByTheorem(tooMuch));
    }

    @Test
    void aGuessMustBeLegal() {
        Gate gate = new Gate(RULES, WON);
        ProofSearch.Block block = new ProofSearch.Block(Cause.TIME, LIMITS);
        assertThat(gate.unknown(WINNING, block)).isEqualTo(new Verdict.Unknown(WINNING, Verdict.Obstacle.TIME, 126));
        assertStopped("the guess", () -> gate.unknown(Move.of(0, 0, 0, 0, 4), block));
    }

    @Test
    void valuesAndCountsMustAgreeWithTheVerdict() {
        Gate gate = new Gate(RULES, WON);
        BigInteger three = BigInteger.valueOf(3);
        assertThat(gate.values(BigInteger.TWO, three, Outcome.WIN, null).grundy())
                .contains(BigInteger.TWO);
        assertStopped("who wins", () -> gate.values(BigInteger.ZERO, three, Outcome.UNKNOWN, null));
        assertStopped("who wins", () -> gate.values(null, BigInteger.TWO, Outcome.WIN, null));
        assertStopped("who wins", () -> gate.values(BigInteger.TWO, null, Outcome.LOSS, null));
        assertStopped("its count", () -> gate.count(BigInteger.ZERO, gate.winByTable(WINNING, source)));
        assertStopped("its count", () -> gate.count(BigInteger.ONE, new Gate(RULES, LOST).byTable(source, NO_MOVE)));
    }
}
