package org.nimscope.table.sweep.rows;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nimscope.table.Memory;
import org.nimscope.table.Shape;

/**
 * The lost boards that a top pair can be lowered onto. Take any two heaps out of a lost board, a low and a high one,
 * and the rest name a row. That row's boards can move to the lost one if their top pair is within reach of those two.
 * So each lost board is filed under its own row, and under a few others, for top heaps that sink among the inner ones.
 *
 * <pre>
 * entry:  | the row's rank in its chunk | the low heap: 7 bits | the high heap: 7 bits |
 * </pre>
 *
 * <p>Each stage has drawers of its own for each chunk. Only that stage adds to them, and it has stopped by the time it
 * has passed that chunk, so they need no lock.
 */
final class FiledRows {
    /** A chunk's planes are arrays, and must stay short enough to be cleared between two polls. */
    static final int MOST_ROWS = 1 << 25;

    private static final int PAIR_BITS = 2 * TopPairs.HEAP_BITS;

    /** By level, up to the inner heaps' last: the shape's limits and starts. */
    private final int[] limits;

    private final int[][] starts;
    private final int maxTake;
    private final int inner;
    private final List<TopPairs> stages;
    private final Drawer.Store store;

    /** By stage and chunk: one drawer for each number of sunken heaps, then own rows by their second largest heap. */
    private final Drawer[][][] drawers;

    private final int[] firstSeconds;

    FiledRows(Shape shape, int maxTake, List<TopPairs> stages, Memory memory) {
        this.maxTake = maxTake;
        this.stages = stages;
        store = new Drawer.Store(memory);
        inner = shape.levels() - 2;
        limits = IntStream.rangeClosed(0, inner).map(shape::limit).toArray();
        starts = new int[inner][];
        Arrays.setAll(
                starts,
                level -> Arrays.stream(shape.starts(level))
                        .mapToInt(start -> (int) start)
                        .toArray());
        drawers = new Drawer[stages.size()][shape.limit(inner) + 1][0];
        firstSeconds = stages.stream().mapToInt(pairs -> pairs.second(0)).toArray();
    }

    static int rowOf(long entry) {
        return (int) (entry >>> PAIR_BITS);
    }

    static int pairOf(long entry) {
        return (int) entry & ((1 << PAIR_BITS) - 1);
    }

    /** Gives a stage empty drawers. */
    void begin(int stage) {
        drop(stage);
        int count = 3 + stages.get(stage).lastSecond() - firstSeconds[stage];
        Arrays.setAll(
                drawers[stage],
                chunk -> Stream.generate(() -> new Drawer(store)).limit(count).toArray(Drawer[]::new));
    }

    void drop(int stage) {
        Arrays.stream(drawers[stage]).flatMap(Arrays::stream).forEach(Drawer::clear);
        Arrays.fill(drawers[stage], new Drawer[0]);
    }

    /** Gives all the memory back, once the last stage is finished. */
    void close() {
        IntStream.range(0, drawers.length).forEach(this::drop);
        store.close();
    }

    /** Returns the entries for one top heap that sinks, or for two. A chunk that was begun twice may repeat some. */
    Drawer sunken(int stage, int chunk, int heaps) {
        return drawers[stage][chunk][heaps - 1];
    }

    /** Returns the entries that lack just their top pair, in order of their rows. */
    Drawer own(int stage, int chunk, int second) {
        return drawers[stage][chunk][2 + second - firstSeconds[stage]];
    }

    /** Files a lost board, given as its heaps by level and its own row. */
    void add(int stage, int[] heaps, int row) {
        int second = heaps[inner + 1];
        int largest = heaps[inner + 2];
        own(stage, heaps[inner], second).add((long) row << PAIR_BITS | TopPairs.pair(second, largest));
        // A top heap can be left behind in a row only if an inner heap may be that large.
        if (second > limits[inner]) {
            return;
        }
        addSunken(sunken(stage, second, 1), heaps, inner, largest, row, second);
        if (largest > limits[inner]) {
            return;
        }
        // Now the largest stays behind. As the high heap goes down the levels, each that it passes drops two.
        for (int high = inner + 1; heaps[high - 1] + maxTake > largest; high--) {
            if (heaps[high] != heaps[high + 1]) {
                addSunken(sunken(stage, largest, 2), heaps, high - 1, heaps[high], row, largest);
            }
            if (high == 2 || heaps[high] > limits[high - 2]) {
                return;
            }
            row += starts[high - 2][heaps[high]] - starts[high - 2][heaps[high - 2]];
        }
    }

    /**
     * Files a board without a high heap and without each lower one in turn, given the row that lacks the first of those.
     * Equal heaps count once. A top heap no larger than its row's largest needs no entry: lowering that is the same move.
     */
    private void addSunken(Drawer drawer, int[] heaps, int firstLow, int highHeap, int row, int chunk) {
        for (int low = firstLow; heaps[low] + maxTake > chunk; low--) {
            if (heaps[low] < chunk && (low == firstLow || heaps[low] < heaps[low + 1])) {
                drawer.add((long) row << PAIR_BITS | TopPairs.pair(heaps[low], highHeap));
            }
            if (low == 1 || heaps[low] > limits[low - 1]) {
                return;
            }
            row += starts[low - 1][heaps[low]] - starts[low - 1][heaps[low - 1]];
        }
    }

    /** Returns the rank of a board's own row within its chunk. */
    int ownRow(int[] heaps) {
        return IntStream.range(1, inner)
                .map(level -> starts[level][heaps[level]])
                .sum();
    }
}
