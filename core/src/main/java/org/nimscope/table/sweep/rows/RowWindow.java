package org.nimscope.table.sweep.rows;

import java.util.Arrays;
import org.nimscope.table.Pipeline;
import org.nimscope.table.Shape;

/**
 * For slice v of a block: the boards that reach a set bit of one plane when v is lowered to some u in [v - n, v - 1].
 * The heaps under v name a row of the window.
 *
 * <p>An or over n slices that slides along would cost n steps a row. So the slices are cut into groups of n, and a
 * window is always the tail of one group and the head of the next (the method of van Herk, Gil and Werman):
 *
 * <pre>
 * n = 4     u:  0  1 | 2  3  4  5 | 6  7  8  9 | 10
 * v = 8                      4  5 | 6  7               tails[4] is the or of 4 and 5, head that of 6 and 7
 * </pre>
 *
 * <p>The groups are counted back from the block's last slice. The last group, which has most of the rows, then
 * never becomes a tail, and needs nothing but the head.
 */
final class RowWindow {
    private final int level;
    private final int maxTake;
    private final Insertion insertion;
    /** The rows whose largest heap is w begin at {@code rowStarts[w]}. */
    private final long[] rowStarts;

    private final long[] head;
    /** At u modulo n. For u in the head's group it holds slice u alone, and becomes a tail when the group is full. */
    private final long[][] tails;

    private int lastSlice;
    /** The first slice of the head's group. It is negative if the first group is short. */
    private int groupStart;

    RowWindow(Shape shape, int level, int maxTake, Insertion insertion, Pipeline.Lane lane) {
        this.level = level;
        this.maxTake = maxTake;
        this.insertion = insertion;
        rowStarts = shape.starts(level - 1);
        head = new long[(int) shape.blockSize(level - 1)];
        tails = new long[tailCount(shape, level, maxTake)][];
        for (int slot = 0; slot < tails.length; slot++) {
            lane.poll(head.length);
            tails[slot] = new long[tailRows(shape, level, maxTake, slot)];
        }
    }

    static double bytes(Shape shape, int level, int maxTake) {
        double rows = (double) shape.blockSize(level - 1);
        for (int slot = 0; slot < tailCount(shape, level, maxTake); slot++) {
            rows += tailRows(shape, level, maxTake, slot);
        }
        return rows * Long.BYTES;
    }

    private static int tailCount(Shape shape, int level, int maxTake) {
        return Math.max(0, Math.min(maxTake, shape.limit(level) - maxTake));
    }

    /** A tail that starts at u is last read for slice u + n. */
    private static int tailRows(Shape shape, int level, int maxTake, int slot) {
        int lastUse = slot + (shape.limit(level) - 1 - slot) / maxTake * maxTake;
        return (int) shape.starts(level - 1)[lastUse];
    }

    void begin(int last) {
        lastSlice = last;
        groupStart = last % maxTake == 0 ? 0 : last % maxTake - maxTake;
    }

    /** Sets the first rows of the target to slice v of another plane, which lies at {@code start}, or the window. */
    void combine(int v, long[] plane, int start, long[] target, int rows) {
        System.arraycopy(plane, start, target, 0, rows);
        // Rows whose largest heap is also v are left out, since lowering that heap instead is the same move.
        int windowRows = Math.min(rows, (int) rowStarts[v]);
        if (v > groupStart) {
            or(target, head, 0, windowRows);
        }
        if (groupStart > 0 && v - maxTake < groupStart) {
            or(target, tails[Math.max(0, v - maxTake) % maxTake], 0, windowRows);
        }
    }

    /** Takes in slice w, which is decided and lies at {@code start}. Slices come in order, up to the last but one. */
    void absorb(int w, long[] plane, int start) {
        int oldRows = (int) rowStarts[w];
        int rows = (int) rowStarts[w + 1];
        boolean lastGroup = groupStart + maxTake == lastSlice;
        if (w == Math.max(0, groupStart)) {
            System.arraycopy(plane, start, head, 0, rows);
        } else {
            System.arraycopy(plane, start + oldRows, head, oldRows, rows - oldRows);
            Insertion.or(head, 0, plane, start, oldRows);
        }
        if (!lastGroup) {
            System.arraycopy(plane, start, tails[w % maxTake], 0, rows);
        }
        if (rows > oldRows) {
            catchUp(w, plane, start, lastGroup);
        }
        if (w + 1 == groupStart + maxTake && !lastGroup) {
            for (int u = w - 1; u >= Math.max(0, groupStart); u--) {
                or(tails[u % maxTake], tails[(u + 1) % maxTake], 0, rows);
            }
            groupStart += maxTake;
        }
    }

    /** The rows whose largest heap is w are new. With an earlier u sorted in, they are boards of slice w too. */
    private void catchUp(int w, long[] plane, int start, boolean lastGroup) {
        int from = (int) rowStarts[w];
        int to = (int) rowStarts[w + 1];
        // The last group needs no tails, so all its heaps go straight into the head.
        int firstInHead = lastGroup ? Math.max(0, groupStart) : w;
        insertion.orInto(head, from, plane, start, level - 2, w, firstInHead, w - 1);
        for (int u = firstInHead - 1; u >= Math.max(0, w + 1 - maxTake); u--) {
            long[] own = tails[u % maxTake];
            if (u < groupStart - 1) {
                System.arraycopy(tails[(u + 1) % maxTake], from, own, from, to - from);
            } else {
                Arrays.fill(own, from, to, 0);
            }
            insertion.orInto(own, from, plane, start, level - 2, w, u, u);
            if (u >= groupStart) {
                or(head, own, from, to);
            }
        }
    }

    /** With the same index on both sides, the JIT turns this into vector instructions. */
    static void or(long[] target, long[] source, int from, int to) {
        for (int i = from; i < to; i++) {
            target[i] |= source[i];
        }
    }
}
