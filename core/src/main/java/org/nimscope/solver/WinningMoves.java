package org.nimscope.solver;

import java.util.List;
import org.nimscope.rules.Move;

/**
 * The proved winning moves of a board.
 *
 * @param moves the moves, each of which leaves a lost board
 * @param complete whether these are known to be all of them
 */
public record WinningMoves(List<Move> moves, boolean complete) {
    /** Keeps an unmodifiable copy of the moves. */
    public WinningMoves {
        moves = List.copyOf(moves);
    }
}
