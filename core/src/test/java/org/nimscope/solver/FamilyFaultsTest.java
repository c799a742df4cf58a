package org.nimscope.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimscope.heapgame.HeapGames;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Ruleset;
import org.nimscope.supply.Method;
import org.nimscope.supply.Supply;
import org.nimscope.table.TableStore;
import org.nimscope.table.Threads;
import org.nimscope.theorem.MoveSearch;

/** Outside Nim too, a fault gives "unknown" or is thrown, and never gives a wrong verdict or spoils a later one. */
class FamilyFaultsTest {
    private static final Ruleset KAYLES = HeapGames.named("kayles", false);

    private static Supply supply(long memory, LongPredicate grants, Threads threads) {
        return new Supply(memory, grants, threads, TableStore.NONE, List.of(Method.values()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            grundy       | false | 2500 1300
            0.16         | false | 2500 1300
            take:2,5-900 | false | 9000 2000
            kayles       | true  | 12 11 9
            staircase    | true  | 5 6 7 5
            """)
    void eachAllocationAndEachLookAtTheClockFailsInTurn(String id, boolean misere, String heaps) {
        Ruleset rules = HeapGames.named(id, misere);
        Board board = Board.of(
                Stream.of(heaps.split(" ", -1)).mapToLong(Long::parseLong).toArray());
        Outcome truth = new Solver().solve(rules, board).outcome();
        for (Verdict.Obstacle fault : List.of(Verdict.Obstacle.MEMORY, Verdict.Obstacle.CANCELLED)) {
            int stopped = 0;
            // Every one of the first events, and then ever fewer, until the work ends before its fault.
            for (int failing = 1; ; failing += 1 + failing / 2) {
                AtomicInteger countdown = new AtomicInteger(failing);
                Solver solver = new Solver(supply(
                        1 << 30,
                        bytes -> fault != Verdict.Obstacle.MEMORY || countdown.decrementAndGet() != 0,
                        Threads.CALLER));
                Verdict verdict = solver.solve(
                        rules,
                        board,
                        Budget.DEFAULT.cancelledWhen(
                                () -> fault == Verdict.Obstacle.CANCELLED && countdown.decrementAndGet() == 0));
                if (countdown.get() > 0) {
                    assertThat(verdict.outcome()).isEqualTo(truth);
                    break;
                }
                assertThat(verdict.outcome()).isIn(truth, Outcome.UNKNOWN);
                if (verdict instanceof Verdict.Unknown unknown) {
                    assertThat(unknown.obstacle()).isEqualTo(fault);
                    stopped++;
                }
                assertThat(solver.solve(rules, board).outcome()).isEqualTo(truth);
            }
            assertThat(stopped).as("%s", fault).isPositive();
        }
    }

    @Test
    void whatOtherGamesKeepGivesWayToATable() {
        Supply supply = supply(1 << 20, bytes -> true, Threads.CALLER);
        Solver solver = new Solver(supply);
        solver.solve(KAYLES, Board.of(500));
        assertThat(solver.lookUp(KAYLES, Board.of(500))).isEqualTo(Outcome.WIN);
        assertThat(supply.account().take(1 << 20)).isTrue();
        assertThat(solver.lookUp(KAYLES, Board.of(500))).isEqualTo(Outcome.UNKNOWN);
    }

    @Test
    void aSecondQuestionDoesNotWaitForValuesThatAreLentOut() {
        Solver solver = new Solver();
        Ruleset grundy = HeapGames.named("grundy", false);
        List<Outcome> meanwhile = new ArrayList<>();
        solver.solve(
                grundy,
                Board.of(1_100),
                Budget.DEFAULT.reportingTo((heaps, last) ->
                        meanwhile.add(solver.solve(grundy, Board.of(7)).outcome())));
        assertThat(meanwhile).isNotEmpty().containsOnly(Outcome.LOSS);
    }

    /** Evidence that holds the given boards as lost, and offers the given move. */
    private record Claimed(Set<Board> lost, List<Move> offered) implements Evidence {
        @Override
        public Proof proof() {
            return Proof.SEARCH;
        }

        @Override
        public boolean isLost(Board board) {
            return lost.contains(board);
        }

        @Override
        public MoveSearch winningMoves(Board board) {
            return (stop, wantsMore) -> offered.stream().allMatch(wantsMore);
        }
    }

    @Test
    void theGateStopsEvidenceThatIsAtFault() {
        Gate gate = new Gate(KAYLES, Board.of(3));
        Map.of(
                        "no winning move was found", new Claimed(Set.of(), List.of()),
                        "not legal", new Claimed(Set.of(Board.of(0)), List.of(Move.of(3))),
                        "a board that is not held as lost", new Claimed(Set.of(), List.of(Move.of(1))),
                        "so is a board that it can move to", new Claimed(Set.of(Board.of(3), Board.of(2)), List.of()))
                .forEach((check, evidence) -> assertThatThrownBy(() -> gate.byEvidence(evidence))
                        .isInstanceOf(IllegalStateException.class)
                        .hasMessageContaining(check));
    }
}
