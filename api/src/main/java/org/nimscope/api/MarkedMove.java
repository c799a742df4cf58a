package org.nimscope.api;

import java.util.Optional;
import org.nimscope.advice.Review;
import org.nimscope.match.TimeLeft;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Solver;
import org.nimscope.solver.Verdict;

/**
 * One move with the mark that a review would give it.
 *
 * @param better if it threw the win away, a move that would have kept it
 */
public record MarkedMove(Board board, Move move, Review.Mark mark, Optional<Move> better) {
    static MarkedMove of(Solver solver, Ruleset rules, Board board, Move move, TimeLeft clock) {
        Outcome after =
                solver.solve(rules, rules.apply(board, move), clock.budget()).outcome();
        if (after == Outcome.LOSS) {
            return new MarkedMove(board, move, Review.Mark.KEPT_WIN, Optional.empty());
        }
        Verdict before = solver.solve(rules, board, clock.budget());
        Review.Mark mark = Review.Mark.of(before.outcome(), after);
        return new MarkedMove(board, move, mark, mark == Review.Mark.THREW_AWAY ? before.move() : Optional.empty());
    }
}
