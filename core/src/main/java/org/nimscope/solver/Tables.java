package org.nimscope.solver;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Rules;
import org.nimscope.table.Shape;
import org.nimscope.table.SweptTable;
import org.nimscope.table.Table;
import org.nimscope.table.TableFile;
import org.nimscope.table.TableStore;

/** Every table that a solver can answer from, stored or in memory, and the decision to sweep another. */
final class Tables {
    /** Boards a second that no thread has been seen to reach; a table that needs more is not begun. */
    private static final double FASTEST_RATE = 1e9;

    /** A sweep's pace is judged after this long, when it is compiled and past the small slices. */
    private static final long WARM_NANOS = 1_000_000_000;

    /** It is given up if at its recent pace it would need this many times the time left. */
    private static final double HOPELESS = 3;

    private static final int RULES_REMEMBERED = 1_000;

    private final TableCache cache;
    private final @Nullable TableStore store;
    private final Map<Rules, List<TableFile>> stored = new ConcurrentHashMap<>();

    Tables(long memory, @Nullable TableStore store) {
        cache = new TableCache(memory);
        this.store = store;
    }

    List<Table> under(Rules rules) {
        List<Table> tables = cache.tables(rules);
        if (store != null) {
            if (stored.size() > RULES_REMEMBERED) {
                stored.clear();
            }
            tables.addAll(stored.computeIfAbsent(rules, store::open));
        }
        return tables;
    }

    @Nullable
    Table covering(Rules rules, long[] live) {
        for (Table table : under(rules)) {
            if (table.covers(live)) {
                return table;
            }
        }
        return null;
    }

    /** Runs a question again, without the file, each time that a stored table turns out to be damaged. */
    <T> T withSoundFiles(Rules rules, Supplier<T> question) {
        while (true) {
            try {
                return question.get();
            } catch (TableFile.Damaged damage) {
                requireNonNull(store).warn(damage);
                stored.computeIfPresent(
                        rules,
                        (key, files) -> files.stream()
                                .filter(file -> !file.path().equals(damage.path()))
                                .toList());
            }
        }
    }

    Optional<Shape> shape(long[] heaps) {
        return Shape.under(heaps, cache.memory());
    }

    boolean couldHold(Rules rules, Shape shape) {
        return cache.couldHold(rules, shape);
    }

    /** A table that covers a board, or else what prevented one. */
    record Attempt(@Nullable Table table, Verdict.Obstacle obstacle) {}

    /** Sweeps until a board is covered. With {@code partWillDo} it keeps on even when it cannot finish in time. */
    Attempt sweep(Rules rules, long[] live, int threads, Deadline deadline, boolean partWillDo) {
        Shape shape = shape(live).orElse(null);
        if (shape == null || !cache.couldHold(rules, shape)) {
            return new Attempt(null, Verdict.Obstacle.MEMORY);
        }
        if (deadline.passed()
                || (!partWillDo && shape.boards() > FASTEST_RATE * threads * deadline.nanosLeft() / 1e9)) {
            return outOfTime(deadline);
        }
        TableCache.Lease lease = cache.lease(rules, shape, threads);
        if (lease == null) {
            return new Attempt(null, Verdict.Obstacle.MEMORY);
        }
        try {
            return sweep(lease, live, deadline, partWillDo)
                    ? new Attempt(lease.entry().table, Verdict.Obstacle.TIME)
                    : outOfTime(deadline);
        } catch (OutOfMemoryError others) {
            // The rest of the program took memory that the solver was promised. Only large arrays were being made.
            return new Attempt(null, Verdict.Obstacle.MEMORY);
        } finally {
            cache.release(lease);
        }
    }

    private static boolean sweep(TableCache.Lease lease, long[] live, Deadline deadline, boolean partWillDo) {
        SweptTable table = lease.entry().table;
        while (!lease.entry().sweeping.tryLock()) {
            if (table.covers(live) || deadline.passed()) {
                return table.covers(live);
            }
            LockSupport.parkNanos(1_000_000);
        }
        try {
            long largest = live[live.length - 1];
            long goal = table.boardsUpTo(largest);
            Pace pace = new Pace(table.decided());
            return table.sweep(largest, lease.threads(), decided -> {
                deadline.report(decided, goal);
                return !deadline.passed()
                        && (partWillDo || pace.nanosToReach(goal, decided) < HOPELESS * deadline.nanosLeft());
            });
        } finally {
            lease.entry().sweeping.unlock();
        }
    }

    private static Attempt outOfTime(Deadline deadline) {
        return new Attempt(null, deadline.cancelled() ? Verdict.Obstacle.CANCELLED : Verdict.Obstacle.TIME);
    }

    /** The best pace of a sweep over any second so far. */
    private static final class Pace {
        private long since = System.nanoTime();
        private long decidedThen;
        private double boardsPerNano;

        Pace(long decided) {
            decidedThen = decided;
        }

        double nanosToReach(long goal, long decided) {
            long now = System.nanoTime();
            if (now - since >= WARM_NANOS && decided > decidedThen) {
                boardsPerNano = Math.max(boardsPerNano, (double) (decided - decidedThen) / (now - since));
                since = now;
                decidedThen = decided;
            }
            return boardsPerNano == 0 ? 0 : (goal - decided) / boardsPerNano;
        }
    }
}
