package org.nimscope.solver;

import static java.util.Objects.requireNonNull;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.supply.Deadline;
import org.nimscope.supply.Inquiry;
import org.nimscope.supply.Lease;
import org.nimscope.supply.Need;
import org.nimscope.supply.Source;
import org.nimscope.supply.Supply;
import org.nimscope.table.Growth;
import org.nimscope.table.Measure;
import org.nimscope.table.Setback;
import org.nimscope.table.VerdictTable;
import org.nimscope.theorem.MoveSearch;

/** One call to the solver that a theorem alone does not answer: the order in which things are tried. */
final class ProofSearch {
    private final Rules rules;
    private final Supply supply;
    private final Deadline deadline;
    private final Inquiry inquiry;

    ProofSearch(Rules rules, Supply supply, Deadline deadline) {
        this.rules = rules;
        this.supply = supply;
        this.deadline = deadline;
        inquiry = new Inquiry(supply, Measure.VERDICT, rules, deadline);
    }

    static Outcome lookUp(Rules rules, Supply supply, Board board) {
        Proof proof = Proof.covering(rules, board);
        if (proof != null) {
            return proof.theorem().isLost(rules, board) ? Outcome.LOSS : Outcome.WIN;
        }
        Source source = supply.find(Measure.VERDICT, rules, board);
        return source == null ? Outcome.UNKNOWN : source.showsLost(board) ? Outcome.LOSS : Outcome.WIN;
    }

    Verdict solve(Board board) {
        Verdict verdict = prove(board);
        if (verdict != null) {
            return verdict;
        }
        BooleanSupplier stop = deadline.share(0.25, 20, 200);
        Move guess = Guess.choose(rules, board, left -> isProvedWon(left, stop), stop);
        return new Gate(rules, board).unknown(guess, requireNonNull(inquiry.block()));
    }

    /** Returns the verdict, or null if it is out of reach. */
    Verdict.@Nullable Proved prove(Board board) {
        Verdict.Proved verdict = new Gate(rules, board).byTheorem();
        Source source = verdict == null ? supply.find(Measure.VERDICT, rules, board) : null;
        if (verdict == null && source == null && !inquiry.maker().isSmall(board)) {
            verdict = inOneMove(board, deadline.share(0.25, 20, 2_000));
            source = verdict == null ? inquiry.byPeriod(board) : null;
        }
        if (verdict == null) {
            verdict = source != null ? from(source, board) : byNewTable(board);
        }
        // Even an unfinished table may have come within a move of the board.
        return verdict != null ? verdict : inOneMove(board, deadline.share(0.25, 20, 200));
    }

    private Verdict.@Nullable Proved byNewTable(Board board) {
        try (Lease lease = inquiry.maker().make(board, Need.MOVE)) {
            Growth growth = lease.growth();
            if (growth instanceof Growth.Stopped stopped) {
                inquiry.blockedBy(stopped.cause(), board);
                return null;
            }
            Source source = Source.direct(lease.table());
            if (growth instanceof Growth.MoveFound found) {
                return new Gate(rules, board).win(found.move(), source);
            }
            return growth instanceof Growth.NoMove ? new Gate(rules, board).loss(source) : from(source, board);
        } catch (Setback unreadable) {
            inquiry.blockedBy(unreadable.reason(), board);
            return null;
        }
    }

    private Verdict.Proved from(Source source, Board board) {
        // The scan is short and is not cut off: a win always comes with its move.
        Move move = source.showsLost(board)
                ? null
                : supply.movesInto(source.verdicts(), source.standIn(board)).first(() -> false);
        return move == null ? new Gate(rules, board).loss(source) : new Gate(rules, board).win(move, source);
    }

    /** Looks for one move onto a board that a theorem or a table at hand proves lost. */
    private Verdict.@Nullable Win inOneMove(Board board, BooleanSupplier stop) {
        for (Proof proof : Proof.THEOREMS) {
            Move move = proof.theorem().moveInto(rules, board, stop);
            if (move != null
                    && rules.objection(board, move).isEmpty()
                    && Gate.isLostByTheorem(rules, rules.apply(board, move))) {
                return new Gate(rules, board).win(move, null);
            }
        }
        for (VerdictTable table : supply.verdictTables(rules)) {
            Source source = Source.direct(table);
            // A table may hold some lost boards of a stage that is not finished, and those prove nothing yet.
            MoveSearch search = supply.movesInto(table, board);
            Move move = search.filter(each -> source.covers(rules.apply(board, each)))
                    .first(stop);
            if (move != null) {
                return new Gate(rules, board).win(move, source);
            }
        }
        return null;
    }

    private boolean isProvedWon(Board board, BooleanSupplier stop) {
        Outcome known = lookUp(rules, supply, board);
        return known == Outcome.UNKNOWN ? inOneMove(board, stop) != null : known == Outcome.WIN;
    }
}
