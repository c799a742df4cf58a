package org.nimscope.table.sweep.rows;

import java.util.Arrays;
import java.util.List;
import java.util.PrimitiveIterator;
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
import org.nimscope.table.Shape;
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
 * <p>{@link StageSweep} brings in the moves of the top pair from {@link FiledRows}. {@link InnerSweep} does the inner
 * heaps with a {@link RowWindow} and a {@link LostWindow} for each, and {@link SmallestHeaps} the last few.
 */
public final class RowSweep extends SweptTable {
    /** Two heaps outside, and inside at least one level of windows above the smallest heaps. */
    private static final int FEWEST_HEAPS = 4;

    /** The inner levels recurse on the caller's stack, and rows are short on boards of more heaps anyway. */
    private static final int MOST_HEAPS = 12;

    final FiledRows filed;
    private final List<TopPairs> stages;
    private final long[] boardsBefore;

    public RowSweep(Rules rules, Shape shape, Resources resources) {
        super(rules, shape, resources);
        stages = TopPairs.cut(shape);
        filed = new FiledRows(shape, maxTake(), stages, resources.memory());
        boardsBefore = new long[stages.size() + 1];
        for (int stage = 0; stage < stages.size(); stage++) {
            boardsBefore[stage + 1] = boardsBefore[stage] + stages.get(stage).boards();
        }
        for (int top = 0; top <= shape.topLimit(); top++) {
            beginSlice(top);
        }
    }

    public static boolean takes(Shape shape) {
        return shape.levels() >= FEWEST_HEAPS
                && shape.levels() <= MOST_HEAPS
                && shape.topLimit() <= TopPairs.LARGEST_HEAP
                && shape.blockSize(shape.levels() - 3) <= FiledRows.MOST_ROWS;
    }

    /** Returns how many words the whole sweep decides. */
    public static double words(Shape shape) {
        return TopPairs.cut(shape).stream().mapToLong(TopPairs::rows).sum();
    }

    /** Returns the memory that each thread needs, besides what grows with the lost boards. */
    public static double workerBytes(Rules rules, Shape shape) {
        return StageSweep.MASK_BYTES + InnerSweep.bytes(shape, shape.maxTake(rules), shape.maxHeaps(rules));
    }

    /** Returns about what share of the boards lies in the stages in hand, or within a move of them. */
    public static double shareInReach(Rules rules, Shape shape, int workers) {
        List<TopPairs> stages = TopPairs.cut(shape);
        int least = stages.get(Math.max(0, stages.size() - workers)).second(0) - shape.maxTake(rules);
        return stages.stream()
                        .filter(stage -> stage.lastSecond() >= least)
                        .mapToDouble(TopPairs::boards)
                        .sum()
                / (double) shape.boards();
    }

    /** Returns about how much memory it takes to file so many lost boards. */
    public static double filingBytes(Rules rules, Shape shape, double lost) {
        return lost * Long.BYTES * entriesEach(rules, shape);
    }

    /** Returns about how many rows a lost board is filed under: its own, and more the more heaps a take can pass. */
    public static double entriesEach(Rules rules, Shape shape) {
        double heapsPassed =
                Math.min(shape.levels() - 2, (double) shape.levels() * shape.maxTake(rules) / shape.topLimit());
        return 1 + heapsPassed * (1 + heapsPassed / 4) / 2;
    }

    public static int mostWorkers(Shape shape) {
        return Math.max(1, shape.limit(shape.levels() - 2) / 4);
    }

    @Override
    public int stages() {
        return stages.size();
    }

    @Override
    public int stageOf(long[] live) {
        return TopPairs.stageOf(stages, (int) Shape.heapFromTop(live, 1), (int) Shape.heapFromTop(live, 0));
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

    @Override
    protected void restoreBoards(int finished, Consumer<WordSink> saved) {
        super.restoreBoards(finished, saved);
        int firstNeeded = finished == stages() ? finished : firstStageInReach(finished);
        IntStream.range(firstNeeded, finished).forEach(filed::begin);
        long[] board = new long[shape().levels()];
        int[] heaps = new int[board.length + 1];
        for (PrimitiveIterator.OfLong ranks = lostRanks().iterator(); ranks.hasNext(); ) {
            shape().unrank(board.length, ranks.nextLong(), board);
            int stage = stageOf(board);
            if (stage >= firstNeeded) {
                Arrays.setAll(heaps, level -> level == 0 ? 0 : (int) board[level - 1]);
                filed.add(stage, heaps, filed.ownRow(heaps));
            }
        }
    }

    @Override
    protected Pipeline.Worker newWorker(Pipeline.Lane lane, Memory memory) {
        memory.require((long) workerBytes(rules(), shape()));
        return new StageSweep(this, lane, memory);
    }

    TopPairs pairsOf(int stage) {
        return stages.get(stage);
    }

    /** Returns the first stage that a board of this one can move to. */
    int firstStageInReach(int stage) {
        int least = Math.max(0, pairsOf(stage).second(0) - maxTake());
        return TopPairs.stageOf(stages, least, least);
    }
}
