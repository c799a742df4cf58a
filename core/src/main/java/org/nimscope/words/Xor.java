package org.nimscope.words;

import java.util.Arrays;
import java.util.stream.Collectors;

/** The xor of some numbers, and how it is written in every language. */
public final class Xor {
    private static final int MOST_WRITTEN = 26;

    private Xor() {}

    public static long of(long... numbers) {
        return Arrays.stream(numbers).reduce(0, (one, other) -> one ^ other);
    }

    /** Returns "1 xor 4 xor 3 = 6", cut short if there are very many; or a lone number by itself. */
    public static String written(long... numbers) {
        String terms = Arrays.stream(numbers)
                .limit(MOST_WRITTEN)
                .mapToObj(String::valueOf)
                .collect(Collectors.joining(" xor "));
        return numbers.length == 1
                ? terms
                : terms + (numbers.length > MOST_WRITTEN ? " xor ... = " : " = ") + of(numbers);
    }
}
