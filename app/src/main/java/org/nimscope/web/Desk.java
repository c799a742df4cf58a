package org.nimscope.web;

import io.javalin.http.HttpResponseException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.nimscope.play.Game;
import org.nimscope.play.Level;
import org.nimscope.play.Opponent;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Solver;
import org.nimscope.table.Shape;

/**
 * Shares one solver among everybody. Easy boards are answered at once. Hard ones queue for a single turn at
 * sweeping, which leaves a core for the rest; one whose time runs out in the queue still gets what can be
 * said without a new table.
 */
final class Desk {
    /** Well under the server's threads, so that pages and easy boards always find one. */
    static final int MOST_WAITING = 64;

    static final Duration REPLY_TIME = Duration.ofMillis(600);

    private static final long MEMORY = 1L << 30;
    private static final long EASY_BOARDS = 1_000_000;
    private static final Duration EASY_TIME = Duration.ofSeconds(5);

    private final Solver solver;
    private final Semaphore waiting = new Semaphore(MOST_WAITING);
    private final Semaphore sweeping = new Semaphore(1, true);

    Desk(Solver.Builder builder) {
        solver = builder.threads(Math.max(1, Runtime.getRuntime().availableProcessors() - 1))
                .memory(Math.min(MEMORY, Runtime.getRuntime().maxMemory() / 2))
                .build();
    }

    Solver solver() {
        return solver;
    }

    /** Runs work that needs no board above the given one, handing it the time that it may take. */
    <T> T about(Rules rules, Board largest, Duration limit, Function<Duration, T> work) {
        if (rules.hasFormulaUpTo(largest)
                || Shape.under(largest.heaps(), EASY_BOARDS)
                        .filter(shape -> shape.boards() <= EASY_BOARDS)
                        .isPresent()) {
            return work.apply(EASY_TIME);
        }
        return queued(limit, work);
    }

    /** The same, for work on that one board, which a theorem or a finished table may already settle. */
    <T> T on(Rules rules, Board board, Duration limit, Function<Budget, T> work) {
        return solver.lookUp(rules, board) != Outcome.UNKNOWN
                ? work.apply(Budget.of(Duration.ZERO))
                : about(rules, board, limit, time -> work.apply(Budget.of(time)));
    }

    /** The computer's move, in time for a player who is waiting. */
    Opponent.Reply reply(Level level, long seed, Game game) {
        return on(
                game.rules(),
                game.board(),
                REPLY_TIME,
                budget -> level.opponent(solver, seed, budget).reply(game));
    }

    <T> T queued(Duration limit, Function<Duration, T> work) {
        if (!waiting.tryAcquire()) {
            throw busy();
        }
        long started = System.nanoTime();
        try {
            if (!sweeping.tryAcquire(limit.toNanos() / 2, TimeUnit.NANOSECONDS)) {
                return work.apply(Duration.ZERO);
            }
            try {
                return work.apply(Duration.ofNanos(Math.max(0, limit.toNanos() - (System.nanoTime() - started))));
            } finally {
                sweeping.release();
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw busy();
        } finally {
            waiting.release();
        }
    }

    private static HttpResponseException busy() {
        return new HttpResponseException(503, "too many hard boards are waiting; try again in a moment");
    }
}
