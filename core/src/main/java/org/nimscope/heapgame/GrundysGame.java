package org.nimscope.heapgame;

import static org.nimscope.words.Words.say;

import java.util.stream.Stream;
import org.nimscope.rules.Cut;
import org.nimscope.sequence.ComputedValues;
import org.nimscope.sequence.HeapValues;
import org.nimscope.sequence.Takes;
import org.nimscope.table.Memory;

/** Grundy's game: split a heap into two that differ. Whether its values ever repeat is an open question. */
record GrundysGame() implements HeapValues.Tuned {
    @Override
    public String id() {
        return "grundy";
    }

    @Override
    public String description() {
        return say("split it into two heaps of different sizes");
    }

    @Override
    public Stream<Cut> cuts(long heap) {
        return Cut.splits(heap, 0).filter(cut -> allows(heap, cut));
    }

    @Override
    public boolean allows(long heap, Cut cut) {
        return cut.take() == 0 && 2 * cut.splitOff() != heap;
    }

    @Override
    public HeapValues values(Memory memory) {
        return ComputedValues.of(Takes.unequalSplits(), memory);
    }
}
