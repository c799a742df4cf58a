package org.nimscope.table.sweep;

import org.jspecify.annotations.Nullable;
import org.nimscope.table.Bits;

/**
 * The ranks of the lost boards in one part of a table, in {@link Page}s. One thread adds them in rising order,
 * while others may read what it has announced. A page with no lost board takes no memory.
 */
public final class LostRanks {
    public static final int PAGE_BOARDS = Page.BOARDS;

    private static final long[] NO_WORDS = {};

    private final PageSupply supply;
    private final long boards;
    private final @Nullable Page[] pages;
    /** The page being filled. */
    private int openIndex = -1;

    private long[] openWords = NO_WORDS;
    private long count;
    private volatile boolean closed;

    LostRanks(PageSupply supply, long boards) {
        this.supply = supply;
        this.boards = boards;
        pages = new Page[(int) ((boards + Page.BOARDS - 1) >>> Page.SHIFT)];
    }

    /** Forgets all, as a stage that is begun again must. */
    public void clear() {
        sealOpenPage();
        drop();
        count = 0;
        closed = false;
    }

    /** Adds the ranks from {@code first} on whose bits are set in a run. */
    public void addRun(long first, long[] bits, long from, long length) {
        for (long done = 0, part; done < length; done += part) {
            part = Math.min(length - done, Page.BOARDS - positionOf(first + done));
            if (Bits.any(bits, from + done, part)) {
                Bits.or(open(pageOf(first + done)), positionOf(first + done), bits, from + done, part);
            }
        }
    }

    /** Says that nothing more will be added, and returns how many ranks there are. */
    public long close() {
        sealOpenPage();
        closed = true;
        return count;
    }

    boolean isClosed() {
        return closed;
    }

    /** Says that the page being filled is complete, so that it is paid for and may be dropped. */
    public void sealOpenPage() {
        if (openIndex >= 0 && pages[openIndex] instanceof Page.Dense filled) {
            int lost = Bits.count(openWords, openWords.length);
            count += lost;
            pages[openIndex] = supply.seal(filled, lost);
        }
        openIndex = -1;
        openWords = NO_WORDS;
    }

    /** Returns the first rank in {@code [from, to)}, or {@code to}. */
    public long next(long from, long to) {
        for (long at = from; at < to; at = startOfNextPage(at)) {
            Page page = pages[pageOf(at)];
            if (page != null) {
                int end = endWithinPage(at, to);
                int found = page.next(positionOf(at), end);
                if (found < end) {
                    return at - positionOf(at) + found;
                }
            }
        }
        return to;
    }

    /** Sets a bit in the target for each rank in {@code [from, to)}; {@code from} goes to {@code start}. */
    public void orInto(long[] target, long start, long from, long to) {
        for (long at = from; at < to; at = startOfNextPage(at)) {
            Page page = pages[pageOf(at)];
            if (page != null) {
                page.orInto(target, start + at - from, positionOf(at), endWithinPage(at, to));
            }
        }
    }

    /** Forgets the pages. No thread may read them afterwards. */
    public void drop() {
        for (int i = 0; i < pages.length; i++) {
            Page page = pages[i];
            if (page != null) {
                pages[i] = null;
                supply.drop(page);
            }
        }
    }

    private long[] open(int index) {
        if (index != openIndex) {
            sealOpenPage();
            Page.Dense page = supply.newPage((int) Math.min(Page.BOARDS, boards - ((long) index << Page.SHIFT)));
            pages[index] = page;
            openIndex = index;
            openWords = page.words;
        }
        return openWords;
    }

    private static int pageOf(long rank) {
        return (int) (rank >>> Page.SHIFT);
    }

    private static int positionOf(long rank) {
        return (int) rank & (Page.BOARDS - 1);
    }

    private static long startOfNextPage(long rank) {
        return rank - positionOf(rank) + Page.BOARDS;
    }

    private static int endWithinPage(long rank, long to) {
        return (int) Math.min(Page.BOARDS, to - rank + positionOf(rank));
    }
}
