package org.nimscope.rules;

import java.util.stream.Stream;

/**
 * What a move may do to one heap. {@link HeapSum} makes a game of it. An implementation must be immutable. The solver
 * keeps a rule's values under {@code equals}, so a record serves well.
 */
public interface HeapRule {
    /** Returns a short name with no spaces, such as {@code kayles}. */
    String id();

    /** Returns the rule as words that can follow "A move changes one heap:", such as "take 1, 3 or 4". */
    String description();

    /** Returns every way to cut a heap. List a split once, with either part as the new heap. */
    Stream<Cut> cuts(long heap);

    /**
     * Returns whether a cut is one of those. It fits the heap, and its new heap is the smaller part. A rule with very
     * many cuts should say this without listing them.
     */
    default boolean allows(long heap, Cut cut) {
        return cuts(heap).anyMatch(each -> each.smallerOff(heap).equals(cut));
    }
}
