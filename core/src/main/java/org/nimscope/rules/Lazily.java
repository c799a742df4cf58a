package org.nimscope.rules;

import java.util.Collections;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Streams joined end to end. {@code flatMap} will not do: its iterator lists a whole part before it gives any of it. */
public final class Lazily {
    private Lazily() {}

    /** Returns the items of the parts with the numbers 0 to {@code parts - 1}, each made only when it is asked for. */
    public static <T> Stream<T> joined(int parts, IntFunction<Stream<T>> part) {
        Supplier<Optional<T>> items = new Supplier<>() {
            private int begun;
            private Iterator<T> current = Collections.emptyIterator();

            @Override
            public Optional<T> get() {
                while (!current.hasNext() && begun < parts) {
                    current = part.apply(begun++).iterator();
                }
                return current.hasNext() ? Optional.of(current.next()) : Optional.empty();
            }
        };
        return Stream.generate(items).takeWhile(Optional::isPresent).map(Optional::orElseThrow);
    }
}
