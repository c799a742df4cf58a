package org.nimscope.supply;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.table.Cause;
import org.nimscope.table.Resources.Keep;
import org.nimscope.table.Setback;
import org.nimscope.table.Shape;
import org.nimscope.table.Table;

/** Follows a planner's plans within a deadline. A table that stops short is never returned: a {@link Setback} is thrown. */
public record TableMaker(Supply supply, Planner planner, Deadline deadline) {
    /** Returns a table that covers a board: one at hand, or else a new one. */
    public Table cover(Board board) {
        Table table = supply.covering(planner.measure(), planner.rules(), board);
        if (table != null) {
            return table;
        }
        // A table that keeps all has no disk to give back, so it stays readable even once the cache has dropped it.
        try (Lease lease = make(board, Need.COVER)) {
            return lease.table();
        }
    }

    /** Makes as much of a table as a board needs, for the cache unless only a part can be kept. */
    public Lease make(Board board, Need need) {
        // A table that is kept is the better one, as it serves later boards too.
        List<Plan> plans = need == Need.MOVE
                ? planner.plans(board, List.of(Keep.ALL, Keep.NEWEST), (double) deadline.nanosLeft())
                : planner.plans(board, Keep.ALL);
        if (plans.isEmpty()) {
            throw new Setback(Cause.MEMORY);
        }
        deadline.check();
        Plan own = plans.get(0);
        Optional<Plan> better = supply.cache.begun(own, Shape.live(board.heaps()));
        List<TableCache.Entry> earlier = supply.cache.alike(own);
        if (better.isEmpty() && need != Need.PROGRESS && !earlier.isEmpty()) {
            better = planner.widened(own, earlier.get(earlier.size() - 1).plan.shape());
        }
        return tryEach(
                Stream.concat(better.stream(), plans.stream()).toList(), true, entry -> growInTurn(entry, board, need));
    }

    /** Makes a table that need not cover a board, until it has a lost board one move from it or is finished. */
    Lease seek(Plan plan, Board board) {
        return tryEach(List.of(plan), true, entry -> growInTurn(entry, board, Need.MOVE));
    }

    /** Works on the table under a board or, if that is too large, under the board with its large heaps cut down. */
    public void prepare(Board board) {
        Board limits = planner.limitsToPrepare(board);
        // At or below the max take, Moore's theorem already says all that a table would.
        if (limits.largest() > planner.rules().maxTake()
                && supply.covering(planner.measure(), planner.rules(), limits) == null) {
            try {
                make(limits, Need.PROGRESS).close();
            } catch (Setback stopped) {
                // The finished stages stay in the cache, which is all that was asked.
            }
        }
    }

    /**
     * A plan that runs out of memory gives way to the next, which may need less. Any other ending is final.
     *
     * @param mayShare whether the cache gets a table that keeps all. Only a table that it does not get may spill to disk
     * @param growth grows a table, and returns any move at which it stopped
     */
    Lease tryEach(List<Plan> plans, boolean mayShare, Function<TableCache.Entry, @Nullable Move> growth) {
        for (Plan plan : plans) {
            try {
                return follow(plan, mayShare && plan.keep() == Keep.ALL, growth);
            } catch (Setback setback) {
                if (setback.reason() != Cause.MEMORY) {
                    throw setback;
                }
            } catch (OutOfMemoryError taken) {
                // The rest of the program took memory that the solver was promised.
            }
        }
        throw new Setback(Cause.MEMORY);
    }

    private Lease follow(Plan plan, boolean shared, Function<TableCache.Entry, @Nullable Move> growth) {
        TableCache cache = supply.cache;
        TableCache.Entry entry = shared
                ? cache.hold(plan, planner.threads())
                : cache.new Entry(plan, planner.threads(), supply.store.newSpill());
        Runnable letGo = () -> cache.letGo(entry);
        try {
            return new Lease(entry.table, growth.apply(entry), letGo);
        } catch (RuntimeException | Error failure) {
            new Lease(entry.table, null, letGo).close();
            throw failure;
        }
    }

    /** One thread at a time grows a table. Another waits for its turn, or until the table has reached its board. */
    private @Nullable Move growInTurn(TableCache.Entry entry, Board board, Need need) {
        long[] live = Shape.live(board.heaps());
        for (int times = 0; !entry.growing.compareAndSet(false, true); times++) {
            deadline.check();
            if (entry.table.covers(live)) {
                return null;
            }
            planner.threads().pause(times);
        }
        try {
            if (entry.table.isBroken()) {
                // A shared table has no disk, so it was the memory that failed the thread before this one.
                throw new Setback(Cause.MEMORY);
            }
            return new Goal(entry.plan, entry.table, board, need, deadline).pursue();
        } finally {
            entry.growing.set(false);
        }
    }
}
