package org.nimscope.solver;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.HeapSum;
import org.nimscope.rules.Lazily;
import org.nimscope.rules.Move;
import org.nimscope.rules.Ruleset;
import org.nimscope.search.BoardFormula;
import org.nimscope.search.GameSearch;
import org.nimscope.search.SearchSize;
import org.nimscope.supply.Deadline;
import org.nimscope.supply.Lender;
import org.nimscope.supply.Supply;
import org.nimscope.table.Cause;
import org.nimscope.table.Measure;
import org.nimscope.table.Setback;

/** One call to the solver about a board of a game other than Nim, within one deadline. */
final class FamilyQuestion {
    /** A guess is chosen among so many moves, so that it takes no time to speak of. */
    private static final int MOVES_TRIED = 50;

    /**
     * A search for values tries every move, so its length is known ahead. It is begun only if the time allows so much for
     * each step, which is about ten times what one takes: it must not hold up a Grundy value that was found at once.
     */
    private static final double NANOS_ALLOWED_A_STEP = 400;

    /** A search of so few steps ends before it first reads the clock. */
    private static final double STEPS_ALWAYS_TAKEN = 20_000;

    private final Ruleset rules;
    private final Board board;
    private final Supply supply;
    private final Deadline deadline;
    private final Gate gate;

    /** What first stood in the way. */
    private @Nullable Cause cause;

    FamilyQuestion(Ruleset rules, Board board, Supply supply, Budget budget) {
        rules.check(board);
        this.rules = rules;
        this.board = board;
        this.supply = supply;
        deadline = budget.start();
        gate = new Gate(rules, board);
    }

    /** Returns null if the work was stopped. */
    private <T> @Nullable T ask(Function<Evidence, @Nullable T> question) {
        return unlessStopped(() -> {
            try (Evidence evidence = Evidence.of(rules, supply, deadline)) {
                return question.apply(evidence);
            }
        });
    }

    private <T> @Nullable T unlessStopped(Supplier<@Nullable T> work) {
        try {
            return work.get();
        } catch (Setback stopped) {
            cause = cause == null ? stopped.reason() : cause;
            return null;
        }
    }

    Outcome lookUp() {
        return Objects.requireNonNullElse(ask(evidence -> evidence.known(board)), Outcome.UNKNOWN);
    }

    Verdict solve() {
        Verdict verdict = ask(gate::byEvidence);
        if (verdict != null) {
            return verdict;
        }
        double size = SearchSize.isNeeded(rules) ? SearchSize.positions(rules, board) : board.largest() + 1.0;
        return gate.unknown(guess(), requireNonNull(cause), size);
    }

    /** Misère play is mostly like normal play until near the end, so its move is the best guess, unless it is known to lose. */
    private Move guess() {
        Optional<Move> asInNormalPlay = Optional.empty();
        if (rules instanceof BoardFormula formula) {
            asInNormalPlay = formula.winningMoves(board).findFirst();
        } else if (rules instanceof HeapSum sum && sum.misere()) {
            asInNormalPlay = new FamilyQuestion(sum.withMisere(false), board, supply, Budget.of(Duration.ZERO))
                    .solve()
                    .move();
        }
        Move first =
                asInNormalPlay.orElseGet(() -> rules.moves(board).findFirst().orElseThrow());
        BooleanSupplier stop = Share.GUESS.of(deadline);
        Move safe = ask(evidence -> Lazily.joined(2, part -> part == 0 ? Stream.of(first) : rules.moves(board))
                .limit(MOVES_TRIED)
                .filter(move -> stop.getAsBoolean() || evidence.known(rules.apply(board, move)) != Outcome.WIN)
                .findFirst()
                .orElse(null));
        return safe == null ? first : safe;
    }

    WinningMoves winningMoves(int most) {
        Set<Move> moves = new LinkedHashSet<>();
        Boolean complete = ask(evidence -> {
            Verdict verdict = gate.byEvidence(evidence);
            if (!(verdict instanceof Verdict.Win) || verdict.move().isEmpty()) {
                return true;
            }
            moves.add(verdict.move().get());
            return evidence.winningMoves(board).offer(Share.LIST_BY_TABLE.of(deadline), move -> {
                moves.add(gate.winningByEvidence(move, evidence));
                return moves.size() <= most;
            });
        });
        return new WinningMoves(
                moves.stream().limit(most).toList(), Boolean.TRUE.equals(complete) && moves.size() <= most);
    }

    Optional<BigInteger> countWinningMoves() {
        return Optional.ofNullable(ask(evidence -> {
            Verdict.Proved verdict = gate.byEvidence(evidence);
            Share share = evidence.proof() == Proof.SEARCH ? Share.LIST_BY_TABLE : Share.COUNT_BY_THEOREM;
            BigInteger count = verdict instanceof Verdict.Win
                    ? evidence.countWinningMoves(board, share.of(deadline))
                    : BigInteger.ZERO;
            return count == null ? null : gate.count(count, verdict);
        }));
    }

    Values values(boolean withGrundy) {
        Verdict verdict = ask(gate::byEvidence);
        Outcome outcome = verdict == null ? Outcome.UNKNOWN : verdict.outcome();
        BigInteger grundy = null;
        if (verdict != null && withGrundy && !rules.misere()) {
            OptionalLong known = outcome == Outcome.LOSS ? OptionalLong.of(0) : ask(evidence -> evidence.grundy(board));
            grundy = known != null && known.isPresent()
                    ? BigInteger.valueOf(known.getAsLong())
                    : searched(Measure.GRUNDY);
        }
        // The remoteness is the longer search, so it is not begun once another has been stopped.
        return gate.values(grundy, cause == null ? searched(Measure.REMOTENESS) : null, outcome, cause);
    }

    private @Nullable BigInteger searched(Measure measure) {
        return unlessStopped(() -> {
            try (Lender.Loan<GameSearch> search = BySearch.borrow(supply, rules, measure)) {
                if (search.thing().known(board) == GameSearch.UNKNOWN
                        && SearchSize.steps(rules, board)
                                > Math.max(STEPS_ALWAYS_TAKEN, deadline.nanosLeft() / NANOS_ALLOWED_A_STEP)) {
                    throw new Setback(Cause.TIME);
                }
                return BigInteger.valueOf(search.thing().settle(board, deadline::check));
            }
        });
    }

    /** The game must be a sum in normal play. */
    Optional<List<HeapValue>> heapValues() {
        return Optional.ofNullable(ask(evidence -> IntStream.range(0, board.size())
                .mapToObj(heap -> new HeapValue(
                        ((ByHeapValues) evidence).valueOf(board, heap),
                        ((ByHeapValues) evidence).periodFor(board, heap)))
                .toList()));
    }
}
