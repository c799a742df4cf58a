package org.nimscope.server;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.nimscope.api.Scheduler;
import org.nimscope.match.Reach;
import org.nimscope.match.TimeLeft;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Solver;

/**
 * Shares one solver among everybody. What a theorem or a finished table settles is answered at once, with no time to
 * sweep. All other work takes turns in a lane, and its wait counts against its time limit, so no burst of requests can
 * make a reply late. Small tables have a lane of their own, and never wait behind large ones.
 */
final class SolverQueue implements Scheduler {
    /** In each lane. The three together stay well under the server's threads, so that a page always finds one. */
    static final int MOST_WAITING = 64;

    /** A table of this many boards takes some milliseconds. */
    private static final long SMALL_TABLE = 100_000;

    private static final Duration LONGEST_WAIT = Duration.ofSeconds(2);

    private final Solver solver;
    private final Lane smallTables = new Lane();
    private final Lane largeTables = new Lane();
    private final Lane untimed = new Lane();

    SolverQueue(Solver solver) {
        this.solver = solver;
    }

    @Override
    public <T> T forBoard(Ruleset rules, Board board, Duration limit, Function<Duration, T> work) {
        // What is known of another game is lent to one request at a time, so it may be gone by the time that it is
        // wanted.
        return rules instanceof Rules && solver.lookUp(rules, board) != Outcome.UNKNOWN
                ? work.apply(Duration.ZERO)
                : forBoardsUpTo(rules, board, limit, work);
    }

    @Override
    public <T> T forBoardsUpTo(Ruleset rules, Board largest, Duration limit, Function<Duration, T> work) {
        return Reach.hasFormulaUpTo(rules, largest) ? work.apply(limit) : inALane(laneFor(rules, largest), limit, work);
    }

    @Override
    public <T> T forValues(Ruleset rules, Board board, Duration limit, Function<Duration, T> work) {
        return Reach.hasFormulaForValues(rules, board)
                ? work.apply(limit)
                : inALane(laneFor(rules, board), limit, work);
    }

    @Override
    public <T> T forSequence(Duration limit, Function<Duration, T> work) {
        return inALane(largeTables, limit, work);
    }

    private Lane laneFor(Ruleset rules, Board largest) {
        return Reach.workUnder(rules, largest) <= SMALL_TABLE ? smallTables : largeTables;
    }

    private static <T> T inALane(Lane lane, Duration limit, Function<Duration, T> work) {
        TimeLeft clock = new TimeLeft(limit);
        // Work that gets no turn in half of its time still says what can be said without a new table.
        return lane.run(limit.dividedBy(2), () -> work.apply(clock.left()), () -> work.apply(Duration.ZERO));
    }

    @Override
    public <T> T toTheEnd(Supplier<T> work) {
        return untimed.run(LONGEST_WAIT, work, () -> {
            throw busy();
        });
    }

    private static Refusal busy() {
        return new Refusal(503, "too many hard boards are waiting; try again in a moment");
    }

    /** One piece of work at a time, in order of arrival. */
    private static final class Lane {
        private final Semaphore places = new Semaphore(MOST_WAITING);
        private final Semaphore turn = new Semaphore(1, true);

        <T> T run(Duration longestWait, Supplier<T> inTurn, Supplier<T> withoutATurn) {
            if (!places.tryAcquire()) {
                throw busy();
            }
            try {
                if (!turn.tryAcquire(longestWait.toNanos(), TimeUnit.NANOSECONDS)) {
                    return withoutATurn.get();
                }
                try {
                    return inTurn.get();
                } finally {
                    turn.release();
                }
            } catch (InterruptedException stopping) {
                Thread.currentThread().interrupt();
                throw busy();
            } finally {
                places.release();
            }
        }
    }
}
