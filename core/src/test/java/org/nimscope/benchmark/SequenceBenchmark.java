package org.nimscope.benchmark;

import java.time.Duration;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nimscope.heapgame.HeapGames;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Period;
import org.nimscope.solver.Sequence;
import org.nimscope.solver.Solver;

/** Long sequences of values, beside the rare-values method written plainly; and a period that starts very late. */
final class SequenceBenchmark {
    private static final int CORES = Runtime.getRuntime().availableProcessors();
    private static final Budget AMPLE = Budget.of(Duration.ofHours(1));

    private SequenceBenchmark() {}

    static void run() {
        System.out.println("\nSeconds for the values of single heaps");
        System.out.println("game           up to    plain   1 thread   all threads   plain / all");
        race("officers", 1, false, 1_000_000);
        race("grundy", 0, true, 1_000_000);
        double seconds = median(() -> Benchmark.check(
                solver(CORES)
                        .sequence(HeapGames.heapRule(".354"), AMPLE)
                        .period()
                        .equals(Optional.of(new Period(10_061_916, 1_180))),
                "the period of .354 is wrong"));
        System.out.printf("The period of .354, from heap 10,061,916: %.1f s%n", seconds);
    }

    private static void race(String game, int take, boolean unequal, int upTo) {
        int[][] plain = new int[1][];
        double slow = median(() -> plain[0] = plainly(take, unequal, upTo));
        IntToDoubleFunction tuned = threads -> median(() -> {
            Sequence values = solver(threads).sequence(HeapGames.heapRule(game), upTo, AMPLE);
            Benchmark.check(
                    IntStream.rangeClosed(0, upTo).allMatch(heap -> values.valueOf(heap) == plain[0][heap]),
                    "the values of " + game + " differ");
        });
        double one = tuned.applyAsDouble(1);
        double all = tuned.applyAsDouble(CORES);
        System.out.printf("%-9s %,10d %8.2f %10.2f %13.2f %13.1f%n", game, upTo, slow, one, all, slow / all);
    }

    /** A game with one kind of move: take so many, and split the rest; or, if it takes any, leave the rest whole. */
    private static int[] plainly(int take, boolean unequal, int upTo) {
        // The masks under which these two games have the fewest rare heaps.
        int mask = unequal ? 0b11111110 : 0b111101110;
        int[] values = new int[upTo + 1];
        int[] markedBy = new int[1 << 10];
        int[] rare = new int[upTo];
        int rares = 0;
        for (int heap = 1; heap <= upTo; heap++) {
            int rest = heap - take;
            int largestPart = (unequal ? rest - 1 : rest) / 2;
            if (take > 0 && rest > 0) {
                markedBy[values[rest]] = heap;
            }
            for (int i = 0; i < rares && rare[i] < rest; i++) {
                if (!unequal || 2 * rare[i] != rest) {
                    markedBy[values[rare[i]] ^ values[rest - rare[i]]] = heap;
                }
            }
            int value = 0;
            for (int part = 1;
                    markedBy[value] == heap || (Integer.bitCount(value & mask) % 2 == 0 && part <= largestPart); ) {
                for (; markedBy[value] != heap && part <= largestPart; part++) {
                    markedBy[values[part] ^ values[rest - part]] = heap;
                }
                value += markedBy[value] == heap ? 1 : 0;
            }
            values[heap] = value;
            if (Integer.bitCount(value & mask) % 2 == 0) {
                rare[rares++] = heap;
            }
        }
        return values;
    }

    private static Solver solver(int threads) {
        return Solver.builder().threads(threads).build();
    }

    private static double median(Runnable work) {
        return Stream.generate(() -> {
                    long started = System.nanoTime();
                    work.run();
                    return (System.nanoTime() - started) / 1e9;
                })
                .limit(3)
                .sorted()
                .toList()
                .get(1);
    }
}
