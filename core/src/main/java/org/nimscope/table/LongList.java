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
        if (size == values.length) {
            values = grown(values, memory);
        }
        values[size++] = value;
    }

    public long get(int index) {
        return values[index];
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
        while (values.length - size < more) {
            values = grown(values, memory);
        }
        return values;
    }

    public void cutTo(int newSize) {
        size = newSize;
    }

    /** Empties the list, and gives its memory back. */
    public void release() {
        memory.giveBack((long) values.length * Long.BYTES);
        values = new long[0];
        size = 0;
    }

    /** Returns a copy that is half as long again. Both are in memory for a moment, so both are paid for. */
    public static long[] grown(long[] values, Memory memory) {
        long length = values.length + values.length / 2L + 16;
        if (length > Bits.LONGEST_ARRAY) {
            throw new Setback(Cause.MEMORY);
        }
        memory.require(length * Long.BYTES);
        long[] longer = Arrays.copyOf(values, (int) length);
        memory.giveBack((long) values.length * Long.BYTES);
        return longer;
    }
}
