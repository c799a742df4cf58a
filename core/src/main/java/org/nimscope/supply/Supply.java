package org.nimscope.supply;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.table.Account;
import org.nimscope.table.Measure;
import org.nimscope.table.Memory;
import org.nimscope.table.Shape;
import org.nimscope.table.Table;
import org.nimscope.table.TableStore;
import org.nimscope.table.Threads;
import org.nimscope.table.VerdictTable;
import org.nimscope.theorem.MoveSearch;

/** Every table that a solver can answer from, stored or in memory, and the means to make more. Safe for many threads. */
public final class Supply {
    final TableCache cache;
    final TableStore store;
    public final Periods periods = new Periods();
    public final Threads threads;
    private final List<Method> methods;

    public Supply(long memory, Threads threads, TableStore store) {
        this(memory, bytes -> true, threads, store, List.of(Method.values()));
    }

    /** Makes a supply that has only some of the methods, and whose memory may be refused: one to inject faults into. */
    public Supply(long memory, LongPredicate grants, Threads threads, TableStore store, List<Method> methods) {
        cache = new TableCache(memory, grants);
        this.threads = threads;
        this.store = store;
        this.methods = methods;
    }

    /** Returns the means to make tables of one measure within a deadline. */
    public TableMaker maker(Measure measure, Rules rules, Deadline deadline) {
        return new TableMaker(this, new Planner(measure, rules, methods, cache.limit, threads), deadline);
    }

    /** Lends what is kept under a key, or else a new thing that draws on the tables' memory. */
    public <T> Lender.Loan<T> borrow(Object key, Function<Memory, T> make) {
        return cache.lender.borrow(key, cache, make);
    }

    /** Returns an account on the tables' memory, for work whose result the caller keeps. */
    public Account account() {
        return new Account(cache);
    }

    public long memoryLimit() {
        return cache.limit;
    }

    /** Returns about how many of a shape's boards are lost. */
    public static double expectedLost(Rules rules, Shape shape) {
        return Forecast.of(rules, shape).lost();
    }

    /** Returns every table of verdicts under some rules, finished or not. */
    public List<VerdictTable> verdictTables(Rules rules) {
        List<VerdictTable> tables = new ArrayList<>();
        cache.entries(Measure.VERDICT, rules).forEach(entry -> tables.add((VerdictTable) entry.table));
        tables.addAll(store.tablesFor(rules));
        return tables;
    }

    /** Returns where a board's measure stands already, by itself or by a period; null if nowhere. */
    public @Nullable Source find(Measure measure, Rules rules, Board board) {
        Table table = covering(measure, rules, board);
        if (table != null) {
            return Source.direct(table);
        }
        Cycle cycle = periods.known(measure, rules, board);
        table = cycle == null ? null : covering(measure, rules, cycle.standIn(board));
        return cycle == null || table == null ? null : cycle.source(table, board);
    }

    @Nullable
    Table covering(Measure measure, Rules rules, Board board) {
        long[] live = Shape.live(board.heaps());
        for (TableCache.Entry entry : cache.entries(measure, rules)) {
            if (entry.table.covers(live)) {
                cache.touch(entry);
                return entry.table;
            }
        }
        for (Table table : measure == Measure.VERDICT ? store.tablesFor(rules) : List.<Table>of()) {
            if (table.covers(live)) {
                return table;
            }
        }
        return null;
    }

    /** Returns the search for the moves from a board onto the boards that a source of verdicts holds as lost. */
    public MoveSearch movesInto(Source source, Board board) {
        VerdictTable table = (VerdictTable) source.table();
        int depth = Math.max(table.shape().levels(), board.liveHeaps());
        return (stop, wantsMore) -> depth <= threads.greatestDepth()
                && threads.withStack(depth, () -> table.movesToLost(source.standIn(board), stop, wantsMore));
    }

    /** Runs a question again, without the file, each time that a stored table turns out to be damaged. */
    public <T> T withSoundFiles(Supplier<T> question) {
        while (true) {
            try {
                return question.get();
            } catch (TableStore.Damaged damage) {
                store.reject(damage);
            }
        }
    }
}
