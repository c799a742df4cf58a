package org.nimscope.table.sweep.rows;

import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.table.LostScan;
import org.nimscope.table.Memory;
import org.nimscope.table.Pipeline;
import org.nimscope.table.Resources;
import org.nimscope.table.Resources.Keep;
import org.nimscope.table.Shape;
import org.nimscope.table.sweep.LostRanks;
import org.nimscope.table.sweep.SweptTable;

/**
 * The sweep with a word for each <em>row</em>: up to 64 boards that differ only in their two largest heaps, the
 * <em>top pair</em>. The other heaps are the <em>inner</em> ones. Since every step moves whole words, no bit is ever
 * shifted into place. A stage is the boards of one word's {@link TopPairs}, so its rows all have the same bits:
 *
 * <pre>
 * inner heaps 2 9 17 25 31 36:    bit        0   1  ...  20  21  22  ...  40  41  ...
 *                                 second    60  60  ...  60  61  61  ...  61  62  ...
 *                                 largest   60  61  ...  80  61  62  ...  80  62  ...
 * </pre>
 *
 * <p>A {@link StageSweep} has {@link TopPlanes} mark the moves of the top pair, and {@link InnerSweep} do the others.
 */
public final class RowSweep extends SweptTable {
    /** Two heaps outside, and inside at least one level of windows above the smallest heaps. */
    private static final int FEWEST_HEAPS = 4;

    /** The inner levels recurse on the caller's stack, and rows are short on boards of more heaps anyway. */
    private static final int MOST_HEAPS = 12;

    /** A row's rank in its chunk is an int. */
    private static final int MOST_ROWS = 1 << 30;

    final Layout layout;
    final FiledRows[] filed;
    private final Drawer.Store store;
    private final List<TopPairs> stages;
    private final long[] boardsBefore;
    private final short[] stageOfPair;
    private final Shape topThree;

    /** The rarity is about the boards for each lost one, and only affects speed. See {@link TopPairs#cut} for the last. */
    public RowSweep(Rules rules, Shape shape, Resources resources, double rarity, long saved) {
        super(rules, shape, resources, partStarts(shape));
        layout = new Layout(rules, shape, rarity);
        topThree = topThree(shape);
        stages = TopPairs.cut(shape, layout.isDense, saved);
        store = new Drawer.Store(resources.memory());
        filed = new FiledRows[stages.size()];
        Arrays.fill(filed, new FiledRows(layout, store, (row, pair) -> {}));
        boardsBefore = new long[stages.size() + 1];
        stageOfPair = new short[TopPairs.numbers(shape)];
        for (int stage = 0; stage < stages.size(); stage++) {
            boardsBefore[stage + 1] = boardsBefore[stage] + pairsOf(stage).boards();
            for (int bit = 0; bit < pairsOf(stage).count(); bit++) {
                stageOfPair[pairsOf(stage).pairAt(bit)] = (short) stage;
            }
        }
    }

    public static boolean takes(Shape shape) {
        return shape.levels() >= FEWEST_HEAPS
                && shape.levels() <= MOST_HEAPS
                && shape.topLimit() <= TopPairs.LARGEST_HEAP
                && shape.blockSize(shape.levels() - 3) <= MOST_ROWS;
    }

    /** Returns the shape that numbers the table's parts. A part is one bit of one chunk: it shares the three largest heaps. */
    public static Shape topThree(Shape shape) {
        return shape.between(shape.levels() - 3, shape.levels());
    }

    private static long[] partStarts(Shape shape) {
        Shape topThree = topThree(shape);
        long[] starts = new long[(int) topThree.boards() + 1];
        long[] heaps = new long[3];
        for (int part = 1; part < starts.length; part++) {
            topThree.unrank(3, part - 1L, heaps);
            starts[part] = starts[part - 1] + shape.starts(shape.levels() - 3)[(int) heaps[0] + 1];
        }
        return starts;
    }

    /** With up to 40 boards for each lost one, reading the table's bits is quicker than filing each lost board. */
    public static boolean isDense(double rarity) {
        return rarity <= 40;
    }

    /** Returns the memory that each thread needs, besides what grows with the lost boards. */
    public static double workerBytes(Rules rules, Shape shape, double rarity) {
        return StageSweep.bytes(shape) + new Layout(rules, shape, rarity).bytes();
    }

    @Override
    public int stages() {
        return stages.size();
    }

    @Override
    public int stageOf(long[] live) {
        return stageOf((int) Shape.heapFromTop(live, 1), (int) Shape.heapFromTop(live, 0));
    }

    @Override
    public long boardsBefore(int stage) {
        return boardsBefore[stage];
    }

    @Override
    public boolean movesToNewest(Board board, BooleanSupplier stop, Predicate<Move> wantsMore) {
        return new LostScan(this, board, stop, wantsMore)
                .atLeast(1, pairsOf(finishedStages() - 1).second(0))
                .run();
    }

