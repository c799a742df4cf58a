package org.nimscope.supply;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.table.Account;
import org.nimscope.table.Cause;
import org.nimscope.table.GrowingTable;
import org.nimscope.table.Growth;
import org.nimscope.table.Measure;
import org.nimscope.table.Resources;
import org.nimscope.table.Setback;
import org.nimscope.table.Shape;
import org.nimscope.table.Spill;

/** Makes a table of one measure within a deadline: carries on one that is begun, or else tries the plans in turn. */
public final class TableMaker {
    /** Thinking ahead aims at a table that one thread finishes in about this long: a few turns of a game. */
    private static final double PREPARED_NANOS = 90e9;

    /** A table is widened to cover the last one too if that makes it no dearer than this, or leaves it small. */
    private static final double WIDENING = 1.5;

    private final Supply supply;
    private final TableCache cache;
    private final Measure measure;
    private final Rules rules;
    private final Deadline deadline;

    public TableMaker(Supply supply, Measure measure, Rules rules, Deadline deadline) {
        this.supply = supply;
        this.measure = measure;
        this.rules = rules;
        this.deadline = deadline;
        cache = supply.cache;
    }

    /** Returns whether the table under a board is as quick to make as anything else is to try. */
    public boolean isSmall(Board board) {
        List<Plan> plans = plans(board, Need.PREPARE);
        return !plans.isEmpty() && plans.get(0).isSmall();
    }

    /** Makes as much of a table as a board needs, for the cache unless only a part can be kept. */
    public Lease make(Board board, Need need) {
        List<Plan> plans = plans(board, need);
        Cause cause = plans.isEmpty() ? Cause.MEMORY : deadline.cause();
        if (cause != null) {
            return stopped(cause);
        }
        TableCache.Entry begun = begun(Shape.live(board.heaps()), plans.get(0));
        if (begun != null && cache.hold(begun)) {
            Lease lease = carryOn(begun, board, need, Escort.NONE);
            if (!lease.ranOutOfMemory()) {
                return lease;
            }
            lease.close();
        }
        return tryEach(widened(plans, need), board, need, Escort.NONE);
    }

    /** Works on the table under a board or, if that is too large, under the board with its large heaps cut down. */
    public void prepare(Board board) {
        long fits = 0;
        for (long tooLarge = board.largest() + 1; fits + 1 < tooLarge; ) {
            long cap = (fits + tooLarge) >>> 1;
            List<Plan> plans = plans(capped(board, cap), Need.PREPARE);
            if (!plans.isEmpty() && plans.get(0).fits() && plans.get(0).nanos() <= PREPARED_NANOS) {
                fits = cap;
            } else {
                tooLarge = cap;
            }
        }
        Board limits = capped(board, fits);
        // At or below the max take, Moore's theorem already says all that a table would.
        if (fits > rules.maxTake() && supply.covering(measure, rules, limits) == null) {
            make(limits, Need.PREPARE).close();
        }
    }

    private static Board capped(Board board, long cap) {
        return Board.of(
                Arrays.stream(board.heaps()).map(heap -> Math.min(heap, cap)).toArray());
    }

    private List<Plan> plans(Board board, Need need) {
        // A table that is kept is the better one, as it serves later boards too.
        return plans(
                board,
                need == Need.MOVE ? List.of(Resources.Keep.ALL, Resources.Keep.NEWEST) : List.of(Resources.Keep.ALL),
                need == Need.MOVE ? (double) deadline.nanosLeft() : Double.POSITIVE_INFINITY);
    }

    /** Returns the plans that can begin, the best first. */
    List<Plan> plans(Board board, List<Resources.Keep> keeps, double nanos) {
        return supply
                .shape(board)
                .map(shape -> supply.plans(measure, rules, shape, keeps, nanos))
                .orElse(List.of())
                .stream()
                .filter(Plan::canBegin)
                .toList();
    }

    /** Returns the begun table that reaches a board for the least work, if that is small or less than a new one's. */
    private TableCache.@Nullable Entry begun(long[] live, Plan fresh) {
        TableCache.Entry best = null;
        double leastNanos = Math.max(fresh.nanos(), Forecast.SMALL_NANOS);
        for (TableCache.Entry entry : cache.entries(measure, rules)) {
            GrowingTable table = entry.table;
            if (!table.isBroken() && table.shape().covers(live)) {
                long boards = table.boardsBefore(table.stageOf(live) + 1) - table.boardsBefore(table.finishedStages());
                double nanos =
                        entry.plan.nanos() * ((double) boards / table.shape().boards());
                best = nanos <= leastNanos ? entry : best;
                leastNanos = Math.min(leastNanos, nanos);
            }
        }
        return best;
    }

