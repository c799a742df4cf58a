package org.nimscope.table.sweep.rows;

import java.util.function.IntToLongFunction;

/** The moves within a row, looked up for eight boards at a time so that no branch depends on which are lost. */
final class RowMoves {
    static final int WORDS = Long.BYTES << Byte.SIZE;

    /** By a byte's place in the row and by its bits: the boards that reach one of them. */
    private final long[] reaching = new long[WORDS];

    /** Takes, for each bit, the boards that can move to it. */
    void learn(IntToLongFunction reachingBit) {
        for (int index = 0; index < reaching.length; index++) {
            int bit = index / 256 * Byte.SIZE + Integer.numberOfTrailingZeros(index);
            reaching[index] = index % 256 == 0 ? 0 : reaching[index & (index - 1)] | reachingBit.applyAsLong(bit);
        }
    }

    /** Returns the boards of a row that can move to one of some others. */
    long reaching(long boards) {
        long found = 0;
        for (int place = 0; place < Long.BYTES; place++) {
            found |= reaching[place * 256 + ((int) (boards >>> (place * Byte.SIZE)) & 255)];
        }
        return found;
    }
}
