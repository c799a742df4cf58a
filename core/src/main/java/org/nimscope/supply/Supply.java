package org.nimscope.supply;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nimscope.disk.ByteSize;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.table.Measure;
import org.nimscope.table.Memory;
import org.nimscope.table.Resources;
import org.nimscope.table.Shape;
import org.nimscope.table.Table;
import org.nimscope.table.TableStore;
import org.nimscope.table.Threads;
import org.nimscope.table.VerdictTable;
import org.nimscope.theorem.MoveSearch;

/** Every table that a solver can answer from, stored or in memory, and the means to make more. Safe for many threads. */
public final class Supply {
    /** A large table is rarely forecast to be slower than this many times what it is. */
    private static final double FORECAST_MARGIN = 4;

    final TableCache cache;
    final Threads threads;
    final TableStore store;
    final Periods periods = new Periods();
    private final List<Method> methods;

    public Supply(long memory, Threads threads, TableStore store) {
        this(memory, Memory.ENDLESS, threads, store, List.of(Method.values()));
    }

    /** Makes a supply that has only some of the methods, and whose memory a pool may refuse it: one to inject faults into. */
    public Supply(long memory, Memory pool, Threads threads, TableStore store, List<Method> methods) {
        cache = new TableCache(memory, pool);
        this.threads = threads;
        this.store = store;
        this.methods = methods;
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

    /** Returns the search for the moves from a board onto a table's lost boards. */
    public MoveSearch movesInto(VerdictTable table, Board board) {
        int depth = Math.max(table.shape().levels(), board.liveHeaps());
        return (stop, wantsMore) -> depth <= threads.greatestDepth()
                && threads.withStack(depth, () -> table.movesToLost(board, stop, wantsMore));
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

    /** Drops every table that is not in use. */
    public void dropIdleTables() {
        cache.evict(entry -> true);
    }

    /** Returns the shape under a board, or nothing if it is too large even to number. */
    Optional<Shape> shape(Board board) {
        return Shape.under(board.heaps(), cache.limit()).filter(shape -> shape.levels() <= threads.greatestDepth());
    }

    /**
     * Returns the plans for a shape, the best first, whether or not they can begin.
     *
     * @param keeps the choices of what to keep, the better first; a method that cannot drop stages keeps all
     * @param nanos the time allowed
     */
    List<Plan> plans(Measure measure, Rules rules, Shape shape, List<Resources.Keep> keeps, double nanos) {
        Forecast forecast = Forecast.of(rules, shape);
        List<Plan> plans = new ArrayList<>();
        for (Method method : methods) {
            if (method.measure == measure && method.takes(rules, shape)) {
                for (Resources.Keep keep : method.canDrop() ? keeps : List.of(Resources.Keep.ALL)) {
                    plans.add(new Plan(forecast, method, keep, cache.limit()));
                }
            }
        }
        Map<Plan, Double> ranks = new HashMap<>();
        plans.forEach(plan -> ranks.put(plan, plan.rank(FORECAST_MARGIN * threads.count() * Math.max(0, nanos))));
        plans.sort(Comparator.comparing(plan -> requireNonNull(ranks.get(plan))));
        return plans;
    }

    /** Returns the refusal of a table that ran out of memory, with what it would need if that is known. */
    public BadInputException tooLarge(Measure measure, Rules rules, Board limits) {
        double least = shape(limits).stream()
                .flatMap(shape -> plans(measure, rules, shape, List.of(Resources.Keep.ALL), 0).stream())
                .mapToDouble(plan -> plan.fixedBytes(1))
                .min()
                .orElse(Double.NaN);
        String cause = Double.isNaN(least)
                ? "this table has too many boards even to number"
                : least > cache.limit()
                        ? "this table needs " + ByteSize.of(least) + " to begin"
                        : "this table grew too large";
        return new BadInputException(cause + ", and " + ByteSize.of((double) cache.limit())
                + " of memory is available; use fewer or smaller heaps");
    }
}
