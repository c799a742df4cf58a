package org.nimscope.sequence;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Cut;
import org.nimscope.table.Cause;
import org.nimscope.table.Memory;
import org.nimscope.table.Setback;
import org.nimscope.words.Span;

/** Values that are worked out heap by heap, until they prove a period that gives all the rest. */
public final class ComputedValues implements HeapValues {
    /**
     * The values up to here take a few milliseconds, so no time limit stops them. That covers every heap of a game that
     * people play, and so its verdicts never depend on how fast or busy the machine is.
     */
    private static final int ALWAYS_REACHED = 1_024;

    public static final int MOST_HEAPS = ValueStore.MOST_HEAPS;

    /** The values grow by this fraction between two looks for a period, each of which reads them all. */
    private static final int GROWTH_DIVISOR = 8;

    private static final int LEAST_GROWTH = 256;

    private final Recurrence recurrence;
    private final ValueStore store;
    private @Nullable Repeat period;

    ComputedValues(Recurrence recurrence, Memory memory) {
        this.recurrence = recurrence;
        store = new ValueStore(memory);
    }

    /** Returns the values of a game that takes and splits by fixed amounts. */
    public static HeapValues of(Takes takes, Memory memory) {
        return new ComputedValues(new RareValues(takes, memory), memory);
    }

    /** Returns the values of a game that takes any amount in some spans, and never splits. */
    public static HeapValues of(List<Span> amounts, Memory memory) {
        return new ComputedValues(new SlidingSpans(amounts, memory), memory);
    }

    /** Returns whether the values of the heaps up to one could be held in so many bytes. */
    public static boolean fit(long heap, long bytes) {
        return heap < ValueStore.MOST_HEAPS && bytesFor(heap) <= bytes;
    }

    public static double bytesFor(long heap) {
        return ValueStore.bytesFor(heap + 1);
    }

    @Override
    public long known() {
        return period == null ? store.size() : Long.MAX_VALUE;
    }

    @Override
    public long valueOf(long heap) {
        return store.get((int) (period == null || heap < store.size() ? heap : period.first(heap)));
    }

    @Override
    public @Nullable Repeat period() {
        return period;
    }

    @Override
    public boolean seeksPeriod() {
        return period == null && recurrence.hasPeriodTheorem();
    }

    @Override
    public @Nullable RareKind rareKind(long heapsBelow) {
        return recurrence.rareKind(this, heapsBelow);
    }

    @Override
    public void reach(long heap, Effort effort) {
        while (known() <= heap) {
            int size = store.size();
            if (size == ValueStore.MOST_HEAPS) {
                throw new Setback(Cause.MEMORY);
            }
            boolean isBrief = size < ALWAYS_REACHED;
            long step = (long) size + Math.max(LEAST_GROWTH, size / GROWTH_DIVISOR);
            int next = (int) Math.min(Math.min(step, heap + 1), isBrief ? ALWAYS_REACHED : ValueStore.MOST_HEAPS);
            store.reserve(next);
            if (size == 0) {
                store.add(0);
            }
            try {
                recurrence.extend(store, next, isBrief ? Effort.BRIEF : effort);
            } finally {
                // Also after a stop: values that are shown should not hide a period that they prove.
                period = store.size() == size ? null : PeriodFinder.find(store, recurrence);
            }
        }
    }

    /** Past the period's start, a split's two values come round again each time its smaller part grows by the length. */
    @Override
    public boolean offerCuts(long heap, long value, Predicate<Cut> wantsMore) {
        return offerFirstRound(heap, value, cut -> {
            long rounds = roundsOf(heap, cut);
            long length = period == null ? 0 : period.length();
            for (long round = 0; round < rounds; round++) {
                if (!wantsMore.test(new Cut(cut.take(), cut.splitOff() + round * length))) {
                    return false;
                }
            }
            return true;
        });
    }

    @Override
    public OptionalLong countCuts(long heap, long value, BooleanSupplier stop) {
        long[] count = {0};
        // Only a code with many digits that split could have more cuts than a long counts.
        boolean fits = offerFirstRound(heap, value, cut -> (count[0] += roundsOf(heap, cut)) > 0);
        return fits ? OptionalLong.of(count[0]) : OptionalLong.empty();
    }

    private boolean offerFirstRound(long heap, long value, Predicate<Cut> wantsMore) {
        long partsBelow = period == null ? Long.MAX_VALUE : Math.max(1, period.start()) + period.length();
        return recurrence.offerCuts(this, heap, value, partsBelow, wantsMore);
    }

    private long roundsOf(long heap, Cut cut) {
        return period == null || cut.splitOff() < Math.max(1, period.start())
                ? 1
                : 1 + ((heap - cut.take()) / 2 - cut.splitOff()) / period.length();
    }
}
