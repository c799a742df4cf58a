package org.nimscope.table.sweep.rows;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * Follows one heap as it grows while the others stay, and holds the or of a plane over its last n sizes. Those are the
 * boards that reach the plane by lowering that heap. It does so for many rows at once.
 *
 * <pre>
 * slots:  | the head: the or of the group in hand | a tail for place 1 | for place 2 | ...
 * </pre>
 *
 * <p>A tail holds one size alone until its group is full, and then the or from that size to the group's end. See
 * {@link Groups}. The long loops have the same index on all sides, which the JIT needs to make vector instructions.
 */
final class RowWindow {
    private static final long[] UNUSED = {};

    private final IntUnaryOperator rowsOfSlot;
    private final long[][] slots;

    /** A slot is made when it is first used, with the rows that are given for its place. */
    RowWindow(int maxTake, IntUnaryOperator rowsOfSlot) {
        this.rowsOfSlot = rowsOfSlot;
        slots = new long[maxTake][];
        Arrays.fill(slots, UNUSED);
    }

    /** Ors the window under a size that is not 0 into the first rows of the target. */
    void orInto(Groups groups, int size, long[] target, int rows) {
        int least = groups.leastUnder(size);
        long[] head = slots[0];
        long[] tail = least < groups.start(size - 1) ? slots[groups.place(least)] : head;
        for (int i = 0; i < rows; i++) {
            target[i] |= head[i] | tail[i];
        }
    }

    /** Takes in the first rows of the plane at a size. Sizes come in order. */
    void absorb(Groups groups, int size, long[] plane, int from, int rows) {
        int start = groups.start(size);
        if (size == start) {
            System.arraycopy(plane, from, slot(0), 0, rows);
        } else if (from == 0) {
            or(slots[0], plane, rows);
        } else {
            Insertion.or(slots[0], 0, plane, from, rows);
        }
        int place = groups.place(size);
        if (place > 0 && size < groups.lastStart) {
            System.arraycopy(plane, from, slot(place), 0, rows);
            if (place == groups.maxTake - 1) {
                for (int earlier = place - 1; earlier >= Math.max(1, groups.place(start)); earlier--) {
                    or(slots[earlier], slots[earlier + 1], rows);
                }
            }
        }
    }

    /** Takes some more rows, to stand from {@code at} on, from a window that has just absorbed the same size. */
    void takeOver(Groups groups, int size, RowWindow below, int at, int rows) {
        System.arraycopy(below.slots[0], 0, slots[0], at, rows);
        for (int each = groups.leastUnder(size + 1); each <= size && each < groups.lastStart; each++) {
            int place = groups.place(each);
            if (place > 0) {
                System.arraycopy(below.slots[place], 0, slots[place], at, rows);
            }
        }
    }

    /** The same for rows that no window has followed, the last of a block: each earlier size is sorted into them. */
    void gather(Groups groups, int size, Insertion insertion, int level, long[] plane, int from, int at, int rows) {
        int start = groups.start(size);
        long[] later = UNUSED;
        for (int most = size, least; most >= groups.leastUnder(size + 1); most = least - 1) {
            // The last group needs no tails, so all its sizes go straight into the head.
            least = Math.min(most, groups.lastStart);
            long[] slot = slots[most < groups.lastStart ? groups.place(most) : 0];
            if (most == size || most == start - 1) {
                Arrays.fill(slot, at, at + rows, 0);
            } else {
                System.arraycopy(later, at, slot, at, rows);
            }
            insertion.orInto(slot, at, plane, from, level - 1, size, least, most);
            if (least == start && slot != slots[0]) {
                System.arraycopy(slot, at, slots[0], at, rows);
            }
            later = slot;
        }
    }

    private long[] slot(int place) {
        if (slots[place].length == 0) {
            slots[place] = new long[rowsOfSlot.applyAsInt(place)];
        }
        return slots[place];
    }

    static void or(long[] target, long[] source, int rows) {
        for (int i = 0; i < rows; i++) {
            target[i] |= source[i];
        }
    }
}
