package org.nimscope.table.sweep.packed;

import org.nimscope.table.Bits;
import org.nimscope.table.Pipeline;
import org.nimscope.table.Shape;

/**
 * For slice v of a block: the boards that reach a set bit of one plane when v is lowered to some u in
 * [v - n, v - 1]. Call the heaps under v the <em>prefix</em>.
 *
 * <p>If u is still the largest, the bit is in slice u at the prefix's own rank: a plain copy. If not, u
 * sorts in among the prefix, and the bits come in short runs, which is the costly part. Boards whose prefix
 * also ends in v are left out, since lowering that heap instead is the same move.
 */
record Window(Shape shape, int level, int maxTake, Pipeline.Lane lane) {
    private static final int POLLING_LEVEL = 5;

    /** Ors the window of slice v into the first {@code length} bits of the target, and maybe further. */
    void orInto(long[] target, long[] plane, int v, long length) {
        long[] prefixStarts = shape.starts(level - 1);
        int least = Math.max(0, v - maxTake);
        for (int w = least; w < v; w++) {
            Bits.or(target, 0, plane, shape.starts(level)[w], Math.min(length, prefixStarts[w + 1]));
            if (w > least && prefixStarts[w] < length) {
                sortIn(target, plane, shape.starts(level)[w], w, least);
            }
        }
    }

    /** For the prefixes that end in w, ors in slice w (at {@code source}) with each u in [least, w - 1] sorted in. */
    void sortIn(long[] target, long[] plane, long source, int w, int least) {
        if (w <= shape.limit(level - 1)) {
            insert(target, shape.starts(level - 1)[w], plane, source, level - 2, w, least);
        }
    }

    /** The target is a block of {@code heaps} heaps, the source a block of one more; both end at the ceiling. */
    private void insert(long[] to, long target, long[] from, long source, int heaps, int ceiling, int least) {
        long[] outer = shape.starts(heaps + 1);
        // Low planes are mostly empty, and in full ones this looks at one word.
        if (!Bits.any(from, source + outer[least], outer[ceiling + 1] - outer[least])) {
            return;
        }
        long[] inner = shape.starts(heaps);
        if (heaps >= POLLING_LEVEL) {
            lane.poll((outer[ceiling] - outer[least]) >>> 6);
        }
        for (int u = least; u < ceiling; u++) {
            Bits.or(to, target, from, source + outer[u], inner[u + 1]);
        }
        for (int w = least + 1, top = Math.min(ceiling, shape.limit(heaps)); w <= top; w++) {
            if (heaps > 1) {
                insert(to, target + inner[w], from, source + outer[w], heaps - 1, w, least);
            } else if (Bits.any(from, source + outer[w] + least, w - least)) {
                Bits.orWord(to, target + w, 1);
            }
        }
    }
}
