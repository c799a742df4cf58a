package org.nimscope.sequence;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.nimscope.rules.Cut;
import org.nimscope.table.Memory;
import org.nimscope.words.Span;

/**
 * The values of a take game. The heaps that a span of amounts can leave are a window, which slides on by one heap at a
 * time. So it counts how often each value stands in the windows, and a heap costs two steps a span, however wide.
 */
final class SlidingSpans implements Recurrence {
    private static final int HEAPS_BETWEEN_CHECKS = 1_024;

    private final List<Span> spans;
    private final Memory memory;
    private int[] counts = {};

    /** The values whose count is above 0. */
    private final BitSet inReach = new BitSet();

    /** No value below this one is out of reach. */
    private int leastMissing;

    /** The spans rise. */
    SlidingSpans(List<Span> spans, Memory memory) {
        this.spans = spans;
        this.memory = memory;
    }

    @Override
    public void extend(ValueStore store, int size, Effort effort) {
        while (store.size() < size) {
            int heap = store.size();
            if (heap % HEAPS_BETWEEN_CHECKS == 0) {
                effort.passed(heap);
            }
            // Whatever may be refused comes first, so that a setback leaves the counts as they were.
            makeRoomFor(store.get(heap - 1));
            store.reserveValue(counts.length);
            for (int i = 0; i < spans.size() && spans.get(i).least() <= heap; i++) {
                Span span = spans.get(i);
                count(store.get((int) (heap - span.least())), 1);
                if (heap > span.most()) {
                    count(store.get((int) (heap - span.most() - 1)), -1);
                }
            }
            leastMissing = inReach.nextClearBit(leastMissing);
            store.add(leastMissing);
        }
    }

    private void makeRoomFor(int value) {
        if (value >= counts.length) {
            memory.require(Integer.BYTES * (2L * value + 1 - counts.length));
            counts = Arrays.copyOf(counts, 2 * value + 1);
        }
    }

    private void count(int value, int change) {
        counts[value] += change;
        inReach.set(value, counts[value] > 0);
        leastMissing = counts[value] == 0 ? Math.min(leastMissing, value) : leastMissing;
    }

    @Override
    public boolean hasPeriodTheorem() {
        return true;
    }

    /** A value follows from as many before it as the largest take, so once such a run recurs, all that follows it does. */
    @Override
    public long provingRun(int size) {
        return spans.get(spans.size() - 1).most();
    }

    @Override
    public boolean offerCuts(HeapValues values, long heap, long value, long partsBelow, Predicate<Cut> wantsMore) {
        for (Span span : spans) {
            for (long take = span.least(); take <= Math.min(span.most(), heap); take++) {
                if (values.valueOf(heap - take) == value && !wantsMore.test(Cut.taking(take))) {
                    return false;
                }
            }
        }
        return true;
    }
}