    /** Puts first a plan that also covers the latest table, so that a file of boards does not need a table for each. */
    private List<Plan> widened(List<Plan> plans, Need need) {
        List<TableCache.Entry> earlier = cache.entries(measure, rules);
        if (earlier.isEmpty() || need == Need.PREPARE) {
            return plans;
        }
        Plan own = plans.get(0);
        long[] union = own.forecast()
                .shape()
                .limitsAlsoCovering(earlier.get(earlier.size() - 1).table.shape());
        Stream<Plan> wide = plans(Board.of(Arrays.copyOf(union, Math.max(1, union.length))), Need.COVER).stream()
                .limit(1)
                .filter(plan -> plan.fits() && plan.nanos() <= Math.max(Forecast.SMALL_NANOS, WIDENING * own.nanos()));
        return Stream.concat(wide, plans.stream()).toList();
    }

    /** A plan that runs out of memory gives way to the next, which may need less. Any other ending is final. */
    Lease tryEach(List<Plan> plans, Board board, Need need, Escort escort) {
        for (Plan plan : plans) {
            Lease lease =
                    hasFailed(plan) && !need.isPrivate() ? stopped(Cause.MEMORY) : follow(plan, board, need, escort);
            if (!lease.ranOutOfMemory()) {
                return lease;
            }
            lease.close();
        }
        return stopped(Cause.MEMORY);
    }

    private boolean hasFailed(Plan plan) {
        return cache.entries(measure, rules).stream()
                .anyMatch(entry -> entry.hasOutgrownMemory()
                        && entry.plan.method() == plan.method()
                        && entry.plan.keep() == plan.keep()
                        && Arrays.equals(
                                entry.table.shape().limits(),
                                plan.forecast().shape().limits()));
    }

    private Lease follow(Plan plan, Board board, Need need, Escort escort) {
        boolean shared = plan.keep() == Resources.Keep.ALL && !need.isPrivate();
        Account account = new Account(cache);
        Spill spill = shared ? Spill.NONE : supply.store.newSpill();
        TableCache.Entry entry = null;
        try {
            GrowingTable table = plan.begin(supply.threads, account, spill);
            escort.begin(plan, table);
            entry = new TableCache.Entry(plan, table, account, shared);
        } catch (Setback setback) {
            return stopped(setback.reason());
        } catch (OutOfMemoryError taken) {
            // The rest of the program took memory that the solver was promised.
            return stopped(Cause.MEMORY);
        } finally {
            if (entry == null) {
                account.giveBackAll();
                spill.close();
            }
        }
        cache.add(entry);
        return carryOn(entry, board, need, escort);
    }

    /** Grows a table that is held, and passes the hold on to the lease. */
    private Lease carryOn(TableCache.Entry entry, Board board, Need need, Escort escort) {
        try {
            return new Lease(growInTurn(entry, board, need, escort), cache, entry);
        } catch (RuntimeException | Error bug) {
            new Lease(new Growth.Stopped(Cause.CANCELLED), cache, entry).close();
            throw bug;
        }
    }

    private Growth growInTurn(TableCache.Entry entry, Board board, Need need, Escort escort) {
        long[] live = Shape.live(board.heaps());
        for (int times = 0; !entry.growing.compareAndSet(false, true); times++) {
            Cause cause = deadline.cause();
            if (entry.table.covers(live) || cause != null) {
                return cause == null ? new Growth.Finished() : new Growth.Stopped(cause);
            }
            supply.threads.pause(times);
        }
        try {
            // A shared table has no disk, so it was the memory that failed the thread before this one.
            return entry.table.isBroken()
                    ? new Growth.Stopped(Cause.MEMORY)
                    : new Goal(entry.plan, entry.table, board, need, deadline, escort).pursue();
        } finally {
            entry.growing.set(false);
        }
    }

    private Lease stopped(Cause cause) {
        return new Lease(new Growth.Stopped(cause), cache, null);
    }
}
