package org.nimscope.heapgame;

import static org.nimscope.words.Words.say;

import java.util.Arrays;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.nimscope.rules.Cut;
import org.nimscope.sequence.ComputedValues;
import org.nimscope.sequence.HeapValues;
import org.nimscope.sequence.Takes;
import org.nimscope.table.Memory;

/** Take a square number. No period is known, and no theorem could prove one from finitely many values. */
record Squares() implements HeapValues.Tuned {
    @Override
    public String id() {
        return "squares";
    }

    @Override
    public String description() {
        return say("take a square number: 1, 4, 9, 16 and so on");
    }

    @Override
    public Stream<Cut> cuts(long heap) {
        return LongStream.rangeClosed(1, rootOf(heap)).mapToObj(root -> Cut.taking(root * root));
    }

    @Override
    public boolean allows(long heap, Cut cut) {
        long root = rootOf(cut.take());
        return cut.splitOff() == 0 && root * root == cut.take();
    }

    /** A double rounds a large number, which can put its root out by one either way. */
    private static long rootOf(long number) {
        long root = (long) Math.sqrt((double) number) + 1;
        while (root * root > number) {
            root--;
        }
        return root;
    }

    @Override
    public HeapValues values(Memory memory) {
        int[] squares = new int[(int) rootOf(Integer.MAX_VALUE)];
        Arrays.setAll(squares, i -> (i + 1) * (i + 1));
        return ComputedValues.of(Takes.endless(squares), memory);
    }
}
