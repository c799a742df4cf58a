package org.nimscope.table.sweep.packed;

import org.nimscope.table.Bits;
import org.nimscope.table.Shape;

/** The first boards of a block of level 3, listed, for compiling their moves. */
final class Triples {
    static final int BYTES_EACH = 3 * Integer.BYTES + 1;

    private final int count;
    private final int[] heaps;

    Triples(Shape shape, int count) {
        this.count = count;
        heaps = new int[3 * count];
        int a = 0;
        int b = 0;
        int c = 0;
        for (int at = 0; at < heaps.length; at += 3) {
            heaps[at] = a;
            heaps[at + 1] = b;
            heaps[at + 2] = c;
            a = a < Math.min(b, shape.limit(1)) ? a + 1 : 0;
            b = a > 0 ? b : b < Math.min(c, shape.limit(2)) ? b + 1 : 0;
            c += b == 0 ? 1 : 0;
        }
    }

    /** One heap of a board, counting from 0 at the smallest. */
    int heap(int rank, int index) {
        return heaps[3 * rank + index];
    }

    /** A bit for each board whose smallest heap is not empty. */
    long[] notRowStarts() {
        long[] bits = Bits.allocate(count);
        for (int rank = 0; rank < count; rank++) {
            bits[rank / 64] |= (heap(rank, 0) > 0 ? 1L : 0) << rank;
        }
        return bits;
    }
}
