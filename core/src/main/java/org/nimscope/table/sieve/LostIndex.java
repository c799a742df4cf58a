package org.nimscope.table.sieve;

import java.util.Arrays;
import org.nimscope.table.LongList;
import org.nimscope.table.Memory;
import org.nimscope.table.Shape;

/**
 * The lost boards, each filed under every set of its heaps that a move onto it can keep. An entry is the board's
 * other heaps, as {@link HeapBytes}. Each thread has an index of its own, so reading one needs no lock.
 *
 * <pre>
 * heads[set] ---&gt;  lists:  | count | oldest entry | ... | newest entry | free |
 * </pre>
 *
 * <p>A list takes a power of two of longs, and moves when it is full. Position 0 is the empty list.
 */
final class LostIndex {
    final int[] heads;
    long[] lists = new long[2];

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
    private int used = 2;
    /** Keeps the JIT from dropping the reads that fetch lists ahead of their use. */
    long fetched;

    LostIndex(Shape shape, int maxHeaps, KeptSets sets, Memory memory) {
        this.sets = sets;
        this.memory = memory;
        heaps = shape.levels();
        kept = heaps - maxHeaps;
        heads = new int[(int) KeptSets.count(shape, maxHeaps)];
    }

    void clear() {
        Arrays.fill(heads, 0);
        Arrays.fill(vacant, 0);
        used = 2;
    }

    void add(long board) {
        newCount = 0;
        choose(board, heaps - 1, 0, 0, 0, -1);
        // Nearly every list is a cache miss. Reading them all first lets the misses overlap.
        long counts = 0;
        for (int i = 0; i < newCount; i++) {
            counts += lists[heads[newSets[i]]];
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
        int head = heads[set];
        int count = (int) lists[head];
        if ((count & (count + 1)) == 0) {
            int moved = allocate(2 * (count + 1));
            System.arraycopy(lists, head, lists, moved, count + 1);
            if (count > 0) {
                int power = Integer.numberOfTrailingZeros(count + 1);
                lists[head] = vacant[power];
                vacant[power] = head;
            }
            head = moved;
            heads[set] = moved;
        }
        lists[head] = count + 1L;
        lists[head + count + 1] = entry;
    }

    private int allocate(int length) {
        int power = Integer.numberOfTrailingZeros(length);
        int place = vacant[power];
        if (place != 0) {
            vacant[power] = (int) lists[place];
            return place;
        }
        while (lists.length - used < length) {
            lists = LongList.grown(lists, memory);
        }
        used += length;
        return used - length;
    }
}
