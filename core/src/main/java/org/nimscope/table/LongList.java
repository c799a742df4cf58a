package org.nimscope.table;

import java.util.Arrays;

/** A growing list of longs that pays for its memory. */
public final class LongList {
    private final Memory memory;
    private long[] values = {};
    private int size;

    public LongList(Memory memory) {
        this.memory = memory;
    }

    public void add(long value) {
        withRoomFor(1)[size++] = value;
    }

    /** Adds another list's values from some index on. */
    public void addAll(LongList other, int from) {
        System.arraycopy(other.values, from, withRoomFor(other.size - from), size, other.size - from);
        size += other.size - from;
    }

    public int size() {
        return size;
    }

    /** Returns the array behind the list, which may be longer. Adding never changes the values already in it. */
    public long[] array() {
        return values;
    }

    /** Returns the array behind the list, with room for so many more. {@link #cutTo} then says how many were put in. */
    public long[] withRoomFor(int more) {
        if (values.length - size < more) {
            grow(Math.max((long) size + more, values.length + values.length / 2L + 16));
        }
        return values;
    }

    public void cutTo(int newSize) {
        size = newSize;
    }

    /** The old array and its copy are both in memory for a moment, so both are paid for. */
    private void grow(long length) {
        if (length > Bits.LONGEST_ARRAY) {
            throw new Setback(Cause.MEMORY);
        }
        memory.require(length * Long.BYTES);
        long oldBytes = (long) values.length * Long.BYTES;
        values = Arrays.copyOf(values, (int) length);
        memory.giveBack(oldBytes);
    }
}
