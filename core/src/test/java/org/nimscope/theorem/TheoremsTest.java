package org.nimscope.theorem;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.nimscope.rules.Board;
import org.nimscope.rules.Exhaustive;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Samples;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Proof;
import org.nimscope.solver.Solver;
import org.nimscope.solver.Verdict;

/** Each theorem by itself, wherever it says that it applies, against plain search. */
class TheoremsTest {
    private static final List<Theorem> THEOREMS =
            List.of(new NimSum(), new Moore(), new EqualResidues(), new ZeroResidues(), new Parity(), new FewHeaps());

    @Property(tries = 500, seed = "1901")
    void whateverATheoremSaysIsTrue(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Rules rules = Samples.rules(random);
        Exhaustive search = new Exhaustive(rules);
        for (int i = 0; i < 8; i++) {
            Board board = random.nextInt(8) == 0 ? Samples.even(random.nextInt(1, 9), 1) : Samples.board(random);
            for (Theorem theorem : THEOREMS) {
                if (!board.isEmpty() && theorem.applies(rules, board)) {
                    assertTrueOf(theorem, rules, board, search);
                }
            }
        }
    }

    private static void assertTrueOf(Theorem theorem, Rules rules, Board board, Exhaustive search) {
        String where = theorem.getClass().getSimpleName() + " on " + board + ". " + rules;
        assertThat(theorem.isLost(rules, board)).as(where).isEqualTo(search.isLost(board));
        assertThat(theorem.remoteness(rules, board, () -> false))
                .as(where)
                .isIn(null, BigInteger.valueOf(search.remoteness(board)));
        if (!rules.misere()) {
            assertThat(theorem.grundy(rules, board)).as(where).isIn(null, BigInteger.valueOf(search.grundy(board)));
        }
        if (search.isLost(board)) {
            return;
        }
        List<Move> winning = search.winningMoves(board);
        assertThat(theorem.winningMove(rules, board)).as(where).isIn(winning);
        assertThat(theorem.countWinningMoves(rules, board, () -> false))
                .as(where)
                .isIn(null, BigInteger.valueOf(winning.size()));
        MoveSearch all = theorem.winningMoves(rules, board);
        if (all != null) {
            List<Move> offered = new ArrayList<>();
            assertThat(all.offer(() -> false, offered::add)).isTrue();
            assertThat(offered).as(where).containsExactlyInAnyOrderElementsOf(winning);
        }
    }

    @Property(tries = 200, seed = "1910")
    void withNoCapRemotenessAndTheCountNeedNoTable(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Rules rules = new Rules(Rules.NO_CAP, random.nextInt(1, 5), random.nextBoolean());
        Exhaustive search = new Exhaustive(rules);
        Solver solver = Solver.builder().memory(0).build();
        for (int i = 0; i < 6; i++) {
            Board board = i % 2 == 0
                    ? Samples.board(random)
                    : Board.of(random.longs(8, 0, 3).toArray());
            assertThat(solver.remoteness(rules, board, Budget.DEFAULT))
                    .as("%s %s", rules, board)
                    .contains(BigInteger.valueOf(search.remoteness(board)));
            assertThat(solver.countWinningMoves(rules, board, Budget.DEFAULT))
                    .as("%s %s", rules, board)
                    .contains(BigInteger.valueOf(search.winningMoves(board).size()));
        }
    }

    @Test
    void oneHeapHasItsRemotenessByFormulaUnderAnyCap() {
        Solver solver = Solver.builder().memory(0).build();
        for (int code = 0; code < 10; code++) {
            Rules rules = new Rules(code / 2 + 1, 1, code % 2 == 0);
            Exhaustive search = new Exhaustive(rules);
            for (int heap = 0; heap < 25; heap++) {
                assertThat(solver.remoteness(rules, Board.of(heap), Budget.DEFAULT))
                        .contains(BigInteger.valueOf(search.remoteness(Board.of(heap))));
            }
        }
    }

    @Test
    void twoHeapsOfAnySizeAreSettledInMiserePlay() {
        Rules rules = new Rules(3, 2, true);
        Solver solver = Solver.builder().memory(0).build();
        assertThat(solver.solve(rules, Board.of(100_000, 200_001)))
                .isEqualTo(new Verdict.Win(Optional.of(Move.of(0, 1)), Proof.FEW_HEAPS, false));
        assertThat(solver.solve(rules, Board.of(100_000, 200_000)).outcome()).isEqualTo(Outcome.LOSS);
    }

    @Test
    void numbersPastALongAreExact() {
        assertThat(new Moore().remoteness(Rules.PLAIN, Samples.even(1000, Board.MAX_HEAP), () -> false))
                .isEqualTo(BigInteger.TEN.pow(21));
        // Of 150 single pieces, any 50 go, so that 100 stay.
        assertThat(new Moore().countWinningMoves(Rules.PLAIN.withMaxHeaps(99), Samples.even(150, 1), () -> false))
                .isEqualTo(new BigInteger("20128660909731932294240234380929315748140"));
    }

    @Test
    void aCountThatIsStoppedIsUnknown() {
        Board board = Board.of(new SplittableRandom(1).longs(50, 1, 1000).toArray());
        assertThat(new Moore().countWinningMoves(Rules.PLAIN.withMaxHeaps(3), board, () -> true))
                .isNull();
    }
}
