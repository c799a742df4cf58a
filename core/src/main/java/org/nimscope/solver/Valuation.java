package org.nimscope.solver;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.supply.Lease;
import org.nimscope.supply.Source;
import org.nimscope.table.Cause;
import org.nimscope.table.Measure;
import org.nimscope.table.Shape;
import org.nimscope.theorem.Theorem;

/** One call to the solver for values: by a theorem if one gives them, and else from a table. */
final class Valuation {
    private final ProofSearch search;

    /** What first stood in the way of a value. */
    private @Nullable Cause cause;

    Valuation(ProofSearch search) {
        this.search = search;
    }

    Values values(boolean withGrundy) {
        Rules rules = search.rules;
        Board board = search.board;
        BooleanSupplier stop = Share.REMOTENESS_BY_FORMULA.of(search.deadline);
        BigInteger remoteness = valueOf(Measure.REMOTENESS, theorem -> theorem.remoteness(rules, board, stop));
        Outcome outcome = ProofSearch.lookUp(rules, search.supply, board);
        // A loss gives the Grundy value, so it must pass the gate. And a verdict is a cheap second opinion on a value.
        if (outcome == Outcome.LOSS || (outcome == Outcome.UNKNOWN && remoteness != null)) {
            Verdict verdict = search.prove();
            outcome = verdict == null ? Outcome.UNKNOWN : verdict.outcome();
        }
        BigInteger grundy = null;
        if (withGrundy && !rules.misere()) {
            grundy = outcome == Outcome.LOSS
                    ? BigInteger.ZERO
                    : valueOf(Measure.GRUNDY, theorem -> theorem.grundy(rules, board));
        }
        return search.gate.values(grundy, remoteness, outcome, cause);
    }

    private @Nullable BigInteger valueOf(Measure measure, Function<Theorem, @Nullable BigInteger> formula) {
        BigInteger value = Proof.ask(search.rules, search.board, formula);
        if (value != null) {
            return value;
        }
        Source source = search.sourceOf(measure);
        if (source == null && cause == null) {
            cause = requireNonNull(search.cause());
        }
        return source == null ? null : source.valueOf(search.board);
    }

    /** Returns every board at or below some limits with its values, in rank order. */
    static Stream<Values> everyBoard(Rules rules, Board limits, Function<Measure, Lease> tables) {
        // Each table is held while the next is made, so that the memory must have room for them all.
        try (Lease remoteness = tables.apply(Measure.REMOTENESS);
                Lease grundy = rules.misere() ? null : tables.apply(Measure.GRUNDY);
                Lease verdicts = tables.apply(Measure.VERDICT)) {
            Source grundies = grundy == null ? null : Source.direct(grundy.table());
            Source distances = Source.direct(remoteness.table());
            Source outcomes = Source.direct(verdicts.table());
            Shape shape = Shape.under(limits.heaps(), Long.MAX_VALUE).orElseThrow();
            return LongStream.range(0, shape.boards()).mapToObj(rank -> {
                Board board = shape.board(rank, limits.size());
                Outcome outcome = outcomes.showsLost(board) ? Outcome.LOSS : Outcome.WIN;
                BigInteger value = grundies == null ? null : grundies.valueOf(board);
                return new Gate(rules, board).values(value, distances.valueOf(board), outcome, null);
            });
        }
    }
}
