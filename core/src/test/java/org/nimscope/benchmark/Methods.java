package org.nimscope.benchmark;

import java.util.Arrays;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Samples;
import org.nimscope.table.Filler;
import org.nimscope.table.GrowingVerdicts;

/** The methods side by side, on one table that suits each. */
final class Methods {
    private static final int RUNS = 3;
    private static final long LONGEST_NANOS = 8_000_000_000L;

    private Methods() {}

    static void run() {
        System.out.println("\nSeconds for a whole table on all threads, as the median of three");
        System.out.println("heaps                      n  m   packed     rows    dense    sieve   lost");
        compare(3, 2, "4 12 20 28 34 40 46 70");
        compare(18, 2, "4 12 20 28 34 40 46 70");
        compare(30, 5, "4 12 20 28 34 40 46 70");
    }

    private static void compare(int maxTake, int maxHeaps, String heaps) {
        Rules rules = new Rules(maxTake, maxHeaps, false);
        Board limits = Samples.parse(heaps);
        System.out.printf("%-24s %3d %2d", heaps, maxTake, maxHeaps);
        long lost = -1;
        for (Filler filler : Filler.values()) {
            double[] seconds = new double[RUNS];
            boolean finished = true;
            for (int run = 0; run < RUNS && finished; run++) {
                long started = System.nanoTime();
                GrowingVerdicts table =
                        filler.begin(rules, limits, Runtime.getRuntime().availableProcessors(), false);
                table.grow(table.stages() - 1, Filler.until(decided -> System.nanoTime() - started > LONGEST_NANOS));
                seconds[run] = (System.nanoTime() - started) / 1e9;
                finished = table.isFinished();
                if (finished && lost >= 0 && table.lost() != lost) {
                    throw new AssertionError("the methods differ on " + heaps);
                }
                lost = finished ? table.lost() : lost;
            }
            Arrays.sort(seconds);
            System.out.printf(
                    "%9s", finished ? "%.2f".formatted(seconds[RUNS / 2]) : "over " + LONGEST_NANOS / 1_000_000_000);
        }
        System.out.printf("   %,d%n", lost);
    }
}
