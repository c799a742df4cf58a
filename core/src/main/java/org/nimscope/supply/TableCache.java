package org.nimscope.supply;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import org.nimscope.rules.Rules;
import org.nimscope.table.Account;
import org.nimscope.table.GrowingTable;
import org.nimscope.table.Measure;
import org.nimscope.table.Memory;

/** Every table that a solver has in memory, of verdicts or of values. It makes room by dropping idle ones. */
final class TableCache implements Memory {
    private static final int MOST_TABLES = 32;

    private final Memory pool;
    private final long limit;

    /** The one used longest ago comes first. */
    private final List<Entry> entries = new ArrayList<>();

    private long used;

    /** The cache keeps to its limit by itself, and tells the pool of all that it takes and gives back. */
    TableCache(long limit, Memory pool) {
        this.limit = limit;
        this.pool = pool;
    }

    /** A table with the plan that made it, and the memory and the disk that it holds. */
    static final class Entry {
        final Plan plan;
        final GrowingTable table;

        /** Set by the one thread that is filling the table. */
        final AtomicBoolean growing = new AtomicBoolean();

        private final Account account;

        /** Whether others may use it. If not, it goes as soon as its maker is done with it. */
        private final boolean shared;

        private int users = 1;

        Entry(Plan plan, GrowingTable table, Account account, boolean shared) {
            this.plan = plan;
            this.table = table;
            this.account = account;
            this.shared = shared;
        }

        /** Whether it alone asked for more than all the memory, so that the same plan would fail again. */
        boolean hasOutgrownMemory() {
            return table.isBroken() && account.wantedWhenRefused() > plan.memory();
        }
    }

    long limit() {
        return limit;
    }

    synchronized List<Entry> entries(Measure measure, Rules rules) {
        List<Entry> found = new ArrayList<>();
        for (Entry entry : entries) {
            if (entry.plan.method().measure == measure && entry.table.rules().equals(rules)) {
                found.add(entry);
            }
        }
        return found;
    }

    /** Says that a table has answered, so that a game in progress is the last to lose its table. */
    synchronized void touch(Entry entry) {
        if (entries.remove(entry)) {
            entries.add(entry);
        }
    }

    /** Takes in a new table, which its maker already {@link #hold}s. */
    synchronized void add(Entry entry) {
        if (entry.shared) {
            evict(other -> entries.size() >= MOST_TABLES);
            entries.add(entry);
        }
    }

    /** Keeps a table from being dropped until it is {@link #letGo}; returns false if it is gone already. */
    synchronized boolean hold(Entry entry) {
        touch(entry);
        entry.users++;
        return entries.contains(entry);
    }

    synchronized void letGo(Entry entry) {
        entry.users--;
        if (!entry.shared) {
            entry.account.giveBackAll();
            return;
        }
        // One that was given up before its first stage would only push others out.
        evict(other -> other == entry && entry.table.finishedStages() == 0 && !entry.hasOutgrownMemory());
        if (entry.table.isFinished()) {
            List<Entry> alike = entries(entry.plan.method().measure, entry.table.rules());
            evict(other -> other != entry
                    && alike.contains(other)
                    && entry.table.shape().covers(other.table.shape().limits()));
        }
    }

    /** Frees what idle tables hold, but only if that does make the room: first their workers, then the tables. */
    @Override
    public synchronized boolean take(long bytes) {
        if (used + bytes > limit) {
            long idle = 0;
            for (Entry entry : entries) {
                idle += entry.users == 0 ? entry.account.held() : 0;
            }
            if (used - idle + bytes > limit) {
                return false;
            }
            for (Entry entry : entries) {
                if (entry.users == 0 && used + bytes > limit) {
                    entry.table.dismissWorkers();
                }
            }
            evict(entry -> used + bytes > limit);
        }
        boolean taken = pool.take(bytes);
        used += taken ? bytes : 0;
        return taken;
    }

    @Override
    public synchronized void giveBack(long bytes) {
        used -= bytes;
        pool.giveBack(bytes);
    }

    synchronized void evict(Predicate<Entry> unwanted) {
        for (Entry entry : List.copyOf(entries)) {
            if (entry.users == 0 && unwanted.test(entry)) {
                entries.remove(entry);
                entry.account.giveBackAll();
            }
        }
    }
}
