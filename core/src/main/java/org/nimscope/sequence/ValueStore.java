package org.nimscope.sequence;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.nimscope.table.Memory;

/**
 * The values of the heaps 0, 1, 2 and so on, at two bytes each. They lie in pages, so growing copies nothing. A page
 * ends with a copy of the next page's first {@link #RUN} values, so that a run of that many is always in one array.
 *
 * <pre>
 * page 0:  0 1 2 ... 65535 | 65536 ... 66559
 * page 1:                    65536 ... 66559 66560 ... 131071 | 131072 ...
 * </pre>
 *
 * Only a page with a value above 65,535 gets a second array, for the upper halves.
 */
final class ValueStore {
    /** Leaves an int room for a run past the last heap. */
    static final int MOST_HEAPS = 2_000_000_000;

    /** Enough for the near parts of a {@link Batch}, on as many threads as are ever used. */
    static final int RUN = 1_024;

    private static final int PAGE_BITS = 16;
    static final int PAGE = 1 << PAGE_BITS;
    private static final long PAGE_BYTES = Character.BYTES * (PAGE + (long) RUN);

    private final Memory memory;
    private char[][] pages = {};
    private char[] @Nullable [] upperHalves = {};
    private int pagesMade;
    private int size;

    ValueStore(Memory memory) {
        this.memory = memory;
    }

    static double bytesFor(long heaps) {
        return (double) ((heaps >>> PAGE_BITS) + 1) * PAGE_BYTES;
    }

    int size() {
        return size;
    }

    /** Makes room for so many heaps in all. No other thread may be reading. */
    void reserve(int heaps) {
        int wanted = (heaps >>> PAGE_BITS) + 1;
        if (wanted > pages.length) {
            pages = Arrays.copyOf(pages, wanted);
            upperHalves = Arrays.copyOf(upperHalves, wanted);
        }
        for (; pagesMade < wanted; pagesMade++) {
            memory.require(PAGE_BYTES);
            pages[pagesMade] = new char[PAGE + RUN];
        }
    }

    /** Makes sure that the next value can be added, if it is at most so large. */
    void reserveValue(int most) {
        if (most > Character.MAX_VALUE) {
            upperHalvesOf(size >>> PAGE_BITS);
        }
    }

    void add(int value) {
        int page = size >>> PAGE_BITS;
        int place = placeOf(size);
        if (value > Character.MAX_VALUE) {
            upperHalvesOf(page)[place] = (char) (value >>> Character.SIZE);
        }
        pages[page][place] = (char) value;
        if (place < RUN && page > 0) {
            pages[page - 1][PAGE + place] = (char) value;
        }
        size++;
    }

    private char[] upperHalvesOf(int page) {
        char[] halves = upperHalves[page];
        if (halves == null) {
            memory.require(PAGE_BYTES);
            halves = new char[PAGE];
            upperHalves[page] = halves;
        }
        return halves;
    }

    int get(int heap) {
        char[] upper = upperHalves[heap >>> PAGE_BITS];
        return upper == null ? small(heap) : upper[placeOf(heap)] << Character.SIZE | small(heap);
    }

    /** Returns a value that is known to fit two bytes. */
    int small(int heap) {
        return pageOf(heap)[placeOf(heap)];
    }

    char[] pageOf(int heap) {
        return pages[heap >>> PAGE_BITS];
    }

    static int placeOf(int heap) {
        return heap & (PAGE - 1);
    }
}
