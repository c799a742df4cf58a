package org.nimscope.supply;

import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.table.Cause;
import org.nimscope.table.Growth;
import org.nimscope.table.Measure;
import org.nimscope.table.Table;

/** One call's search for a table of one measure: those at hand, then a period, then a new one. It notes what stops it. */
public final class Inquiry {
    private final Supply supply;
    private final Measure measure;
    private final Rules rules;
    private final Deadline deadline;
    private final TableMaker maker;
    private @Nullable Block block;

    /** Why a table under some limits was not made. */
    public record Block(Cause cause, Board limits) {}

    public Inquiry(Supply supply, Measure measure, Rules rules, Deadline deadline) {
        this.supply = supply;
        this.measure = measure;
        this.rules = rules;
        this.deadline = deadline;
        maker = new TableMaker(supply, measure, rules, deadline);
    }

    public TableMaker maker() {
        return maker;
    }

    /** Returns the first thing that stood in the way. The first table tried is the smallest, and so the one to mend. */
    public @Nullable Block block() {
        return block;
    }

    /** Returns where to look a board and all its moves up, making a table if need be; null if it is blocked. */
    public @Nullable Source sourceOf(Board board) {
        Source source = supply.find(measure, rules, board);
        if (source == null && !maker.isSmall(board)) {
            source = byPeriod(board);
        }
        Table table = source == null ? cover(board) : null;
        return table == null ? source : Source.direct(table);
    }

    /** Returns the period of a board's largest heap, if that heap stands far out and a table can prove one. */
    public @Nullable Cycle period(Board board) {
        Cycle known = supply.periods.known(measure, rules, board);
        return known != null ? known : supply.periods.prove(measure, rules, board, this::cover, () -> isStopped(board));
    }

    private boolean isStopped(Board board) {
        Cause cause = deadline.cause();
        if (cause != null) {
            blockedBy(cause, board);
        }
        return cause != null;
    }

    public @Nullable Source byPeriod(Board board) {
        Cycle cycle = period(board);
        Table table = cycle == null ? null : cover(cycle.standIn(board));
        return cycle == null || table == null ? null : cycle.source(table, board);
    }

    /** Returns a table that covers a board, or null if it is blocked. */
    public @Nullable Table cover(Board board) {
        Table table = supply.covering(measure, rules, board);
        if (table != null) {
            return table;
        }
        // A table that keeps all has no disk to give back, so it stays readable even once the cache has dropped it.
        try (Lease lease = maker.make(board, Need.COVER)) {
            if (lease.growth() instanceof Growth.Stopped stopped) {
                blockedBy(stopped.cause(), board);
                return null;
            }
            return lease.table();
        }
    }

    public void blockedBy(Cause cause, Board limits) {
        block = block == null ? new Block(cause, limits) : block;
    }
}
