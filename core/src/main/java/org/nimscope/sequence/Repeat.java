package org.nimscope.sequence;

/** A proved period: from the heap {@code start} on, adding {@code length} pieces does not change a heap's value. */
public record Repeat(long start, long length) {
    /** Returns the smallest heap that the period gives the same value. */
    long first(long heap) {
        return heap < start ? heap : start + (heap - start) % length;
    }
}
