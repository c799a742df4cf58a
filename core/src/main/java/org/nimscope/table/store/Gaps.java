package org.nimscope.table.store;

import java.nio.ByteBuffer;

/** The gaps between ranks, seven bits to a byte, lowest first; a byte's top bit is set if another follows (LEB128). */
final class Gaps {
    private static final int DIGIT_BITS = 7;

    /** The flag that another byte follows, and so how many values one byte holds. */
    static final int MORE = 1 << DIGIT_BITS;

    private Gaps() {}

    static void put(ByteBuffer bytes, long gap) {
        for (; gap >= MORE; gap >>>= DIGIT_BITS) {
            bytes.put((byte) (gap | MORE));
        }
        bytes.put((byte) gap);
    }

    /** Returns the next gap, or -1 if the bytes end within it. */
    static long get(ByteBuffer bytes) {
        long gap = 0;
        for (int shift = 0; bytes.hasRemaining(); shift += DIGIT_BITS) {
            int digit = Byte.toUnsignedInt(bytes.get());
            gap |= (long) (digit % MORE) << shift;
            if (digit < MORE) {
                return gap;
            }
        }
        return -1;
    }
}
