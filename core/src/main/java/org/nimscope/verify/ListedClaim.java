package org.nimscope.verify;

import java.util.Arrays;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;

/** A claim that is a list of its boards' numbers, in order. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record ListedClaim(Rules rules, Board limits, long[] numbers) implements Claim {
    @Override
    public long firstLost(long from, long to) {
        int found = Arrays.binarySearch(numbers, from);
        int index = found < 0 ? -found - 1 : found;
        return index < numbers.length ? Math.min(to, numbers[index]) : to;
    }
}
