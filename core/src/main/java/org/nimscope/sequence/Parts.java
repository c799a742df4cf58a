package org.nimscope.sequence;

import java.util.Arrays;

/** Some heaps with their values, to be split off larger ones. It is the first {@code count} entries of the two arrays. */
@SuppressWarnings("ArrayRecordComponent") // Only this package sees it, and never compares two.
record Parts(int[] heaps, char[] values, int count) {
    static final Parts NONE = new Parts(new int[0], new char[0], 0);

    /** Returns how many of the heaps are below a size. They must rise. */
    int below(int size) {
        int found = Arrays.binarySearch(heaps, 0, count, size);
        return found >= 0 ? found : -found - 1;
    }

    int largest() {
        return count == 0 ? 0 : heaps[count - 1];
    }
}
