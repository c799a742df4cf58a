package org.nimscope.table.sweep.rows;

/** The moves within a row, looked up for eight boards at a time so that no branch depends on which are lost. */
final class RowMoves {
    static final int WORDS = 2 * Long.BYTES * 256;

    /** By a byte's place in the row and by its bits: the boards that reach one of them by one heap, then by a whole move. */
    private final long[] reaching = new long[WORDS];

    /** Takes a stage's pairs with the masks of {@link TopPairs#fillMoves}. */
    void learn(TopPairs pairs, long[] masks, int maxHeaps) {
        for (int index = 0; index < WORDS / 2; index++) {
            int bit = index / 256 * Byte.SIZE + Integer.numberOfTrailingZeros(index);
            if (index % 256 != 0 && bit < pairs.count()) {
                int others = 2 * (index & (index - 1));
                reaching[2 * index] = reaching[others] | masks[2 * pairs.pairAt(bit)];
                reaching[2 * index + 1] =
                        reaching[others + 1] | masks[2 * pairs.pairAt(bit) + Math.min(1, maxHeaps - 1)];
            }
        }
    }

    /** Returns the boards of a row that reach one of some others: by one heap if {@code whole} is 0, and by any move if 1. */
    long reaching(long boards, int whole) {
        long low = of(boards, 0, whole) | of(boards, 1, whole) | of(boards, 2, whole) | of(boards, 3, whole);
        return low | (of(boards, 4, whole) | of(boards, 5, whole) | of(boards, 6, whole) | of(boards, 7, whole));
    }

    private long of(long boards, int place, int whole) {
        return reaching[2 * (place * 256 + ((int) (boards >>> (place * Byte.SIZE)) & 255)) + whole];
    }
}
