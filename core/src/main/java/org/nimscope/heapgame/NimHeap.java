package org.nimscope.heapgame;

import static org.nimscope.words.Words.say;

import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.nimscope.rules.Cut;
import org.nimscope.rules.Rules;
import org.nimscope.sequence.HeapValues;
import org.nimscope.table.Memory;

/** A Nim heap among heaps of other games. Its value is its size. */
record NimHeap() implements HeapValues.Tuned, HeapValues {
    @Override
    public String id() {
        return Rules.PLAIN.id();
    }

    @Override
    public String description() {
        return say("take any number");
    }

    @Override
    public Stream<Cut> cuts(long heap) {
        return LongStream.rangeClosed(1, heap).mapToObj(Cut::taking);
    }

    @Override
    public boolean allows(long heap, Cut cut) {
        return cut.splitOff() == 0;
    }

    @Override
    public HeapValues values(Memory memory) {
        return this;
    }

    @Override
    public long valueOf(long heap) {
        return heap;
    }

    @Override
    public boolean offerCuts(long heap, long value, Predicate<Cut> wantsMore) {
        return value >= heap || wantsMore.test(Cut.taking(heap - value));
    }
}