    @Override
    public List<Run> newestRuns() {
        TopPairs pairs = pairsOf(finishedStages() - 1);
        long[] starts = shape().starts(shape().levels() - 1);
        return IntStream.range(0, pairs.count())
                .mapToObj(bit -> {
                    long slice = shape().sliceStart(pairs.largest(bit));
                    return new Run(slice + starts[pairs.second(bit)], slice + starts[pairs.second(bit) + 1]);
                })
                .toList();
    }

    private int stageOf(int second, int largest) {
        return stageOfPair[TopPairs.pair(second, largest)];
    }

    @Override
    protected void restoreBoards(int finished, Consumer<WordSink> saved) {
        super.restoreBoards(finished, saved);
        for (int stage = firstStageInReach(finished); stage < finished && !layout.isDense; stage++) {
            beginFiling(stage, (row, pair) -> {});
            for (int bit = 0; bit < pairsOf(stage).count(); bit++) {
                fileAgain(stage, bit);
            }
        }
    }

    /** Files the lost boards of one top pair as its stage did. */
    private void fileAgain(int stage, int bit) {
        int inner = layout.inner;
        long[] smaller = new long[inner - 1];
        int[] heaps = new int[inner + 3];
        heaps[inner + 1] = pairsOf(stage).second(bit);
        heaps[inner + 2] = pairsOf(stage).largest(bit);
        for (int chunk = 0; chunk <= Math.min(heaps[inner + 1], shape().limit(inner)); chunk++) {
            heaps[inner] = chunk;
            LostRanks lost = lostIn(heaps[inner + 2], heaps[inner + 1], chunk);
            int rows = layout.rowsOf(chunk);
            for (long row = lost.next(0, rows); row < rows; row = lost.next(row + 1, rows)) {
                shape().unrank(inner - 1, row, smaller);
                for (int level = 1; level < inner; level++) {
                    heaps[level] = (int) smaller[level - 1];
                }
                filed[stage].add(heaps, (int) row);
            }
        }
    }

    @Override
    protected Pipeline.Worker newWorker(Pipeline.Lane lane, Memory memory) {
        memory.require(StageSweep.bytes(shape()) + (long) layout.bytes());
        return new StageSweep(this, lane, memory);
    }

    TopPairs pairsOf(int stage) {
        return stages.get(stage);
    }

    /** Returns the lost rows of one top pair in one chunk. */
    LostRanks lostIn(int largest, int second, int chunk) {
        return part((int) (topThree.starts(3)[largest] + topThree.starts(2)[second] + chunk));
    }

    /** Gives a stage empty drawers. */
    void beginFiling(int stage, FiledRows.Listener listener) {
        filed[stage].clear();
        filed[stage] = new FiledRows(layout, store, listener);
    }

    /** Returns the least that a stage can lower its second largest heap to. After the last stage, nothing is in reach. */
    int leastInReach(int stage) {
        return stage == stages()
                ? TopPairs.LARGEST_HEAP + 1
                : Math.max(0, pairsOf(stage).second(0) - maxTake());
    }

    /** Returns the first stage that a board of this one can move to. */
    int firstStageInReach(int stage) {
        return stage == stages() ? stage : stageOf(leastInReach(stage), leastInReach(stage));
    }

    /** Lets go of what a stage was the last to read in a chunk, unless the table may have to do that stage again. */
    void dropRead(int stage, int chunk) {
        if (layout.isDense || stage + 1 == stages()) {
            filed[stage].clear(chunk);
        }
        if (layout.isDense && resources().keep() == Keep.NONE && chunk + 1 >= maxTake()) {
            // From the next chunk on, no heap can sink as low as this.
            int sunken = chunk + 1 - maxTake();
            drop(sunken, sunken, Math.min(chunk + 1, leastInReach(stage + 1)), stage + 1);
        }
        if (resources().keep().dropsEarly()) {
            // The newest finished stage may still be looked at.
            int stages = resources().keep() == Keep.NEWEST ? finishedStages() - 1 : stage;
            // A part that a heap can sink into is read again in the next few chunks.
            drop(chunk, Math.max(leastInReach(stage), chunk + maxTake()), leastInReach(stage + 1), stages);
        }
    }

    /** Lets go of all that is not to be kept, once a stage is finished. */
    void dropNeedless(int stage) {
        Keep keep = resources().keep();
        for (int chunk = 0; chunk <= shape().limit(layout.inner) && keep != Keep.ALL; chunk++) {
            drop(chunk, chunk, leastInReach(keep.dropsEarly() ? stage + 1 : stage), stage);
        }
        Arrays.stream(filed, firstStageInReach(stage), firstStageInReach(stage + 1))
                .forEach(FiledRows::clear);
        if (stage + 1 == stages()) {
            store.close();
        }
    }

    /** Drops the parts of a chunk in the first so many stages whose second largest heap is in {@code [from, to)}. */
    private void drop(int chunk, int from, int to, int stages) {
        for (int second = from; second < to && second <= shape().limit(shape().levels() - 1); second++) {
            for (int top = second; top <= shape().topLimit() && stageOf(second, top) < stages; top++) {
                lostIn(top, second, chunk).drop();
            }
        }
    }
}
