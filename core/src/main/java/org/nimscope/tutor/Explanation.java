package org.nimscope.tutor;

import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Proof;
import org.nimscope.solver.Solver;
import org.nimscope.solver.Verdict;

/** Why a verdict holds, step by step. It is built from that verdict's own proof and move. */
public record Explanation(Verdict verdict, List<Step> steps) {
    /** Some sentences, and the table that they speak of, if any. */
    public record Step(String text, @Nullable Columns columns) {
        static Step of(String text) {
            return new Step(text, null);
        }
    }

    /** Explains a verdict. The solver is asked only for the answers to other moves, and is given no time to sweep. */
    public static Explanation of(Solver solver, Ruleset rules, Board board, Verdict verdict) {
        return rules instanceof Rules nim
                ? ofNim(solver, nim, board, verdict)
                : new Explanation(verdict, new FamilySteps(solver, rules, board, verdict).steps());
    }

    private static Explanation ofNim(Solver solver, Rules rules, Board board, Verdict verdict) {
        List<Step> steps = new ArrayList<>();
        if (verdict instanceof Verdict.Unknown unknown) {
            steps.add(Step.of(say(
                    "No theorem covers this board, and no table has reached it. Taking {move} is a guess, not a proof.",
                    unknown.guess())));
            steps.add(Step.of(Phrases.whatItWouldTake(rules, unknown)));
        } else if (verdict instanceof Verdict.Win win && win.afterMove()) {
            Move move = win.move().orElseThrow();
            Board left = rules.apply(board, move);
            steps.add(Step.of(say(
                    "No theorem covers this board, but one move reaches a board that is proved lost: take {move}, leaving"
                            + " {board}. To see why, put yourself in your opponent's place.",
                    move,
                    Phrases.board(left))));
            steps.addAll(ProofSteps.of(solver, rules, left, win.proof(), null));
        } else if (verdict instanceof Verdict.Proved proved) {
            Move winning = verdict.outcome() == Outcome.WIN ? verdict.move().orElse(null) : null;
            steps.addAll(ProofSteps.of(solver, rules, board, proved.proof(), winning));
            if (proved.proof() == Proof.TABLE || proved.proof() == Proof.PERIOD || verdict.outcome() == Outcome.LOSS) {
                TemptingMoves.answers(solver, rules, board, verdict).forEach(answer -> steps.add(Step.of(answer)));
            }
        }
        if (LossMap.residueRuleIsWrong(rules, board, verdict.outcome()) && !rules.misere()) {
            String wrong = verdict.outcome() == Outcome.WIN
                    ? say("The 1955 residue rule would call {board} lost, and it is wrong.", Phrases.board(board))
                    : say("The 1955 residue rule would call {board} won, and it is wrong.", Phrases.board(board));
            String why = say(
                    "It counts the columns of the leftovers, but a move can raise one leftover while it lowers another.");
            steps.add(new Step(sentences(wrong, why), Columns.of(rules, board)));
        }
        return new Explanation(verdict, List.copyOf(steps));
    }
}
