package org.nimscope.sequence;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Cut;

/** How the next heap's value follows from the smaller ones under one rule, and when they are proved to repeat. */
interface Recurrence {
    /** Adds values until the store has so many. It has the room, and the value of the empty heap. */
    void extend(ValueStore store, int size, Effort effort);

    /** Returns whether the rule has a theorem by which values can prove a period. */
    default boolean hasPeriodTheorem() {
        return false;
    }

    /** Returns how many of the last values, out of so many, must have stood together earlier to prove a period. */
    default long provingRun(int size) {
        return Long.MAX_VALUE;
    }

    /** Returns the least heap at which that earlier run may begin. */
    default int earliestProvingStart() {
        return 0;
    }

    /** As {@link HeapValues#offerCuts}, but a split is offered only if its smaller part is below {@code partsBelow}. */
    boolean offerCuts(HeapValues values, long heap, long value, long partsBelow, Predicate<Cut> wantsMore);

    /** As {@link HeapValues#rareKind}. */
    default @Nullable RareKind rareKind(HeapValues values, long heapsBelow) {
        return null;
    }
}
