package org.nimscope.table;

import java.util.Arrays;

/**
 * For each board of a block of level 3, the boards of that block that can move to it. The lists of one
 * word's boards are padded to one length, so that the processor can predict where each ends.
 *
 * <pre>
 * lists[word]:  | board 0: three 16-bit word indexes, three masks, three indexes, ... | board 1: ... | ...
 * </pre>
 */
final class Predecessors {
    private static final int GROUP = 4;

    /** For each board: itself, and its predecessors in its own word, which are in no list. */
    private final long[] inOwnWord;

    private final long[][] lists;

    Predecessors(Triples triples, int maxTake, int maxHeaps) {
        lists = new long[Bits.words(triples.count())][];
        inOwnWord = new long[64 * lists.length];
        long[] masks = new long[lists.length];
        for (int word = 0; word < lists.length; word++) {
            long[][] own = new long[Math.min(64, triples.count() - word * 64)][];
            int longest = GROUP;
            for (int bit = 0; bit < own.length; bit++) {
                own[bit] = compile(word * 64 + bit, triples.predecessors(word * 64 + bit, maxTake, maxHeaps), masks);
                longest = Math.max(longest, own[bit].length);
            }
            lists[word] = new long[64 * longest];
            for (int bit = 0; bit < own.length; bit++) {
                System.arraycopy(own[bit], 0, lists[word], bit * longest, own[bit].length);
            }
        }
    }

    /** Returns a board's list. The masks are scratch space, and are left as zeros. */
    private long[] compile(int rank, int[] predecessors, long[] masks) {
        for (int from : predecessors) {
            masks[from / 64] |= 1L << from;
        }
        inOwnWord[rank] = masks[rank / 64];
        masks[rank / 64] = 0;
        long[] list = new long[GROUP * (predecessors.length / 3 + 1)];
        int count = 0;
        for (int from : predecessors) {
            if (masks[from / 64] != 0) {
                list[count / 3 * GROUP] |= (long) (from / 64) << (count % 3 * 16);
                list[count / 3 * GROUP + 1 + count++ % 3] = masks[from / 64];
                masks[from / 64] = 0;
            }
        }
        return Arrays.copyOf(list, (count + 2) / 3 * GROUP);
    }

    /**
     * Returns the lost boards among the open ones of a word, and sets their predecessors in the later words of
     * {@code won}, whose length is a power of two.
     */
    long settle(long[] won, int word, long open) {
        long[] list = lists[word];
        int size = list.length >>> 6;
        int wrap = won.length - 1;
        long lost = 0;
        do {
            int bit = Long.numberOfTrailingZeros(open);
            lost |= open & -open;
            open &= ~inOwnWord[word * 64 + bit];
            int at = bit * size;
            int end = at + size;
            do {
                long indexes = list[at];
                won[(int) (indexes >>> 32) & wrap] |= list[at + 3];
                won[(int) (indexes >>> 16) & wrap] |= list[at + 2];
                won[(int) indexes & wrap] |= list[at + 1];
                at += GROUP;
            } while (at != end);
        } while (open != 0);
        return lost;
    }
}
