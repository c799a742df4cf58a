package org.nimscope.heapgame;

import static org.nimscope.words.Words.say;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.nimscope.sequence.Span;

/** Amounts to take, in words. */
final class Amounts {
    private Amounts() {}

    /** Returns rising spans as in "1, 3, 4 or 7 to 9". */
    static String inWords(List<Span> spans) {
        List<String> items = items(spans, span -> say("{least} to {most}", span.least(), span.most()));
        String last = items.get(items.size() - 1);
        return items.size() == 1
                ? last
                : say("{first} or {second}", String.join(say(", "), items.subList(0, items.size() - 1)), last);
    }

    /** Returns each amount by itself, but three or more in a row as one item. */
    static List<String> items(List<Span> spans, Function<Span, String> wide) {
        List<String> items = new ArrayList<>();
        for (Span span : spans) {
            if (span.most() - span.least() > 1) {
                items.add(wide.apply(span));
            } else {
                LongStream.rangeClosed(span.least(), span.most()).forEach(amount -> items.add(String.valueOf(amount)));
            }
        }
        return items;
    }
}
