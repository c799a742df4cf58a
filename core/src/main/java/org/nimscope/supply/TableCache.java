package org.nimscope.supply;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import org.nimscope.rules.Rules;
import org.nimscope.table.Account;
import org.nimscope.table.GrowingTable;
import org.nimscope.table.Measure;
import org.nimscope.table.Memory;
import org.nimscope.table.Spill;
import org.nimscope.table.Threads;

/** Every table that a solver has in memory, of verdicts or of values. It makes room by dropping idle ones. */
final class TableCache implements Memory {
    private static final int MOST_TABLES = 32;

    private final LongPredicate grants;
    final long limit;

    /** The one used longest ago comes first. */
    private final List<Entry> entries = new ArrayList<>();

    long used;

    /** What other games hold is quicker to make again than a table, so it goes first. */
    final Lender lender = new Lender();

    /** The cache keeps to its limit by itself. A request within that must also be granted, so that a test can refuse it. */
    TableCache(long limit, LongPredicate grants) {
        this.limit = limit;
        this.grants = grants;
    }

    /** A table with the plan that made it and the memory that it holds. It is not dropped while it has a user. */
    final class Entry {
        final Plan plan;
        final GrowingTable table;

        /** Set by the one thread that is filling the table. */
        final AtomicBoolean growing = new AtomicBoolean();

        private final Account account = new Account(TableCache.this);
        private int users = 1;

        /** Begins a table, whose first user is the caller. */
        Entry(Plan plan, Threads threads, Spill spill) {
            this.plan = plan;
            try {
                table = plan.begin(threads, account, spill);
            } catch (RuntimeException | Error failure) {
                account.giveBackAll();
                spill.close();
                throw failure;
            }
        }

        private double nanosToReach(long[] live) {
            if (table.isBroken() || !table.shape().covers(live)) {
                return Double.POSITIVE_INFINITY;
            }
            long boards = table.boardsBefore(table.stageOf(live) + 1) - table.boardsBefore(table.finishedStages());
            return plan.nanos() * ((double) boards / table.shape().boards());
        }

        /** Whether it alone asked for more than all the memory, so that the same plan would fail again. */
        private boolean hasOutgrownMemory() {
            return table.isBroken() && account.wantedWhenRefused() > limit;
        }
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

    /** Returns the tables that have a plan's measure and rules, the one used last at the end. */
    List<Entry> alike(Plan plan) {
        return entries(plan.method().measure, plan.rules());
    }

    /** Says that a table has answered, so that a game in progress is the last to lose its table. */
    synchronized void touch(Entry entry) {
        if (entries.remove(entry)) {
            entries.add(entry);
        }
    }

    /** Returns the plan of the begun table that reaches a board soonest, if that takes little or less than a new one. */
    Optional<Plan> begun(Plan fresh, long[] live) {
        Plan best = null;
        double leastNanos = Math.max(fresh.nanos(), Forecast.SMALL_NANOS);
        for (Entry entry : alike(fresh)) {
            double nanos = entry.nanosToReach(live);
            best = nanos <= leastNanos ? entry.plan : best;
            leastNanos = Math.min(leastNanos, nanos);
        }
        return Optional.ofNullable(best);
    }

    /** Returns the least work that reaches a board, by a new table or by one that is begun. */
    double nanosToReach(Plan fresh, long[] live) {
        return alike(fresh).stream()
                .mapToDouble(entry -> entry.nanosToReach(live))
                .reduce(fresh.nanos(), Math::min);
    }

    /**
     * Returns the cache's table for a plan, begun now if need be, and keeps it until the caller lets it go. A broken
     * table is begun again, unless it would only outgrow the memory again.
     */
    Entry hold(Plan plan, Threads threads) {
        synchronized (this) {
            for (Entry entry : alike(plan)) {
                if (entry.plan.makesSameTableAs(plan) && (!entry.table.isBroken() || entry.hasOutgrownMemory())) {
                    touch(entry);
                    entry.users++;
                    return entry;
                }
            }
        }
        // Not under the lock, as a large table takes a moment to set up.
        Entry entry = new Entry(plan, threads, Spill.NONE);
        synchronized (this) {
            evict(other -> entries.size() >= MOST_TABLES);
            entries.add(entry);
        }
        return entry;
    }

    /** Ends one use of a table. One that is not in the cache was that user's alone, and gives its memory back. */
    synchronized void letGo(Entry entry) {
        entry.users--;
        if (!entries.contains(entry)) {
            entry.account.giveBackAll();
            return;
        }
        // One that was given up before its first stage would only push others out.
        evict(other -> other == entry && entry.table.finishedStages() == 0 && !entry.hasOutgrownMemory());
        if (entry.table.isFinished()) {
            List<Entry> alike = alike(entry.plan);
            evict(other -> other != entry
                    && alike.contains(other)
                    && entry.table.shape().covers(other.table.shape().limits()));
        }
    }

    /** Frees what idle tables hold, but only if that does make the room: first their workers, then the tables. */
    @Override
    public synchronized boolean take(long bytes) {
        for (boolean hasIdle = bytes <= limit; hasIdle && used + bytes > limit; ) {
            hasIdle = lender.dropOldest();
        }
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
        boolean taken = grants.test(bytes);
        used += taken ? bytes : 0;
        return taken;
    }

    @Override
    public synchronized void giveBack(long bytes) {
        used -= bytes;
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
