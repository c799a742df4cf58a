package org.nimscope.sequence;

import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Cut;
import org.nimscope.rules.HeapRule;
import org.nimscope.table.Memory;

/** The Grundy value of each heap under one rule. The defaults suit a formula, which has nothing to work out. */
public interface HeapValues {
    /** Returns the value of a heap below {@link #known}. */
    long valueOf(long heap);

    /**
     * Offers each cut of such a heap that leaves a certain value, until one is declined.
     *
     * @return whether every one was offered
     */
    boolean offerCuts(long heap, long value, Predicate<Cut> wantsMore);

    /** Returns how many such cuts there are, or nothing if {@code stop} came first. */
    default OptionalLong countCuts(long heap, long value, BooleanSupplier stop) {
        long[] count = {0};
        boolean complete = offerCuts(heap, value, cut -> ++count[0] > 0 && !stop.getAsBoolean());
        return complete ? OptionalLong.of(count[0]) : OptionalLong.empty();
    }

    /** Returns the first heap whose value is not known, or {@link Long#MAX_VALUE} if all are. */
    default long known() {
        return Long.MAX_VALUE;
    }

    /** Returns the least period, if one is proved. */
    default @Nullable Repeat period() {
        return null;
    }

    /** Returns whether more values might yet prove a period. */
    default boolean seeksPeriod() {
        return false;
    }

    /** Works until a heap's value is known. If it throws a {@link org.nimscope.table.Setback}, it keeps what it had by then. */
    default void reach(long heap, Effort effort) {}

    /** Returns the kind of value that is rarest below a known heap, or null if the rule's method has no use for one. */
    default @Nullable RareKind rareKind(long heapsBelow) {
        return null;
    }

    /** Returns a rule's values: by its own method if it has one, and otherwise by listing its cuts. */
    static HeapValues of(HeapRule rule, Memory memory) {
        return rule instanceof Tuned tuned ? tuned.values(memory) : new ComputedValues(new ListedCuts(rule), memory);
    }

    /** A rule that has a better way to its values than listing its cuts. */
    interface Tuned extends HeapRule {
        HeapValues values(Memory memory);
    }
}
