package org.nimscope.api;

import java.time.Duration;
import java.util.Set;
import org.nimscope.solver.Budget;

/**
 * What {@code solve} is asked, of one board or of each board in a file.
 *
 * @param mostMoves how many winning moves to list at most
 * @param limit the time for each board
 */
public record Question(Set<Extra> extras, int mostMoves, Duration limit, Budget.Progress progress) {
    public static final int USUAL_MOST_MOVES = 100;

    /** What can be asked for beside the verdict. */
    public enum Extra {
        EXPLANATION,
        WINNING_MOVES,
        VALUES
    }

    public Question(Set<Extra> extras, Duration limit) {
        this(extras, USUAL_MOST_MOVES, limit, (decided, boards) -> {});
    }

    boolean wants(Extra extra) {
        return extras.contains(extra);
    }
}
