package org.nimscope.grade;

import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import org.nimscope.advice.Review;
import org.nimscope.api.Boards;
import org.nimscope.api.Question;
import org.nimscope.api.Solution;
import org.nimscope.match.TimeLeft;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Outcome;
import org.nimscope.words.UserText;

/** What the solver proves, for setting boards and for marking moves. */
public final class Examiner {
    /** The proof was made once when the board was set, so this is used only if it has to be made again. */
    private static final Duration MARKING_TIME = Duration.ofMinutes(5);

    private final Boards solver;
    private final Ruleset rules;
    private final TimeLeft clock;
    private int unproved;

    /** {@code settingTime} is for the proofs of all boards together. */
    public Examiner(Boards solver, Ruleset rules, Duration settingTime) {
        this.solver = solver;
        this.rules = rules;
        clock = new TimeLeft(settingTime);
    }

    public Ruleset rules() {
        return rules;
    }

    /** Returns how many boards were not set for want of a proof. */
    public int unproved() {
        return unproved;
    }

    /** Returns nothing for a board with no move, or one on which some move could not be marked. */
    public Optional<SetBoard> set(Board board) {
        rules.check(board);
        if (rules.isOver(board)) {
            return Optional.empty();
        }
        // Where no formula covers every move, a count of the winning moves shows that each has been settled.
        boolean hasFormula = rules instanceof Rules nim && nim.hasFormulaUpTo(board);
        // One board that is out of reach must leave time for the others.
        Question question = new Question(
                hasFormula ? Set.of() : Set.of(Question.Extra.WINNING_MOVES),
                clock.left().dividedBy(4));
        Solution solution = solver.solve(rules, board, question);
        Outcome outcome = solution.verdict().outcome();
        if (outcome == Outcome.UNKNOWN
                || (outcome == Outcome.WIN && !hasFormula && solution.winningMoveCount() == null)) {
            unproved++;
            return Optional.empty();
        }
        return Optional.of(new SetBoard(
                board,
                BoardKind.of(rules, board, outcome == Outcome.LOSS),
                solution.verdict().move().orElseThrow()));
    }

    /** Returns whether a legal move is right. */
    synchronized boolean isRight(SetBoard set, Move move) {
        if (set.kind() == BoardKind.LOST) {
            return true;
        }
        Review.Mark mark = solver.mark(rules, set.board(), move, MARKING_TIME).mark();
        if (mark == Review.Mark.UNPROVED) {
            throw new BadInputException(
                    "a move on " + UserText.quote(set.board().toString())
                            + " could not be proved right or wrong; set smaller boards, or give Java more memory");
        }
        return mark == Review.Mark.KEPT_WIN;
    }
}
