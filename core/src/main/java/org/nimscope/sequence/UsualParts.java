package org.nimscope.sequence;

import java.util.Arrays;
import org.nimscope.table.Memory;

/**
 * The parts that are split off every heap, smallest first. One thread adds to them while others read them.
 *
 * <p>Every rare heap is among them, so they leave each common value that any split does. The others are learnt: they are
 * parts that once left a rare value which the rest had missed. Marking those in every row is quicker than
 * searching heap by heap, and the heaps that break a game's pattern serve again and again.
 */
final class UsualParts {
    private static final long BYTES_EACH = Integer.BYTES + Character.BYTES;

    /** It learns until the searches take a third as many steps as the learnt parts do. That cost least on the games tried. */
    private static final int ALLOWANCE_DIVISOR = 3;

    /** So many steps of search a heap are too few to be worth saving. */
    private static final long FREE_STEPS = 50;

    /** Unused steps are saved up over so many heaps, so that one long search does not add a part. */
    private static final int HEAPS_REMEMBERED = 256;

    final RareKind kind;
    private final Memory memory;
    private volatile Parts parts = Parts.NONE;
    private int learnt;

    /** The steps that searches may yet take before another part is learnt. */
    private long credit;

    UsualParts(RareKind kind, Memory memory) {
        this.kind = kind;
        this.memory = memory;
    }

    /** Adds the newest heap if it is rare. Where all are, no value is taken to be missing without a search. */
    void addIfRare(int heap, int value) {
        if (kind.mask() != 0 && kind.isRare(heap, value)) {
            insert(parts.count(), heap, value);
        }
    }

    /** Hears how many steps one heap's searches took to succeed, and the part that the last one found. */
    void learn(long steps, int part, int value) {
        long allowance = FREE_STEPS + learnt / ALLOWANCE_DIVISOR;
        credit = Math.min(credit + allowance, allowance * HEAPS_REMEMBERED) - steps;
        if (credit < 0) {
            credit = 0;
            int place = parts.below(part);
            if (place == parts.count() || parts.heaps()[place] != part) {
                insert(place, part, value);
                learnt++;
            }
        }
    }

    private void insert(int place, int heap, int value) {
        Parts old = parts;
        int[] heaps = old.heaps();
        char[] values = old.values();
        // Other threads may be reading the old entries, so only a free place after them is written without a copy.
        if (place < old.count() || old.count() == heaps.length) {
            int room = old.count() < heaps.length ? heaps.length : heaps.length + heaps.length / 8 + 1;
            memory.require(BYTES_EACH * (room - heaps.length));
            heaps = Arrays.copyOf(heaps, room);
            values = Arrays.copyOf(values, room);
            System.arraycopy(heaps, place, heaps, place + 1, old.count() - place);
            System.arraycopy(values, place, values, place + 1, old.count() - place);
        }
        heaps[place] = heap;
        values[place] = (char) value;
        parts = new Parts(heaps, values, old.count() + 1);
    }

    Parts parts() {
        return parts;
    }

    void giveBackMemory() {
        memory.giveBack(BYTES_EACH * parts.heaps().length);
    }
}
