package org.nimscope.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Rules;
import org.nimscope.table.Shape;
import org.nimscope.table.SweptTable;
import org.nimscope.table.Table;

/** The tables that a solver has in memory, and the memory that they and their sweeps may use between them. */
final class TableCache {
    /** A table this small is widened to serve the next board too, so a file of boards does not sweep once each. */
    private static final long CHEAP_BOARDS = 2_000_000;

    private static final int MOST_TABLES = 32;

    private final long memory;
    private final List<Entry> entries = new ArrayList<>();
    private long used;

    TableCache(long memory) {
        this.memory = memory;
    }

    /** A table, and the lock that its one sweeper holds. */
    static final class Entry {
        final SweptTable table;
        final ReentrantLock sweeping = new ReentrantLock();
        private int users;

        private Entry(SweptTable table) {
            this.table = table;
        }
    }

    /** A table in use, with room reserved to sweep it on so many threads. */
    record Lease(Entry entry, int threads, long workingBytes) {}

    long memory() {
        return memory;
    }

    synchronized List<Table> tables(Rules rules) {
        List<Table> tables = new ArrayList<>();
        for (Entry entry : entries) {
            if (entry.table.rules().equals(rules)) {
                tables.add(entry.table);
            }
        }
        return tables;
    }

    /** Returns whether a table could be swept if nothing else were in memory. */
    boolean couldHold(Rules rules, Shape shape) {
        return SweptTable.bytes(shape) + SweptTable.workingBytes(rules, shape, 1) <= memory;
    }

    /** Returns the table, begun or new, that covers a shape for the least work, or null if memory is short. */
    synchronized @Nullable Lease lease(Rules rules, Shape shape, int threads) {
        long[] limits = shape.limits();
        long largest = limits[limits.length - 1];
        Entry chosen = null;
        long leastWork = Math.max(CHEAP_BOARDS, shape.boards());
        for (Entry entry : entries) {
            if (entry.table.rules().equals(rules) && entry.table.shape().covers(limits)) {
                long work = entry.table.boardsUpTo(largest) - entry.table.decided();
                chosen = work <= leastWork ? entry : chosen;
                leastWork = Math.min(leastWork, work);
            }
        }
        Shape target = chosen != null ? chosen.table.shape() : widened(rules, shape);
        long tableBytes = chosen != null ? 0 : SweptTable.bytes(target);
        for (int count = threads; count >= 1; count /= 2) {
            long working = SweptTable.workingBytes(rules, target, count);
            if (makeRoom(tableBytes + working, chosen)) {
                Entry entry = chosen != null ? chosen : new Entry(new SweptTable(rules, target));
                entries.remove(entry);
                entries.add(entry);
                entry.users++;
                used += tableBytes + working;
                return new Lease(entry, count, working);
            }
        }
        return null;
    }

    synchronized void release(Lease lease) {
        Entry entry = lease.entry();
        entry.users--;
        used -= lease.workingBytes();
        if (entry.table.decided() == entry.table.shape().boards()) {
            evict(other -> other != entry
                    && other.table.rules().equals(entry.table.rules())
                    && entry.table.shape().covers(other.table.shape().limits()));
        }
    }

    /** The shape that also covers the latest table of these rules, if that costs little more. */
    private Shape widened(Rules rules, Shape shape) {
        List<Table> earlier = tables(rules);
        if (earlier.isEmpty()) {
            return shape;
        }
        long[] own = shape.limits();
        long[] other = earlier.get(earlier.size() - 1).shape().limits();
        long[] union = own.length >= other.length ? own : other;
        for (int i = 1; i <= Math.min(own.length, other.length); i++) {
            union[union.length - i] = Math.max(own[own.length - i], other[other.length - i]);
        }
        return Shape.under(union, memory)
                .filter(wide -> wide.boards() <= Math.max(CHEAP_BOARDS, shape.boards() + shape.boards() / 2)
                        && couldHold(rules, wide))
                .orElse(shape);
    }

    /** Drops idle tables, those swept longest ago first, but only if that does make the room. */
    private boolean makeRoom(long bytes, @Nullable Entry spared) {
        long idle = 0;
        for (Entry entry : entries) {
            idle += entry.users == 0 && entry != spared ? SweptTable.bytes(entry.table.shape()) : 0;
        }
        if (used - idle + bytes > memory) {
            return false;
        }
        evict(entry -> entry != spared && (used + bytes > memory || entries.size() >= MOST_TABLES));
        return true;
    }

    private void evict(Predicate<Entry> unwanted) {
        for (Entry entry : List.copyOf(entries)) {
            if (entry.users == 0 && unwanted.test(entry)) {
                entries.remove(entry);
                used -= SweptTable.bytes(entry.table.shape());
            }
        }
    }
}
