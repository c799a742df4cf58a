package org.nimscope.tutor;

import static org.nimscope.words.Words.say;

import java.util.Optional;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Solver;
import org.nimscope.solver.Verdict;

/**
 * The response to a pupil who was asked for a winning move.
 *
 * @param refutation the opponent's winning reply to a wrong move
 */
public record Judgement(Result result, String text, Optional<Move> refutation) {
    public enum Result {
        RIGHT,
        WRONG,
        UNPROVED
    }

    private Judgement(Result result, String text) {
        this(result, text, Optional.empty());
    }

    /** Judges a move, or (when it is absent) the claim that there is none. A wrong move does not give the answer away. */
    public static Judgement of(Solver solver, Ruleset rules, Board board, Optional<Move> answer, Budget budget) {
        if (answer.isEmpty()) {
            return switch (solver.solve(rules, board, budget).outcome()) {
                case LOSS -> new Judgement(Result.RIGHT, say("Right: this board is lost against best play."));
                case WIN -> new Judgement(Result.WRONG, say("No: there is a winning move."));
                case UNKNOWN -> new Judgement(Result.UNPROVED, say("Nothing proves this board either way."));
            };
        }
        Board left = rules.apply(board, answer.get());
        Verdict next = solver.solve(rules, left, budget);
        return switch (next.outcome()) {
            case LOSS ->
                new Judgement(
                        Result.RIGHT,
                        left.isEmpty()
                                ? say("Right: that takes the last piece.")
                                : say("Right: that leaves {board}, which is lost for your opponent.", left));
            case WIN ->
                new Judgement(
                        Result.WRONG, say("No: {refutation}.", Phrases.refutation(rules, left, next)), next.move());
            case UNKNOWN -> new Judgement(Result.UNPROVED, say("Nothing proves that move right or wrong."));
        };
    }
}
