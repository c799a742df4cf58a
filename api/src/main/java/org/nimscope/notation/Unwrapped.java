package org.nimscope.notation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A text with its lines joined up again, which still knows the line that each character came from. */
final class Unwrapped {
    private final String text;
    private final List<Integer> lineStarts = new ArrayList<>();

    /** Leaves out spaces, invisible characters and the given marks of wrapping. */
    Unwrapped(String wrapped, List<String> marks) {
        StringBuilder joined = new StringBuilder();
        for (int at = 0; at < wrapped.length(); ) {
            char next = wrapped.charAt(at);
            int skipped = next > ' ' && next <= '~' ? markLength(wrapped, at, marks) : isGap(next) ? 1 : 0;
            if (skipped == 0) {
                joined.append(next);
            } else if (next == '\n') {
                lineStarts.add(joined.length());
            }
            at += Math.max(1, skipped);
        }
        text = joined.toString();
    }

    String text() {
        return text;
    }

    /** Returns the number, from 1, of the line that held a character of {@link #text}. */
    int lineOf(int index) {
        // No start is equal to the key, so the search gives the number of starts at or before the index.
        return -Collections.binarySearch(lineStarts, index, (start, key) -> start <= key ? -1 : 1);
    }

    private static int markLength(String text, int at, List<String> marks) {
        for (String mark : marks) {
            if (mark.charAt(0) == text.charAt(at) && text.startsWith(mark, at)) {
                return mark.length();
            }
        }
        return 0;
    }

    private static boolean isGap(char sign) {
        return sign <= ' ' || Character.isSpaceChar(sign) || Character.getType(sign) == Character.FORMAT;
    }
}
