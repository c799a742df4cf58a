package org.nimscope.sequence;

import java.util.BitSet;
import java.util.function.Predicate;
import org.nimscope.rules.Cut;
import org.nimscope.rules.HeapRule;

/** The values of any rule, straight from their definition: the least number that none of a heap's cuts leaves. */
record ListedCuts(HeapRule rule) implements Recurrence {
    @Override
    public void extend(ValueStore store, int size, Effort effort) {
        BitSet left = new BitSet();
        while (store.size() < size) {
            effort.passed(store.size());
            int heap = store.size();
            left.clear();
            rule.cuts(heap)
                    .forEach(cut -> left.set(store.get((int) cut.stays(heap)) ^ store.get((int) cut.splitOff())));
            store.add(left.nextClearBit(0));
        }
    }

    @Override
    public boolean offerCuts(HeapValues values, long heap, long value, long partsBelow, Predicate<Cut> wantsMore) {
        return rule.cuts(heap)
                .filter(cut -> (values.valueOf(cut.stays(heap)) ^ values.valueOf(cut.splitOff())) == value)
                .allMatch(wantsMore);
    }
}
