package org.nimscope.table.sweep;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Rules;
import org.nimscope.table.Bits;
import org.nimscope.table.GrowingVerdicts;
import org.nimscope.table.Resources;
import org.nimscope.table.Shape;

/** A table that a sweep fills. It holds the {@link LostRanks} of each slice. */
public abstract class SweptTable extends GrowingVerdicts {
    /** A {@link LostRanks}, its array of pages and the headers of a first page. */
    private static final long SLICE_OVERHEAD = 120;

    private final PageSupply supply;
    private final @Nullable LostRanks[] slices;

    protected SweptTable(Rules rules, Shape shape, Resources resources) {
        super(rules, shape, resources);
        resources.memory().require((long) emptyBytes(shape));
        supply = new PageSupply(resources.memory(), resources.spill());
        slices = new LostRanks[shape.topLimit() + 1];
    }

    /** Returns the memory that a table takes besides its pages. */
    public static double emptyBytes(Shape shape) {
        return shape.bytes()
                + SLICE_OVERHEAD * (shape.topLimit() + 1.0)
                + (double) shape.boards() / Page.BOARDS * Long.BYTES;
    }

    @Override
    public final void save(WordSink sink) {
        long[] bits = Bits.allocate(Page.BOARDS);
        for (int top = 0; top <= largestHeap(); top++) {
            long size = shape().sliceSize(top);
            for (long from = nextLost(top, 0, size); from < size; from = nextLost(top, from + Page.BOARDS, size)) {
                Arrays.fill(bits, 0);
                slice(top).orInto(bits, 0, from, Math.min(size, from + Page.BOARDS));
                for (int word = 0; word < bits.length; word++) {
                    if (bits[word] != 0) {
                        sink.accept(shape().sliceStart(top) + from + (long) word * Long.SIZE, bits[word]);
                    }
                }
            }
        }
    }

    @Override
    protected void restoreBoards(int stages, Consumer<WordSink> saved) {
        long[] word = Bits.allocate(Long.SIZE);
        for (int top = 0; top <= shape().topLimit(); top++) {
            beginSlice(top);
        }
        saved.accept((first, bits) -> {
            int top = shape().sliceOf(first);
            word[0] = bits;
            slice(top).addRun(first - shape().sliceStart(top), word, 0, Bits.highest(bits) + 1L);
        });
        for (int top = 0; top <= shape().topLimit(); top++) {
            if (stageOf(lastBoardOf(top)) < stages) {
                slice(top).close();
            }
        }
    }

    /** Returns the board of a slice that is decided last. */
    protected final long[] lastBoardOf(int top) {
        return Shape.live(Arrays.stream(shape().limits())
                .map(limit -> Math.min(limit, top))
                .toArray());
    }

    @Override
    public final long nextLost(int top, long from, long to) {
        LostRanks slice = slices[top];
        return slice == null ? to : slice.next(from, to);
    }

    /** Returns the lost boards whose largest heap is {@code top}, once that slice is begun. */
    public final LostRanks slice(int top) {
        return requireNonNull(slices[top]);
    }

    /** Begins a slice, afresh if it was begun before. */
    public final LostRanks beginSlice(int top) {
        LostRanks abandoned = slices[top];
        if (abandoned != null) {
            abandoned.close();
            abandoned.dropBefore(Long.MAX_VALUE);
        }
        LostRanks slice = new LostRanks(supply, shape().sliceSize(top));
        slices[top] = slice;
        return slice;
    }
}
