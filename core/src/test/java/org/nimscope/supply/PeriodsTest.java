package org.nimscope.supply;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import org.nimscope.rules.Rules;

class PeriodsTest {
    @Test
    void aRunShorterThanTheMaxTakeProvesNothing() {
        String slices = "abcxabc";
        BiPredicate<Integer, Integer> same = (first, second) -> slices.charAt(first) == slices.charAt(second);
        assertThat(Periods.find(new Rules(3, 2, false), 0, 6, same)).isEqualTo(new Periods.Repeat(0, 4));
        assertThat(Periods.find(new Rules(4, 2, false), 0, 6, same)).isNull();
        assertThat(Periods.find(new Rules(3, 2, false), 1, 6, same)).isNull();
    }
}
