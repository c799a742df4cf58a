package org.nimscope.sequence;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Cut;
import org.nimscope.table.Cause;
import org.nimscope.table.Memory;
import org.nimscope.table.Setback;

/**
 * The values of an octal game, or of one like it, by the rare-values method. Listing all of a heap's splits would take
 * half as many steps as it has pieces. But splitting off each heap of the {@link RareKind} finds every common value that
 * a split can leave, and a few more {@link UsualParts} find the rare ones. Only a heap that is itself rare needs them all.
 *
 * <p>Heaps go a {@link Batch} at a time through a {@link Relay} of threads. Nothing is guessed, so nothing is done again.
 */
final class RareValues implements Recurrence {
    /** With fewer far moves than this in all, starting a thread would take longer than marking them. */
    private static final long MOVES_WORTH_SHARING = 2_000_000;

    /** Each thread adds near moves, which only one thread can mark. Past this many, that one holds the others up. */
    private static final int MOST_THREADS = 16;

    /** The parts that served small heaps are of little use to large ones, so each fourfold growth starts the learning afresh. */
    private static final int FORGETS_AFTER_GROWTH = 4;

    private final Takes takes;
    private final Memory memory;
    private final ValueTally tally = new ValueTally();
    private UsualParts usual;

    /** The number of heaps when the usual parts were last begun. */
    private int chosenAt;

    RareValues(Takes takes, Memory memory) {
        this.takes = takes;
        this.memory = memory;
        usual = new UsualParts(RareKind.ALL, memory);
    }

    @Override
    public void extend(ValueStore store, int size, Effort effort) {
        while (store.size() < size) {
            chooseRareKind(store);
            extendWithinWidth(store, size, effort);
        }
    }

    private void chooseRareKind(ValueStore store) {
        RareKind kind = RareKind.rarest(tally, takes.splitting);
        if (!kind.isSameAs(usual.kind) || store.size() / FORGETS_AFTER_GROWTH > chosenAt) {
            chosenAt = store.size();
            usual.giveBackMemory();
            // Until the new list is whole, the kind that needs none stands in, so a setback leaves nothing wrong.
            usual = new UsualParts(RareKind.ALL, memory);
            UsualParts chosen = new UsualParts(kind, memory);
            for (int heap = 1; heap < store.size(); heap++) {
                chosen.addIfRare(heap, store.small(heap));
            }
            usual = chosen;
        }
    }

    /** Stops early at a value that needs wider rows. */
    private void extendWithinWidth(ValueStore store, int size, Effort effort) {
        int from = store.size();
        int width = tally.width();
        if (width > Character.MAX_VALUE) {
            throw new Setback(Cause.MEMORY);
        }
        effort.passed(from);
        int threads = threadsFor(from, size, effort);
        // Two batches for each thread, so that it has one to go on with while its last is being finished.
        Batch[] batches = new Batch[2 * threads];
        int near = batches.length * Batch.HEAPS;
        long bytes = batches.length * Batch.bytesFor(width);
        memory.require(bytes);
        try {
            Arrays.setAll(batches, place -> new Batch(takes, store, usual, near, width));
            int jobs = (size - from + Batch.HEAPS - 1) / Batch.HEAPS;
            IntFunction<Batch> batchOf = job -> batches[job % batches.length];
            Relay relay = new Relay(
                    effort.threads(),
                    jobs,
                    batches.length,
                    job -> batchOf.apply(job).markFar(from + job * Batch.HEAPS));
            relay.run(threads - 1, job -> {
                boolean fits = finish(batchOf.apply(job), store, Math.min(size, store.size() + Batch.HEAPS), width);
                // Only now, or a run of short time limits would begin the same slow batch again and again.
                effort.passed(store.size());
                return fits;
            });
        } finally {
            memory.giveBack(bytes);
        }
    }

    private int threadsFor(int from, int size, Effort effort) {
        long splitsEach = usual.kind.mask() == 0 ? from / 2 : usual.parts().count() + tally.width();
        long movesEach = takes.splitting.length * splitsEach + takes.asParts.below(from);
        return movesEach * (size - from) < MOVES_WORTH_SHARING
                ? 1
                : Math.min(MOST_THREADS, effort.threads().count());
    }

    /** Returns false at a value that needs wider rows. No other thread reads it, since its batch is then left unfinished. */
    private boolean finish(Batch batch, ValueStore store, int size, int width) {
        for (int heap = store.size(); heap < size; heap++) {
            int value = batch.finish(heap);
            usual.addIfRare(heap, value);
            store.add(value);
            tally.add(heap, value);
            if (value >= width) {
                return false;
            }
        }
        return true;
    }

    @Override
    public @Nullable RareKind rareKind(HeapValues values, long heapsBelow) {
        ValueTally listed = new ValueTally();
        for (long heap = 0; heap < heapsBelow; heap++) {
            listed.add(heap, (int) values.valueOf(heap));
        }
        RareKind kind = RareKind.rarest(listed, takes.splitting);
        return kind.mask() == 0 ? null : kind;
    }

    @Override
    public boolean hasPeriodTheorem() {
        return takes.hasPeriodTheorem;
    }

    /**
     * Guy and Smith: with a largest take of t, a period p holds for ever from a heap s of 1 or more, if it holds for the
     * s + p + t heaps from s on. When a run of the last values stood p earlier, from s on, then s + p + run is the size.
     * So the run must be half of the size + t.
     */
    @Override
    public long provingRun(int size) {
        return takes.hasPeriodTheorem ? (size + takes.largestTake() + 1L) / 2 : Long.MAX_VALUE;
    }

    @Override
    public int earliestProvingStart() {
        return 1;
    }

    @Override
    public boolean offerCuts(HeapValues values, long heap, long value, long partsBelow, Predicate<Cut> wantsMore) {
        for (int i = 0; i < takes.leavingOne.length && takes.leavingOne[i] < heap; i++) {
            int take = takes.leavingOne[i];
            if (values.valueOf(heap - take) == value && !wantsMore.test(Cut.taking(take))) {
                return false;
            }
        }
        if (value == 0 && takes.empties(heap) && !wantsMore.test(Cut.taking(heap))) {
            return false;
        }
        for (int take : takes.splitting) {
            long largest = Math.min(takes.largestPart(heap - take), partsBelow - 1);
            for (long part = 1; part <= largest; part++) {
                if ((values.valueOf(part) ^ values.valueOf(heap - take - part)) == value
                        && !wantsMore.test(new Cut(take, part))) {
                    return false;
                }
            }
        }
        return true;
    }
}
