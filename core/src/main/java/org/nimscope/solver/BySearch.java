package org.nimscope.solver;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Ruleset;
import org.nimscope.search.GameSearch;
import org.nimscope.supply.Deadline;
import org.nimscope.supply.Lender;
import org.nimscope.supply.Supply;
import org.nimscope.table.Measure;
import org.nimscope.theorem.MoveSearch;

/** Verdicts from a search of the moves, which is all that misère play and a user's own {@link Ruleset} have. */
final class BySearch implements Evidence {
    private final Ruleset rules;
    private final Deadline deadline;
    private final Lender.Loan<GameSearch> loan;

    BySearch(Ruleset rules, Supply supply, Deadline deadline) {
        this.rules = rules;
        this.deadline = deadline;
        loan = borrow(supply, rules, Measure.VERDICT);
    }

    static Lender.Loan<GameSearch> borrow(Supply supply, Ruleset rules, Measure measure) {
        return supply.borrow(List.of(rules, measure), memory -> new GameSearch(rules, measure, memory));
    }

    @Override
    public Proof proof() {
        return Proof.SEARCH;
    }

    @Override
    public boolean isLost(Board board) {
        return loan.thing().settle(board, deadline::check) == GameSearch.LOST;
    }

    @Override
    public Outcome known(Board board) {
        int verdict = loan.thing().known(board);
        if (verdict != GameSearch.UNKNOWN) {
            return verdict == GameSearch.LOST ? Outcome.LOSS : Outcome.WIN;
        }
        return !rules.isOver(board) ? Outcome.UNKNOWN : rules.misere() ? Outcome.WIN : Outcome.LOSS;
    }

    /** The search that proved the win has settled the board that one winning move leaves, and need settle no other. */
    @Override
    public @Nullable Move winningMove(Board board) {
        return rules.moves(board)
                .filter(move -> known(rules.apply(board, move)) == Outcome.LOSS)
                .findFirst()
                .orElse(null);
    }

    @Override
    public MoveSearch winningMoves(Board board) {
        return (stop, wantsMore) -> rules.moves(board)
                .allMatch(move -> !stop.getAsBoolean() && (!isLost(rules.apply(board, move)) || wantsMore.test(move)));
    }

    @Override
    public void close() {
        loan.close();
    }
}
