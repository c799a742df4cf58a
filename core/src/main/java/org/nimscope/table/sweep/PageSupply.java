package org.nimscope.table.sweep;

import java.util.ArrayDeque;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.nimscope.table.Bits;
import org.nimscope.table.Memory;
import org.nimscope.table.Spill;

/** Decides where each page of one table lives: as bits or as a list in memory, or on disk when memory is short. */
public final class PageSupply {
    private static final int FULL_LENGTH = Page.BOARDS / Long.SIZE + 1;
    /** The headers of a page and its array. */
    private static final int OVERHEAD = 40;
    /** Four positions fill a word; a list is chosen only where it saves a quarter, as bits are quicker to read. */
    private static final int SPARSE_PER_WORD = 3;

    private final Memory memory;
    private final Spill spill;
    /** Dropped arrays are used again: collecting gigabytes of them would stop the JVM for seconds at a time. */
    private final ArrayDeque<long[]> unused = new ArrayDeque<>();

    private volatile @Nullable ReadBack lastRead;

    private record ReadBack(Page.Spilled page, Page.Dense content) {}

    PageSupply(Memory memory, Spill spill) {
        this.memory = memory;
        this.spill = spill;
    }

    /** Returns about how much memory the pages take for so many boards, with so many of them lost. */
    public static double bytes(double boards, double lost) {
        return Math.min(boards / Byte.SIZE, lost * Character.BYTES) + Math.min(lost, boards / Page.BOARDS) * OVERHEAD;
    }

    /** Returns an empty page to fill. It is paid for when it is {@link #seal}ed. */
    Page.Dense newPage(int boards) {
        long[] words = boards == Page.BOARDS ? takeUnused() : null;
        if (words == null) {
            return new Page.Dense(Bits.allocate(boards));
        }
        Arrays.fill(words, 0);
        return new Page.Dense(words);
    }

    /** Returns the form in which a filled page is kept. */
    Page seal(Page.Dense filled, int lost) {
        Page page = lost < filled.words.length * SPARSE_PER_WORD ? new Page.Sparse(filled.words, lost) : filled;
        return memory.take(bytes(page)) ? page : new Page.Spilled(this, spill, filled.words);
    }

    /** Takes back a sealed page that no thread will read again. */
    void drop(Page page) {
        if (page instanceof Page.Spilled spilled) {
            spill.free(spilled.ticket);
        } else if (page instanceof Page.Dense dense && dense.words.length == FULL_LENGTH) {
            synchronized (this) {
                unused.addLast(dense.words);
            }
        } else {
            memory.giveBack(bytes(page));
        }
    }

    Page.Dense readBack(Page.Spilled page) {
        ReadBack last = lastRead;
        if (last == null || last.page() != page) {
            long[] words = new long[FULL_LENGTH];
            spill.read(page.ticket, words);
            last = new ReadBack(page, new Page.Dense(words));
            lastRead = last;
        }
        return last.content();
    }

    private synchronized long @Nullable [] takeUnused() {
        long[] words = unused.pollLast();
        if (words != null) {
            memory.giveBack(OVERHEAD + (long) FULL_LENGTH * Long.BYTES);
        }
        return words;
    }

    private static long bytes(Page page) {
        return OVERHEAD
                + (page instanceof Page.Sparse sparse
                        ? (long) sparse.positions.length * Character.BYTES
                        : (long) ((Page.Dense) page).words.length * Long.BYTES);
    }
}
