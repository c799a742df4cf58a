package org.nimscope.match;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.nimscope.play.Game;
import org.nimscope.rules.Rules;
import org.nimscope.search.SearchSize;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Solver;

/** Grows the solver's table on another thread for as long as a player is thinking. */
public final class Ponderer {
    /** What the tables of a game may hold in all: enough for the sieve to finish most starts that it can in a game. */
    public static final long MEMORY = 1L << 30;

    private static final Budget AS_LONG_AS_IT_TAKES = Budget.of(Duration.ofHours(1));

    private Ponderer() {}

    /** Returns what {@code waiting} returns, having pondered meanwhile. */
    public static <T> T during(Solver solver, Game game, Supplier<T> waiting) {
        AtomicBoolean done = new AtomicBoolean();
        Thread thread =
                new Thread(() -> think(solver, game, AS_LONG_AS_IT_TAKES.cancelledWhen(done::get)), "nimscope-ponder");
        thread.setDaemon(true);
        thread.start();
        try {
            return waiting.get();
        } finally {
            done.set(true);
            try {
                thread.join();
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static void think(Solver solver, Game game, Budget budget) {
        if (game.ruleset() instanceof Rules nim) {
            solver.prepare(nim, game.board(), budget);
        } else if (SearchSize.isNeeded(game.ruleset())) {
            // This settles every board that the player can leave.
            solver.countWinningMoves(game.ruleset(), game.board(), budget);
        }
    }
}
