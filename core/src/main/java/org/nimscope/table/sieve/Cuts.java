package org.nimscope.table.sieve;

import java.util.Arrays;

/**
 * Boxes that are waiting to be taken out of one set. Taking the largest first leaves far fewer pieces on the way, which
 * saves about a seventh of the time when m is 5 or 6.
 */
final class Cuts {
    /** For each: its overlap with the set's hull, its low corner and its high corner. The largest overlap is first. */
    private static final int WIDTH = 3;

    private long[] cuts = new long[64 * WIDTH];
    private int end;

    void add(Boxes set, long low, long high) {
        if (end == cuts.length) {
            cuts = Arrays.copyOf(cuts, 2 * end);
        }
        long overlap = set.overlap(low, high);
        int at = end;
        while (at > 0 && cuts[at - WIDTH] < overlap) {
            at -= WIDTH;
        }
        System.arraycopy(cuts, at, cuts, at + WIDTH, end - at);
        cuts[at] = overlap;
        cuts[at + 1] = low;
        cuts[at + 2] = high;
        end += WIDTH;
    }

    /** Takes them all out, and forgets them. */
    void takeOutOf(Boxes set) {
        for (int at = 0; at < end && !set.isEmpty(); at += WIDTH) {
            set.subtract(cuts[at + 1], cuts[at + 2]);
        }
        end = 0;
    }
}
