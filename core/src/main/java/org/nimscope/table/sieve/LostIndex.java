package org.nimscope.table.sieve;

import java.util.Arrays;
import org.nimscope.table.Cause;
import org.nimscope.table.Memory;
import org.nimscope.table.Setback;
import org.nimscope.table.Shape;

/**
 * The lost boards, each filed under every set of its heaps that a move onto it can keep. An entry is the board's
 * other heaps, as {@link HeapBytes}. Each thread has an index of its own, so reading one needs no lock.
 *
 * <pre>
 * heads[set] ---&gt;  a place in a block:  | count | oldest entry | ... | newest entry | free |
 * </pre>
 *
 * <p>A list takes a power of two of longs, and moves when it is full. Place 0 is the empty list. The index grows a block at
 * a time, since copying hundreds of megabytes could not be stopped at a time limit.
 */
final class LostIndex {
    /** A place is a block's number, then so many bits of position. A list that is longer than that has its own block. */
    private static final int POSITION_BITS = 19;

    final int[] heads;
    private final long[][] blocks = new long[1 << (Integer.SIZE - POSITION_BITS)][];

    private final KeptSets sets;
    private final Memory memory;
    private final int heaps;
    private final int kept;
    /** By the power of two: the first place that a list has moved out of. Each such place holds the next. */
    private final int[] vacant = new int[Integer.SIZE];
    /** The sets and entries of the board being filed; eight heaps have at most 70. */
    private final int[] newSets = new int[70];

    private final long[] newEntries = new long[newSets.length];
    private int newCount;
    private int firstUnused = 1;
    /** Keeps the JIT from dropping the reads that fetch lists ahead of their use. */
    long fetched;

    LostIndex(Shape shape, int maxHeaps, KeptSets sets, Memory memory) {
        this.sets = sets;
        this.memory = memory;
        heaps = shape.levels();
        kept = heaps - maxHeaps;
        heads = new int[(int) KeptSets.count(shape, maxHeaps)];
        Arrays.fill(blocks, new long[0]);
        blocks[0] = new long[1];
    }

    long[] blockOf(int place) {
        return blocks[place >>> POSITION_BITS];
    }

    static int positionOf(int place) {
        return place & ((1 << POSITION_BITS) - 1);
    }

    void clear() {
        Arrays.fill(heads, 0);
        Arrays.fill(vacant, 0);
        firstUnused = 1;
    }

    void add(long board) {
        newCount = 0;
        choose(board, heaps - 1, 0, 0, 0, -1);
        // Nearly every list is a cache miss. Reading them all first lets the misses overlap.
        long counts = 0;
        for (int i = 0; i < newCount; i++) {
            counts += blockOf(heads[newSets[i]])[positionOf(heads[newSets[i]])];
        }
        fetched = counts;
        for (int i = 0; i < newCount; i++) {
            append(newSets[i], newEntries[i]);
        }
    }

    /** Keeps or leaves each heap from a position down to the largest. Of equal heaps, the first ones are kept. */
    private void choose(long board, int position, int chosen, int set, long entry, int lastLeft) {
        if (chosen == kept) {
            newSets[newCount] = set;
            newEntries[newCount++] = entry << (Byte.SIZE * (position + 1)) | (board & HeapBytes.largest(position + 1));
            return;
        }
        int size = HeapBytes.heap(board, position);
        if (size != lastLeft) {
            choose(board, position - 1, chosen + 1, set + sets.term(chosen, size), entry, lastLeft);
        }
        if (position >= kept - chosen) {
            choose(board, position - 1, chosen, set, entry << Byte.SIZE | size, size);
        }
    }

    private void append(int set, long entry) {
        int place = heads[set];
        long[] block = blockOf(place);
        int count = (int) block[positionOf(place)];
        if ((count & (count + 1)) == 0) {
            int power = Integer.numberOfTrailingZeros(count + 1);
            heads[set] = allocate(power + 1);
            System.arraycopy(block, positionOf(place), blockOf(heads[set]), positionOf(heads[set]), count + 1);
            if (count > 0) {
                block[positionOf(place)] = vacant[power];
                vacant[power] = place;
            }
            place = heads[set];
            block = blockOf(place);
        }
        block[positionOf(place)] = count + 1L;
        block[positionOf(place) + count + 1] = entry;
    }

    private int allocate(int power) {
        int place = vacant[power];
        if (place != 0) {
            vacant[power] = (int) blockOf(place)[positionOf(place)];
            return place;
        }
        int length = 1 << power;
        while (blockOf(firstUnused).length - positionOf(firstUnused) < length) {
            int number = firstUnused >>> POSITION_BITS;
            if (firstUnused < 0) { // The places have run out, at 16 GB.
                throw new Setback(Cause.MEMORY);
            } else if (blocks[number].length > 0) {
                firstUnused = (number + 1) << POSITION_BITS;
            } else {
                // The first blocks double in length, so that a small table stays small.
                int longs = Math.max(length, 1 << Math.min(POSITION_BITS, number));
                memory.require((long) longs * Long.BYTES);
                blocks[number] = new long[longs];
            }
        }
        firstUnused += length;
        return firstUnused - length;
    }
}
