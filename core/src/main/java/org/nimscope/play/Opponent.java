package org.nimscope.play;

import org.nimscope.rules.Move;

/** Chooses moves. {@link Level} has the built-in ones. */
@FunctionalInterface
public interface Opponent {
    /** Returns a legal move in a game that is not over. */
    Reply reply(Game game);

    /**
     * An opponent's move.
     *
     * @param move the move
     * @param guess whether the opponent wanted the best move and had no proof of which that is
     */
    record Reply(Move move, boolean guess) {}
}
