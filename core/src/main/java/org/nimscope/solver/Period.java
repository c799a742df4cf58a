package org.nimscope.solver;

/**
 * How a heap repeats as it grows: from {@code start} pieces on, adding {@code length} more changes nothing. In Nim that is
 * a board's largest heap, while the others stay small. In a {@link Sequence} it is a heap's value.
 *
 * @param start the size of the heap from which the pattern holds
 * @param length the number of pieces after which it repeats
 */
public record Period(long start, long length) {
    /** Returns the size in the first round that stands for a heap of {@code start} pieces or more. */
    public long firstLike(long heap) {
        return start + (heap - start) % length;
    }
}
