package org.nimscope.sequence;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The amounts from {@code least} to {@code most}. */
public record Span(long least, long most) {
    /** Returns the same amounts as spans that rise, and neither overlap nor touch. */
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
}
