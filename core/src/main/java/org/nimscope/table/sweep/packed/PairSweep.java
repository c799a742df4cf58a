package org.nimscope.table.sweep.packed;

import java.util.Arrays;
import org.nimscope.table.Bits;
import org.nimscope.table.Shape;

/**
 * The two lowest levels of the sweep, a row at a time. A block has a row for each second smallest heap b,
 * holding a bit for each smallest heap a. Rows longer than a word are done in strips of 64 values of a.
 */
final class PairSweep {
    private final long[] rows;
    private final int smallestLimit;
    private final int maxTake;
    private final int maxHeaps;

    /** For the strip in hand, each row's boards that reach a lost one with one heap, or two, to spare. */
    private final long[] oneToSpare;

    private final long[] twoToSpare;

    /** For each row, over the earlier strips: the last a with one heap to spare, before and after lowering b. */
    private final int[] lastBefore;

    private final int[] lastAfter;

    PairSweep(Shape shape, int maxTake, int maxHeaps) {
        this.maxTake = maxTake;
        this.maxHeaps = maxHeaps;
        rows = shape.starts(2);
        smallestLimit = shape.limit(1);
        oneToSpare = new long[shape.limit(2) + 1];
        twoToSpare = new long[oneToSpare.length];
        lastBefore = new int[oneToSpare.length];
        lastAfter = new int[oneToSpare.length];
    }

    static long bytes(Shape shape) {
        return (shape.limit(2) + 1L) * 2 * (Long.BYTES + Integer.BYTES);
    }

    /** Decides the first {@code length} boards of the level's block; returns whether any is lost. */
    boolean sweep(Planes level, long length) {
        long found = 0;
        for (int base = 0; base <= smallestLimit && rows[base] + base < length; base += 64) {
            found |= sweepStrip(level, length, base);
        }
        return found != 0;
    }

    private long sweepStrip(Planes level, long length, int base) {
        long[] won = level.mostChanged();
        long[] one = level.plane(maxHeaps - 1);
        long[] two = level.plane(Math.max(0, maxHeaps - 2));
        long twoAllowed = maxHeaps > 1 ? -1L : 0;
        long found = 0;
        Arrays.fill(oneToSpare, 0, base, 0);
        Arrays.fill(twoToSpare, 0, base, 0);
        for (int b = base; rows[b] + base < length; b++) {
            long at = rows[b] + base;
            long rest = Math.min(rows[b + 1], length) - at;
            long mask = Bits.mask(Math.min(64, rest));
            long row = Bits.read(one, at) & mask;
            long open = ~Bits.read(won, at) & mask;
            long lost = open != 0 || rest > 64 ? decide(base, b, row, open) : 0;
            Bits.orWord(level.lost, at, lost);
            found |= lost;
            row |= lost;
            oneToSpare[b] = row;
            twoToSpare[b] = ((Bits.read(two, at) & mask) | lost) & twoAllowed;

            // Lowering a later b below an unchanged a reaches this row, with the heaps the other way round.
            long smaller = b - base < 64 ? row & ~(1L << b) : row;
            int last = smaller != 0 ? base + Bits.highest(smaller) : base == 0 ? -1 : lastBefore[b];
            lastBefore[b] = last;
            if (last >= 0 && b - base < 64) {
                oneToSpare[last] |= 1L << b;
            }
        }
        return found;
    }

    /** Returns the lost boards among the open ones of a row. */
    private long decide(int base, int b, long row, long open) {
        long spare = row;
        for (int lowered = Math.max(0, b - maxTake); lowered < b; lowered++) {
            open &= ~oneToSpare[lowered];
            spare |= twoToSpare[lowered];
        }
        int last = base == 0 ? -maxTake - 1 : lastAfter[b];
        if (last + maxTake >= base) {
            open &= ~Bits.mask(Math.min(64, last + maxTake - base + 1));
        }
        open &= ~above(spare);
        long reach = Bits.mask(Math.min(64, maxTake + 1));
        long lost = 0;
        while (open != 0) {
            lost |= Long.lowestOneBit(open);
            open &= ~(reach << Long.numberOfTrailingZeros(open));
        }
        lastAfter[b] = (spare | lost) == 0 ? last : base + Bits.highest(spare | lost);
        return lost;
    }

    /** The bits that are 1 to n places above a set one. */
    private long above(long bits) {
        long spread = bits << 1;
        for (int covered = 1, most = Math.min(maxTake, 63); covered < most; covered *= 2) {
            spread |= spread << Math.min(covered, most - covered);
        }
        return spread;
    }
}
