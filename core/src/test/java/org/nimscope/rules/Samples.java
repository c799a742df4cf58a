package org.nimscope.rules;

import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** Random rules and boards, drawn from a property's seed. */
public final class Samples {
    private Samples() {}

    public static Rules rules(SplittableRandom random) {
        return new Rules(
                random.nextInt(6) == 0 ? Rules.NO_CAP : random.nextInt(1, 6),
                random.nextInt(1, 5),
                random.nextInt(3) == 0);
    }

    /** Small enough for exhaustive search. */
    public static Board board(SplittableRandom random) {
        int heaps = random.nextInt(1, 7);
        return Board.of(random.longs(heaps, 0, new int[] {0, 30, 16, 11, 8, 6, 5}[heaps])
                .toArray());
    }

    public static Board parse(String heaps) {
        return Board.of(Pattern.compile(" +")
                .splitAsStream(heaps)
                .mapToLong(Long::parseLong)
                .toArray());
    }

    public static Board even(int heaps, long size) {
        return Board.of(LongStream.generate(() -> size).limit(heaps).toArray());
    }
}
