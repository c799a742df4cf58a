package org.nimscope.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.nimscope.rules.Board;
import org.nimscope.rules.Exhaustive;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Samples;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Solver;
import org.nimscope.solver.Values;

/** What values cost: as a whole command beside the simplest one, and as whole tables. */
final class ValuesBenchmark {
    private static final int COMMAND_RUNS = 15;
    private static final int TABLE_RUNS = 3;

    private ValuesBenchmark() {}

    static void run() {
        command();
        System.out.println("\nGrundy value and remoteness of every board under eight heaps of 20, in seconds");
        System.out.println("  n  m      boards  one thread  two threads   ratio");
        table(new Rules(3, 2, false));
        table(new Rules(9, 4, false));
    }

    private static void command() {
        String simple = "solve 5 6 7";
        String valued = "solve --values --max-take 3 --max-heaps 2 3 4 5 6 7 8 9 10";
        int grundy = new Exhaustive(new Rules(3, 2, false)).grundy(Board.of(3, 4, 5, 6, 7, 8, 9, 10));
        // The first run may build the jar.
        launch(simple, "is won");
        double[] simpleMillis = new double[COMMAND_RUNS];
        double[] valuedMillis = new double[COMMAND_RUNS];
        for (int i = 0; i < COMMAND_RUNS; i++) {
            simpleMillis[i] = launch(simple, "is won");
            valuedMillis[i] = launch(valued, "Grundy value: " + grundy + ".");
        }
        System.out.printf("%nWhole commands in milliseconds, the median of %d runs taken in turn%n", COMMAND_RUNS);
        System.out.printf("%6.0f  %s%n%6.0f  %s%n", median(simpleMillis), simple, median(valuedMillis), valued);
        System.out.printf("%6.2f  ratio%n", median(valuedMillis) / median(simpleMillis));
    }

    private static double launch(String arguments, String expected) {
        List<String> command = List.of(("./nimscope " + arguments).split(" ", -1));
        long started = System.nanoTime();
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (!printed.contains(expected)) {
                throw new AssertionError(arguments + " printed " + printed);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return (System.nanoTime() - started) / 1e6;
    }

    private static void table(Rules rules) {
        Board limits = Samples.even(8, 20);
        long lost = new Solver()
                .countLost(rules, limits, Budget.DEFAULT)
                .orElseThrow()
                .lost();
        double[] one = new double[TABLE_RUNS];
        double[] two = new double[TABLE_RUNS];
        for (int i = 0; i < TABLE_RUNS; i++) {
            one[i] = seconds(rules, limits, 1, lost);
            two[i] = seconds(rules, limits, 2, lost);
        }
        System.out.printf(
                "%3d %2d %,11d %11.2f %12.2f %7.2f%n",
                rules.maxTake(),
                rules.maxHeaps(),
                Solver.boardsUnder(limits).orElseThrow(),
                median(one),
                median(two),
                median(one) / median(two));
    }

    private static double seconds(Rules rules, Board limits, int threads, long lost) {
        long started = System.nanoTime();
        Stream<Values> boards = Solver.builder()
                .threads(threads)
                .build()
                .valuesUpTo(rules, limits, Budget.DEFAULT)
                .orElseThrow();
        double seconds = (System.nanoTime() - started) / 1e9;
        if (boards.filter(ValuesBenchmark::isLost).count() != lost) {
            throw new AssertionError("the values and the verdicts differ on how many boards are lost");
        }
        return seconds;
    }

    private static boolean isLost(Values values) {
        boolean byGrundy = values.grundy().orElseThrow().equals(BigInteger.ZERO);
        if (byGrundy == values.remoteness().orElseThrow().testBit(0)) {
            throw new AssertionError("the two values differ on who wins " + values.board());
        }
        return byGrundy;
    }

    private static double median(double[] numbers) {
        return Arrays.stream(numbers).sorted().toArray()[numbers.length / 2];
    }
}
