package org.nimscope.words;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** How JSON, links and options spell an enum's values. Users store these, so {@code WireNamesTest} holds each one. */
public final class Labels {
    private Labels() {}

    /** Returns {@code two-players} for {@code TWO_PLAYERS}. */
    public static String of(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static <T extends Enum<T>> Optional<T> find(T[] values, String label) {
        return Arrays.stream(values).filter(value -> of(value).equals(label)).findFirst();
    }
}
