package org.nimscope.search;

import java.util.ArrayList;
import java.util.List;
import org.nimscope.table.Cause;
import org.nimscope.table.Memory;
import org.nimscope.table.Setback;

/**
 * A number for each position that has been settled. Millions of small objects would take five times the memory and stall
 * the collector, so the entries lie end to end in pages of bytes, and a hash table holds their addresses.
 *
 * <pre>
 * an entry:  the position's length, its numbers, then its value; each in LEB128 (seven bits a byte)
 * a slot:    the top 30 bits of the position's hash | 34 bits: the entry's address + 1.   0 is a free slot
 * </pre>
 *
 * A slot's place comes from the top of the hash too. So the table doubles in one pass that reads no entry, and a search
 * that must stop is not kept waiting.
 */
final class Memo {
    static final int UNKNOWN = -1;

    private static final int PAGE_BITS = 16;
    private static final int PAGE = 1 << PAGE_BITS;
    private static final int ADDRESS_BITS = 34;
    private static final long ADDRESS_MASK = (1L << ADDRESS_BITS) - 1;
    private static final int MOST_SLOTS = 1 << (Long.SIZE - ADDRESS_BITS);
    private static final int MOST_PAGES = (1 << (ADDRESS_BITS - PAGE_BITS)) - 1;

    /** In LEB128, a long takes up to so many bytes. */
    private static final int LONGEST_NUMBER = 10;

    private final Memory memory;
    private final List<byte[]> pages = new ArrayList<>();
    private long[] slots = new long[2];
    private int entries;

    /** Where the next entry goes on the last page. */
    private int filled = PAGE;

    /** The page and the place on it that the next number is read from. */
    private byte[] reading = {};

    private int place;

    Memo(Memory memory) {
        this.memory = memory;
    }

    int get(long[] position) {
        long hash = hashOf(position);
        for (int slot = firstSlot(hash); slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
            if ((slots[slot] ^ hash) >>> ADDRESS_BITS == 0 && holds(slots[slot], position)) {
                return (int) read();
            }
        }
        return UNKNOWN;
    }

    /** The position must be new. */
    void put(long[] position, int value) {
        long longest = LONGEST_NUMBER * (position.length + 2L);
        if (longest > PAGE || pages.size() == MOST_PAGES) {
            throw new Setback(Cause.MEMORY);
        }
        // Fuller than half, and the runs of taken slots grow long.
        if (entries >= slots.length / 2) {
            doubleSlots();
        }
        if (filled + longest > PAGE) {
            memory.require(PAGE);
            pages.add(new byte[PAGE]);
            filled = 0;
        }
        file(hashOf(position), ((long) (pages.size() - 1) << PAGE_BITS) + filled + 1);
        entries++;
        write(position.length);
        for (long number : position) {
            write(number);
        }
        write(value);
    }

    private void doubleSlots() {
        long[] old = slots;
        if (old.length == MOST_SLOTS) {
            throw new Setback(Cause.MEMORY);
        }
        memory.require(2L * Long.BYTES * old.length);
        slots = new long[2 * old.length];
        for (long slot : old) {
            if (slot != 0) {
                file(slot, slot & ADDRESS_MASK);
            }
        }
        memory.giveBack((long) Long.BYTES * old.length);
    }

    private void file(long hash, long address) {
        int slot = firstSlot(hash);
        while (slots[slot] != 0) {
            slot = (slot + 1) & (slots.length - 1);
        }
        slots[slot] = (hash & ~ADDRESS_MASK) | address;
    }

    private int firstSlot(long hash) {
        return (int) (hash >>> (Long.SIZE - Integer.numberOfTrailingZeros(slots.length)));
    }

    /** If it does, the value is the next number to be read. */
    private boolean holds(long slot, long[] position) {
        long address = (slot & ADDRESS_MASK) - 1;
        reading = pages.get((int) (address >>> PAGE_BITS));
        place = (int) address & (PAGE - 1);
        boolean same = read() == position.length;
        for (int i = 0; same && i < position.length; i++) {
            same = read() == position[i];
        }
        return same;
    }

    private long read() {
        long number = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = reading[place++];
            number |= (long) (next & 0x7f) << shift;
            if (next >= 0) {
                return number;
            }
        }
    }

    private void write(long number) {
        byte[] page = pages.get(pages.size() - 1);
        long rest = number;
        for (; rest > 0x7f; rest >>>= 7) {
            page[filled++] = (byte) (rest | 0x80);
        }
        page[filled++] = (byte) rest;
    }

    /** Multiplying by a large odd number stirs the high bits, and the shift brings them down for the next number to mix with. */
    private static long hashOf(long[] position) {
        long hash = position.length;
        for (long number : position) {
            hash = (hash + number) * 0x9e3779b97f4a7c15L;
            hash ^= hash >>> Integer.SIZE;
        }
        return hash;
    }
}
