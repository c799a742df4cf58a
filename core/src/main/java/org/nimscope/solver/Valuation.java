package org.nimscope.solver;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.supply.Deadline;
import org.nimscope.supply.Inquiry;
import org.nimscope.supply.Lease;
import org.nimscope.supply.Need;
import org.nimscope.supply.Source;
import org.nimscope.supply.Supply;
import org.nimscope.supply.TableMaker;
import org.nimscope.table.Cause;
import org.nimscope.table.Growth;
import org.nimscope.table.Measure;
import org.nimscope.table.Shape;
import org.nimscope.theorem.Theorem;

/** One call to the solver for values: by a theorem if one gives them, and else from a table. */
final class Valuation {
    private final Rules rules;
    private final Supply supply;
    private final Deadline deadline;

    /** What first stood in the way of a value. */
    private @Nullable Cause cause;

    Valuation(Rules rules, Supply supply, Deadline deadline) {
        this.rules = rules;
        this.supply = supply;
        this.deadline = deadline;
    }

    Values values(Board board, boolean withGrundy) {
        BooleanSupplier stop = deadline.share(0.25, 100, 5_000);
        BigInteger remoteness = valueOf(Measure.REMOTENESS, board, theorem -> theorem.remoteness(rules, board, stop));
        Outcome outcome = ProofSearch.lookUp(rules, supply, board);
        if (outcome == Outcome.UNKNOWN && remoteness != null) {
            // A verdict takes a small share of the time that a value does, and is a second opinion on it.
            Verdict verdict = new ProofSearch(rules, supply, deadline).prove(board);
            outcome = verdict == null ? Outcome.UNKNOWN : verdict.outcome();
        }
        BigInteger grundy = null;
        if (withGrundy && !rules.misere()) {
            grundy = outcome == Outcome.LOSS
                    ? BigInteger.ZERO
                    : valueOf(Measure.GRUNDY, board, theorem -> theorem.grundy(rules, board));
        }
        return new Gate(rules, board).values(grundy, remoteness, outcome, cause);
    }

    private @Nullable BigInteger valueOf(
            Measure measure, Board board, Function<Theorem, @Nullable BigInteger> formula) {
        BigInteger value = Proof.ask(rules, board, formula);
        if (value != null) {
            return value;
        }
        Inquiry inquiry = new Inquiry(supply, measure, rules, deadline);
        Source source = inquiry.sourceOf(board);
        if (source == null && cause == null) {
            cause = requireNonNull(inquiry.block()).cause();
        }
        return source == null ? null : source.valueOf(board);
    }

    /** Returns every board at or below some limits with its values, in rank order; nothing if it is stopped. */
    Optional<Stream<Values>> everyBoard(Board limits) {
        // Each table is held while the next is made, so that the memory must have room for them all.
        try (Lease remoteness = make(Measure.REMOTENESS, limits);
                Lease grundy = rules.misere() ? null : make(Measure.GRUNDY, limits);
                Lease verdicts = make(Measure.VERDICT, limits)) {
            if (cause != null) {
                return Optional.empty();
            }
            Source grundies = grundy == null ? null : Source.direct(grundy.table());
            Source distances = Source.direct(requireNonNull(remoteness).table());
            Source outcomes = Source.direct(requireNonNull(verdicts).table());
            Shape shape = Shape.under(limits.heaps(), Long.MAX_VALUE).orElseThrow();
            return Optional.of(LongStream.range(0, shape.boards()).mapToObj(rank -> {
                long[] heaps = new long[limits.size()];
                shape.unrank(shape.levels(), rank, heaps);
                Board board = Board.of(heaps);
                return new Gate(rules, board)
                        .values(
                                grundies == null ? null : grundies.valueOf(board),
                                distances.valueOf(board),
                                outcomes.showsLost(board) ? Outcome.LOSS : Outcome.WIN,
                                null);
            }));
        }
    }

    /** Returns null once anything has been stopped. */
    private @Nullable Lease make(Measure measure, Board limits) {
        Lease lease = cause == null ? new TableMaker(supply, measure, rules, deadline).make(limits, Need.COVER) : null;
        if (lease == null || !(lease.growth() instanceof Growth.Stopped stopped)) {
            return lease;
        }
        lease.close();
        cause = stopped.cause();
        if (cause == Cause.MEMORY) {
            throw supply.tooLarge(measure, rules, limits);
        }
        return null;
    }
}
