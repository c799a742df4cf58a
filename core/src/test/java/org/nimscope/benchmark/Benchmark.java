package org.nimscope.benchmark;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.nimscope.rules.Board;
import org.nimscope.rules.Exhaustive;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Samples;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Solver;
import org.nimscope.table.PlainSweep;
import org.nimscope.table.Shape;

/** What {@code ./benchmark} runs: all parts, or those named. Every part checks its own answers. */
public final class Benchmark {
    private static final int CORES = Runtime.getRuntime().availableProcessors();
    private static final int RUNS = 3;
    private static final Rules THREE_FROM_TWO = new Rules(3, 2, false);

    private Benchmark() {}

    public static void main(String[] args) {
        System.out.printf("Java %s, %d cores%n", Runtime.version(), CORES);
        for (String part : args.length == 0
                ? List.of("speed", "methods", "scaling", "starts", "two-heaps", "values", "sequence")
                : List.of(args)) {
            switch (part) {
                case "speed" -> speed();
                case "scaling" -> scaling();
                case "starts" -> Starts.run();
                case "two-heaps" -> Starts.runTwoHeaps();
                case "methods" -> Methods.run();
                case "values" -> ValuesBenchmark.run();
                case "sequence" -> SequenceBenchmark.run();
                default -> {
                    System.err.println(
                            "benchmark: the parts are speed, methods, scaling, starts, two-heaps, values and sequence, not "
                                    + part);
                    System.exit(2);
                }
            }
        }
    }

    /** Each baseline gets as large a table as it can finish in seconds, and the tuned sweep is checked on both. */
    private static void speed() {
        System.out.println("\nMillions of boards a second, eight heaps (of the size in brackets)");
        System.out.println(
                "  n  m   memoised search    plain sweep   tuned, 1 thread   tuned, all threads   all / plain");
        speed(THREE_FROM_TWO, 10, 40);
        speed(new Rules(9, 3, false), 10, 36);
        speed(new Rules(20, 4, false), 6, 32);
    }

    private static void speed(Rules rules, int searchedSize, int sweptSize) {
        int plainSize = 22;
        Run searched = Run.of(shape(searchedSize), () -> searchEveryBoard(rules, searchedSize));
        Run plain = Run.of(shape(plainSize), () -> new PlainSweep(rules, Samples.even(8, plainSize)).lost());
        check(searched.lost() == sweep(rules, searchedSize, CORES).lost(), "the sweep and the search differ");
        check(plain.lost() == sweep(rules, plainSize, CORES).lost(), "the two sweeps differ");
        Run one = median(rules, sweptSize, 1);
        Run all = median(rules, sweptSize, CORES);
        check(one.lost() == all.lost(), "threads change the count");
        System.out.printf(
                "%3d %2d %12.4f (%2d) %9.1f (%d) %12.0f (%d) %15.0f (%d) %13.0f%n",
                rules.maxTake(),
                rules.maxHeaps(),
                searched.rate(),
                searchedSize,
                plain.rate(),
                plainSize,
                one.rate(),
                sweptSize,
                all.rate(),
                sweptSize,
                all.rate() / plain.rate());
    }

    private static long searchEveryBoard(Rules rules, int size) {
        return countLost(new Exhaustive(rules), new long[8], 7, size);
    }

    private static long countLost(Exhaustive search, long[] board, int heap, long ceiling) {
        if (heap < 0) {
            return search.isLost(Board.of(board)) ? 1 : 0;
        }
        long lost = 0;
        for (board[heap] = 0; board[heap] <= ceiling; board[heap]++) {
            lost += countLost(search, board, heap - 1, board[heap]);
        }
        return lost;
    }

    private static void scaling() {
        System.out.println("\nTen times the boards: eight heaps, n = 3, m = 2, all threads");
        System.out.println(" size          boards   seconds   peak MB");
        check(sweep(THREE_FROM_TWO, 20, CORES).lost() == 159_151, "the count for heaps of 20 is wrong");
        Run small = median(THREE_FROM_TWO, 44, CORES);
        Run large = median(THREE_FROM_TWO, 60, CORES);
        check(large.lost() == 792_096_235, "the count for heaps of 60 is wrong");
        System.out.printf("%5d %,15d %9.2f %9.0f%n", 44, small.boards(), small.seconds(), small.megabytes());
        System.out.printf("%5d %,15d %9.2f %9.0f%n", 60, large.boards(), large.seconds(), large.megabytes());
        System.out.printf(
                "ratio %15.1f %9.1f %9.1f%n",
                (double) large.boards() / small.boards(),
                large.seconds() / small.seconds(),
                large.megabytes() / small.megabytes());
    }

    private static Run median(Rules rules, int size, int threads) {
        return Stream.generate(() -> sweep(rules, size, threads))
                .limit(RUNS)
                .sorted(Comparator.comparingDouble(Run::seconds))
                .toList()
                .get(RUNS / 2);
    }

    private static Run sweep(Rules rules, int size, int threads) {
        Solver solver = Solver.builder().threads(threads).memory(Long.MAX_VALUE).build();
        return Run.of(
                shape(size),
                () -> solver.countLost(rules, Samples.even(8, size), Budget.of(Duration.ofDays(1)))
                        .orElseThrow()
                        .lost());
    }

    private static Shape shape(int size) {
        return Shape.under(Samples.even(8, size).heaps(), Long.MAX_VALUE).orElseThrow();
    }

    static void check(boolean holds, String otherwise) {
        if (!holds) {
            throw new AssertionError(otherwise);
        }
    }

    /** One timed count of lost boards, with the peak of the JVM's heap meanwhile. */
    private record Run(long boards, long lost, double seconds, double megabytes) {
        static Run of(Shape shape, LongSupplier count) {
            List<MemoryPoolMXBean> pools = ManagementFactory.getMemoryPoolMXBeans().stream()
                    .filter(pool -> pool.getType() == MemoryType.HEAP)
                    .toList();
            System.gc();
            pools.forEach(MemoryPoolMXBean::resetPeakUsage);
            long started = System.nanoTime();
            long lost = count.getAsLong();
            double seconds = (System.nanoTime() - started) / 1e9;
            long peak = pools.stream()
                    .mapToLong(pool -> pool.getPeakUsage().getUsed())
                    .sum();
            return new Run(shape.boards(), lost, seconds, peak / 1e6);
        }

        double rate() {
            return boards / seconds / 1e6;
        }
    }
}
