package org.nimscope.referee;

import java.io.IOException;
import org.nimscope.play.Game;
import org.nimscope.play.Level;
import org.nimscope.rules.Move;
import org.nimscope.solver.Solver;

/** A player before the referee: one of our levels, or somebody's program. */
public interface Contestant {
    /** Returns the level's name, the command as it was given, or the student. */
    String name();

    /** Returns a legal move. The seed is the game's. */
    Move move(Game game, long seed) throws Forfeit, IOException, InterruptedException;

    /** Gives back what it holds. It can still be asked for a move. */
    default void stop() {}

    static Contestant of(Level level, Solver solver) {
        return new Contestant() {
            @Override
            public String name() {
                return level.label();
            }

            @Override
            public Move move(Game game, long seed) {
                return level.opponent(solver, seed).reply(game).move();
            }
        };
    }
}
