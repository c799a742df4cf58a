package org.nimscope.table;

/**
 * For each board of a block of level 3, the boards of that block that can move to it. A board's list is compiled
 * when it is first found lost. The lists of one word are padded to one length, so that the processor can
 * predict where each ends.
 *
 * <pre>
 * lists[word]:  | board 0: three 16-bit word indexes, three masks, three indexes, ... | board 1: ... | ...
 * </pre>
 */
final class Predecessors {
    private static final int GROUP = 4;

    private final Triples triples;
    private final int maxTake;
    private final int maxHeaps;

    /** For each compiled board: itself, and its predecessors in its own word, which are in no list. */
    private final long[] inOwnWord;

    private final long[][] lists;

    Predecessors(Triples triples, int maxTake, int maxHeaps) {
        this.triples = triples;
        this.maxTake = maxTake;
        this.maxHeaps = maxHeaps;
        lists = new long[Bits.words(triples.count())][64 * GROUP];
        inOwnWord = new long[64 * lists.length];
    }

    /** Returns the most bytes that one board takes: a list has no more words than the block, or than rows in reach. */
    static long bytesEach(int boards, int maxTake) {
        long words = Math.min(Bits.words(boards), 2 * (maxTake + 1L) * (maxTake + 1L));
        return (1 + (words / 3 + 1) * GROUP) * Long.BYTES;
    }

    /**
     * Returns the lost boards among the open ones of a word, and sets their predecessors in the later words of
     * {@code won}, whose length is a power of two.
     */
    long settle(long[] won, int word, long open) {
        long lost = settleCompiled(won, word, open);
        // Compiling is rare, and a call within the inner loop would slow it.
        for (int last = 63 - Long.numberOfLeadingZeros(lost);
                inOwnWord[word * 64 + last] == 0;
                last = 63 - Long.numberOfLeadingZeros(lost)) {
            compile(word, last);
            lost = settleCompiled(won, word, open);
        }
        return lost;
    }

    /** Stops at a lost board that is not compiled, which is then the highest returned. */
    private long settleCompiled(long[] won, int word, long open) {
        long[] list = lists[word];
        int size = list.length >>> 6;
        int wrap = won.length - 1;
        long lost = 0;
        do {
            int bit = Long.numberOfTrailingZeros(open);
            long own = inOwnWord[word * 64 + bit];
            lost |= open & -open;
            if (own == 0) {
                break;
            }
            open &= ~own;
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

    private void compile(int word, int bit) {
        long[] masks = triples.predecessors(word * 64 + bit, maxTake, maxHeaps);
        inOwnWord[word * 64 + bit] = masks[word];
        int count = 0;
        for (int later = word + 1; later < masks.length; later++) {
            if (masks[later] != 0) {
                if (count / 3 * GROUP == lists[word].length / 64) {
                    lengthen(word);
                }
                int group = bit * (lists[word].length / 64) + count / 3 * GROUP;
                lists[word][group] |= (long) later << (count % 3 * 16);
                lists[word][group + 1 + count++ % 3] = masks[later];
            }
        }
    }

    private void lengthen(int word) {
        int size = lists[word].length / 64;
        long[] longer = new long[64 * (size + GROUP)];
        for (int bit = 0; bit < 64; bit++) {
            System.arraycopy(lists[word], bit * size, longer, bit * (size + GROUP), size);
        }
        lists[word] = longer;
    }
}
