package org.nimscope.words;

import static org.nimscope.words.Words.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;

/** The whole numbers from {@code least} to {@code most}, and how lists of them are written. */
public record Span(long least, long most) {
    /** Returns the same numbers as spans that rise, and neither overlap nor touch. */
    public static List<Span> merged(List<Span> spans) {
        List<Span> merged = new ArrayList<>();
        for (Span span :
                spans.stream().sorted(Comparator.comparingLong(Span::least)).toList()) {
            int last = merged.size() - 1;
            if (last >= 0 && span.least <= merged.get(last).most + 1) {
                merged.set(last, new Span(merged.get(last).least, Math.max(merged.get(last).most, span.most)));
            } else {
                merged.add(span);
            }
        }
        return List.copyOf(merged);
    }

    /** Returns each number by itself, but three or more in a row as one item. */
    public static List<String> items(List<Span> spans, Function<Span, String> wide) {
        List<String> items = new ArrayList<>();
        for (Span span : spans) {
            if (span.most - span.least > 1) {
                items.add(wide.apply(span));
            } else {
                LongStream.rangeClosed(span.least, span.most).forEach(number -> items.add(String.valueOf(number)));
            }
        }
        return items;
    }

    /** Returns those items, with a wide one as in "7 to 9". */
    public static List<String> inWords(List<Span> spans) {
        return items(spans, span -> say("{least} to {most}", span.least, span.most));
    }

    /** Returns a choice among them, as in "1, 3, 4 or 7 to 9". */
    public static String oneOf(List<Span> spans) {
        List<String> items = inWords(spans);
        String last = items.get(items.size() - 1);
        return items.size() == 1
                ? last
                : say("{first} or {second}", String.join(say(", "), items.subList(0, items.size() - 1)), last);
    }
}
