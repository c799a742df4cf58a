package examples;

import java.time.Duration;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Solver;
import org.nimscope.solver.Verdict;

/** Solves boards, and tells a proof from a guess. */
public final class SolveBoard {
    private SolveBoard() {}

    public static void main(String[] args) {
        Solver solver = new Solver();
        Verdict verdict = solver.solve(Rules.PLAIN, Board.of(5, 6, 7));
        System.out.println(verdict.outcome() + ": take " + verdict.move().orElseThrow());

        Rules threeFromTwo = Rules.PLAIN.withMaxTake(3).withMaxHeaps(2);
        Budget oneSecond = Budget.of(Duration.ofSeconds(1));
        for (Board board : new Board[] {Board.of(1, 1, 1, 1, 4), Board.of(901, 902, 903, 905, 906, 907, 909, 910)}) {
            Verdict answer = solver.solve(threeFromTwo, board, oneSecond);
            if (answer instanceof Verdict.Proved proved) {
                System.out.println(board + ": " + proved.outcome() + ", proved by "
                        + proved.proof().phrase());
            } else if (answer instanceof Verdict.Unknown unknown) {
                System.out.println(board + ": unknown; a guess is to take " + unknown.guess());
            }
        }
    }
}
