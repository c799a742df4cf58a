package org.nimscope.verify;

import java.util.Arrays;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;

/** A claim that is a list of its boards' numbers, in order. */
final class ListedClaim implements Claim {
    private final Rules rules;
    private final Board limits;
    private final long[] numbers;

    ListedClaim(Rules rules, Board limits, long[] numbers) {
        this.rules = rules;
        this.limits = limits;
        this.numbers = numbers;
    }

    @Override
    public Rules rules() {
        return rules;
    }

    @Override
    public Board limits() {
        return limits;
    }

    @Override
    public long firstLost(long from, long to) {
        int found = Arrays.binarySearch(numbers, from);
        int index = found < 0 ? -found - 1 : found;
        return index < numbers.length ? Math.min(to, numbers[index]) : to;
    }
}
