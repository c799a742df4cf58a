package org.nimscope.benchmark;

import java.time.Duration;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Proof;
import org.nimscope.solver.Solver;
import org.nimscope.solver.Verdict;

/** How many random starts of the 1955 game are proved in one second and in ten, by max heaps. */
final class Starts {
    private static final int EACH = 25;
    private static final int WITH_TWO_HEAPS = 100;
    private static final int HEAPS = 8;

    private Starts() {}

    static void run() {
        printHeading(EACH);
        SplittableRandom random = new SplittableRandom(1955);
        int[] total = new int[3];
        for (int maxHeaps = 1; maxHeaps <= HEAPS; maxHeaps++) {
            int[] proved = countProved(random, maxHeaps, EACH);
            Arrays.setAll(total, column -> total[column] + proved[column]);
        }
        print("all", total, EACH * HEAPS);
    }

    /** Two heaps a move is the hardest case, and so gets a larger sample of its own. */
    static void runTwoHeaps() {
        printHeading(WITH_TWO_HEAPS);
        countProved(new SplittableRandom(2), 2, WITH_TWO_HEAPS);
    }

    private static void printHeading(int starts) {
        System.out.printf("%nRandom starts of the 1955 game, %d for each m, a new solver for each try%n", starts);
        System.out.println("  m  by theorems  in 1 s  in 10 s");
    }

    private static int[] countProved(SplittableRandom random, int maxHeaps, int starts) {
        int[] proved = new int[3];
        for (int i = 0; i < starts; i++) {
            Rules rules = new Rules(random.nextInt(1, 100), maxHeaps, false);
            Board board = Board.of(random.longs(HEAPS, 0, 100).toArray());
            for (int column = firstColumnThatProves(rules, board); column < proved.length; column++) {
                proved[column]++;
            }
        }
        print(String.valueOf(maxHeaps), proved, starts);
        return proved;
    }

    private static int firstColumnThatProves(Rules rules, Board board) {
        if (solve(rules, board, 1) instanceof Verdict.Proved proved) {
            return proved.proof() == Proof.TABLE || proved.proof() == Proof.PERIOD ? 1 : 0;
        }
        return solve(rules, board, 10) instanceof Verdict.Proved ? 2 : 3;
    }

    private static Verdict solve(Rules rules, Board board, int seconds) {
        Solver solver = Solver.builder().memory(Long.MAX_VALUE).build();
        Verdict verdict = solver.solve(rules, board, Budget.of(Duration.ofSeconds(seconds)));
        Board left = rules.apply(board, verdict.move().orElseThrow());
        if (verdict.outcome() == Outcome.WIN && solver.solve(rules, left).outcome() != Outcome.LOSS) {
            throw new AssertionError("a winning move leaves no proved loss: " + board + ". " + rules);
        }
        return verdict;
    }

    private static void print(String name, int[] proved, int of) {
        System.out.printf(
                "%3s %11.0f%% %6.0f%% %7.0f%%%n",
                name, 100.0 * proved[0] / of, 100.0 * proved[1] / of, 100.0 * proved[2] / of);
    }
}
