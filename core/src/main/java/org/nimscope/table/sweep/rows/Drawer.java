package org.nimscope.table.sweep.rows;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.IntConsumer;
import org.nimscope.table.Account;
import org.nimscope.table.Memory;

/**
 * A list of ints in equal blocks, which go back to a common store when it is discarded. Drawers hold most of a row
 * sweep's memory, and growing them by copying would touch three times as much of it.
 */
final class Drawer {
    private static final int BLOCK = 512;

    private final Store store;
    private final List<int[]> blocks = new ArrayList<>(0);
    private int[] last = {};
    private int size;

    /** The blocks that are in no drawer. Safe for many threads. */
    static final class Store {
        private final Account memory;
        private final Deque<int[]> spare = new ArrayDeque<>();

        Store(Memory memory) {
            this.memory = new Account(memory);
        }

        private synchronized int[] take() {
            if (spare.isEmpty()) {
                memory.require((long) BLOCK * Integer.BYTES);
                return new int[BLOCK];
            }
            return spare.pop();
        }

        private synchronized void giveBack(List<int[]> blocks) {
            blocks.forEach(spare::push);
        }

        /** Gives all the memory back. Every drawer must have been discarded. */
        synchronized void close() {
            spare.clear();
            memory.giveBackAll();
        }
    }

    Drawer(Store store) {
        this.store = store;
    }

    void add(int entry) {
        if (size % BLOCK == 0) {
            last = store.take();
            blocks.add(last);
        }
        last[size++ & (BLOCK - 1)] = entry;
    }

    void forEach(IntConsumer action) {
        for (int first = 0; first < size; first += BLOCK) {
            int[] entries = blocks.get(first / BLOCK);
            for (int i = 0, count = Math.min(BLOCK, size - first); i < count; i++) {
                action.accept(entries[i]);
            }
        }
    }

    /** Ends its use. */
    void discard() {
        store.giveBack(blocks);
    }
}
