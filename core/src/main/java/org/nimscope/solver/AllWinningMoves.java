package org.nimscope.solver;

import java.math.BigInteger;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.supply.Deadline;
import org.nimscope.supply.Source;
import org.nimscope.table.Measure;
import org.nimscope.theorem.MoveSearch;

/** Lists or counts a board's winning moves: by a theorem if one can, and else from a table. */
record AllWinningMoves(ProofSearch search) {
    WinningMoves list(int most) {
        Verdict verdict = search.prove();
        if (!(verdict instanceof Verdict.Win) || search.board.isEmpty()) {
            return new WinningMoves(List.of(), verdict != null);
        }
        Set<Move> moves = new LinkedHashSet<>(List.of(verdict.move().orElseThrow()));
        boolean complete = offerAll(move -> {
            moves.add(move);
            return moves.size() <= most;
        });
        return new WinningMoves(moves.stream().limit(most).toList(), complete && moves.size() <= most);
    }

    /** Offers the moves of a won board, each once it has passed the gate, and returns whether that was all of them. */
    private boolean offerAll(Predicate<Move> wantsMore) {
        MoveSearch byTheorem = byTheorem();
        if (byTheorem != null) {
            return byTheorem.offer(
                    Share.LIST_BY_THEOREM.of(search.deadline),
                    move -> wantsMore.test(search.gate.winningByTheorem(move)));
        }
        Source source = search.sourceOf(Measure.VERDICT);
        return source != null
                && new MoveKinds(search.board)
                        .everyMove(search.supply.movesInto(source, search.board))
                        .offer(
                                Share.LIST_BY_TABLE.of(search.deadline),
                                move -> wantsMore.test(search.gate.winningByTable(move, source)));
    }

    /** Returns the exact count, or null if it is out of reach. */
    @Nullable
    BigInteger count() {
        Verdict.Proved verdict = search.prove();
        BigInteger count = verdict instanceof Verdict.Win && !search.board.isEmpty()
                ? countOfWon(search.rules, search.board, search.deadline)
                : BigInteger.ZERO;
        return verdict == null || count == null ? null : search.gate.count(count, verdict);
    }

    private @Nullable BigInteger countOfWon(Rules rules, Board board, Deadline deadline) {
        BooleanSupplier stop = Share.COUNT_BY_FORMULA.of(deadline);
        BigInteger count = Proof.ask(rules, board, theorem -> theorem.countWinningMoves(rules, board, stop));
        if (count != null) {
            return count;
        }
        MoveSearch byTheorem = byTheorem();
        if (byTheorem != null) {
            return byTheorem.count(Share.COUNT_BY_THEOREM.of(deadline), move -> BigInteger.ONE);
        }
        Source source = search.sourceOf(Measure.VERDICT);
        return source == null
                ? null
                : search.supply
                        .movesInto(source, board)
                        .count(Share.LIST_BY_TABLE.of(deadline), new MoveKinds(board)::size);
    }

    private @Nullable MoveSearch byTheorem() {
        return Proof.ask(search.rules, search.board, theorem -> theorem.winningMoves(search.rules, search.board));
    }
}
