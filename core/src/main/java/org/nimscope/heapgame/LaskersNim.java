package org.nimscope.heapgame;

import static org.nimscope.words.Words.say;

import java.util.function.Predicate;
import java.util.stream.Stream;
import org.nimscope.rules.Cut;
import org.nimscope.rules.Lazily;
import org.nimscope.sequence.HeapValues;
import org.nimscope.table.Memory;

/** Lasker's Nim: take any number, or split a heap. A heap's value is its size, but 3 and 4, 7 and 8 and so on swap theirs. */
record LaskersNim() implements HeapValues.Tuned, HeapValues {
    @Override
    public String id() {
        return "lasker";
    }

    @Override
    public String description() {
        return say("take any number, or take nothing and split it in two");
    }

    @Override
    public Stream<Cut> cuts(long heap) {
        return Lazily.joined(2, kind -> kind == 0 ? new NimHeap().cuts(heap) : Cut.splits(heap, 0));
    }

    @Override
    public boolean allows(long heap, Cut cut) {
        return cut.take() == 0 || cut.splitOff() == 0;
    }

    @Override
    public HeapValues values(Memory memory) {
        return this;
    }

    /** A swap undoes itself, so this also gives the heap that has a value. */
    @Override
    public long valueOf(long heap) {
        return heap % 4 == 3 ? heap + 1 : heap % 4 == 0 && heap > 0 ? heap - 1 : heap;
    }

    @Override
    public boolean offerCuts(long heap, long value, Predicate<Cut> wantsMore) {
        long left = valueOf(value);
        boolean goesOn = left >= heap || wantsMore.test(Cut.taking(heap - left));
        // Each part's value is within 1 of its size, so the two values add up to within 2 of the heap.
        for (long sum = heap - 2; sum <= heap + 2 && goesOn; sum++) {
            goesOn = offerSplits(heap, value, sum, wantsMore);
        }
        return goesOn;
    }

    /** Two numbers with a given sum and xor both have the bits of (sum - xor) / 2, and share out the xor's own. */
    private boolean offerSplits(long heap, long xor, long sum, Predicate<Cut> wantsMore) {
        long inBoth = (sum - xor) / 2;
        if (sum < xor || (sum - xor) % 2 != 0 || (inBoth & xor) != 0) {
            return true;
        }
        // The other part gets the highest bit, so that no split comes twice.
        long free = xor - Long.highestOneBit(xor);
        long high = free & ~3;
        for (long low = 0; low < 4; low++) {
            boolean isLeft = (low & ~free) == 0;
            // Counts down through the subsets of the high bits. Whether the sizes add up turns on the two low bits
            // alone.
            for (long share = high; isLeft; share = (share - 1) & high) {
                long part = valueOf(inBoth | share | low);
                long other = valueOf(inBoth | (xor ^ share ^ low));
                boolean fits = part > 0 && part + other == heap;
                if (fits && !wantsMore.test(new Cut(0, Math.min(part, other)))) {
                    return false;
                }
                isLeft = fits && share != 0;
            }
        }
        return true;
    }
}
