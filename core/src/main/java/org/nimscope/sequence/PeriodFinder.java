package org.nimscope.sequence;

import org.jspecify.annotations.Nullable;

/** Finds where the last run of values stood before. How long a run proves a period is for the game's theorem to say. */
final class PeriodFinder {
    /** Any large odd number mixes the values well enough, since a match of hashes is checked value by value. */
    private static final long BASE = 0x9e3779b97f4a7c15L;

    private PeriodFinder() {}

    /** Returns the least period that the values prove, with its least start; or null. */
    static @Nullable Repeat find(ValueStore store, Recurrence recurrence) {
        long run = recurrence.provingRun(store.size());
        if (run >= store.size()) {
            return null;
        }
        int last = store.size() - 1;
        int width = (int) run;
        // A hash that slides back one heap at a time. Comparing afresh at each length would be slow on a game that
        // nearly repeats for millions of heaps, as 0.354 does.
        long wanted = 0;
        long weightOfLeaving = 1;
        for (int i = 0; i < width; i++) {
            wanted = wanted * BASE + store.small(last - i);
            weightOfLeaving *= BASE;
        }
        long hash = wanted;
        for (int length = 1; length + width + recurrence.earliestProvingStart() <= store.size(); length++) {
            hash = hash * BASE
                    + (store.small(last - width - length + 1) - weightOfLeaving * store.small(last - length + 1));
            if (hash == wanted) {
                int start = startOf(store, length);
                if (store.size() - length - start >= width) {
                    return new Repeat(start, length);
                }
            }
        }
        return null;
    }

    private static int startOf(ValueStore store, int length) {
        int start = store.size() - length;
        while (start > 0 && store.get(start - 1) == store.get(start - 1 + length)) {
            start--;
        }
        return start;
    }
}
