package org.nimscope.solver;

import java.math.BigInteger;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.supply.Deadline;
import org.nimscope.supply.Inquiry;
import org.nimscope.supply.Source;
import org.nimscope.supply.Supply;
import org.nimscope.table.Measure;
import org.nimscope.theorem.MoveSearch;

/** One call to the solver to list or count a board's winning moves: by a theorem if one can, and else from a table. */
final class AllWinningMoves {
    private final Rules rules;
    private final Board board;
    private final Supply supply;
    private final Deadline deadline;
    private final Gate gate;

    AllWinningMoves(Rules rules, Board board, Supply supply, Deadline deadline) {
        this.rules = rules;
        this.board = board;
        this.supply = supply;
        this.deadline = deadline;
        gate = new Gate(rules, board);
    }

    WinningMoves list(int most) {
        Verdict verdict = new ProofSearch(rules, supply, deadline).prove(board);
        if (!(verdict instanceof Verdict.Win) || board.isEmpty()) {
            return new WinningMoves(List.of(), verdict != null);
        }
        Set<Move> moves = new LinkedHashSet<>(List.of(verdict.move().orElseThrow()));
        MoveSearch byTheorem = byTheorem();
        Source source = byTheorem == null ? source() : null;
        MoveSearch search = source == null ? byTheorem : byTable(source);
        boolean complete = search != null
                && search.offer(deadline.share(1, 100, source == null ? 5_000 : 60_000), move -> {
                    moves.add(gate.winning(move, source));
                    return moves.size() <= most;
                });
        return new WinningMoves(moves.stream().limit(most).toList(), complete && moves.size() <= most);
    }

    /** Returns the exact count, or null if it is out of reach. */
    @Nullable
    BigInteger count() {
        Verdict.Proved verdict = new ProofSearch(rules, supply, deadline).prove(board);
        BigInteger count = verdict instanceof Verdict.Win && !board.isEmpty() ? countOfWon() : BigInteger.ZERO;
        return verdict == null || count == null ? null : gate.count(count, verdict);
    }

    private @Nullable BigInteger countOfWon() {
        BooleanSupplier stop = deadline.share(0.5, 100, 5_000);
        BigInteger count = Proof.ask(rules, board, theorem -> theorem.countWinningMoves(rules, board, stop));
        if (count != null) {
            return count;
        }
        MoveSearch byTheorem = byTheorem();
        if (byTheorem != null) {
            // A theorem's list that takes longer than a second is likely to take for ever.
            return byTheorem.count(deadline.share(1, 100, 1_000));
        }
        Source source = source();
        return source == null ? null : countIn(source);
    }

    /** Most lists end in a moment. One that does not is likely to be long because of equal heaps. */
    private @Nullable BigInteger countIn(Source source) {
        BigInteger count = byTable(source).count(deadline.share(0, 20, 20));
        if (count == null) {
            count = MoveKinds.count(
                    rules, source.standIn(board), source.verdicts()::isLost, deadline.share(0.5, 100, 30_000));
        }
        return count != null ? count : byTable(source).count(deadline.share(1, 100, 60_000));
    }

    private @Nullable MoveSearch byTheorem() {
        return Proof.ask(rules, board, theorem -> theorem.winningMoves(rules, board));
    }

    private MoveSearch byTable(Source source) {
        return supply.movesInto(source.verdicts(), source.standIn(board));
    }

    private @Nullable Source source() {
        return new Inquiry(supply, Measure.VERDICT, rules, deadline).sourceOf(board);
    }
}
