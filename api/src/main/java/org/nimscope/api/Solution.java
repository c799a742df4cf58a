package org.nimscope.api;

import static java.util.Objects.requireNonNull;
import static org.nimscope.words.Words.say;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Period;
import org.nimscope.solver.Proof;
import org.nimscope.solver.Solver;
import org.nimscope.solver.Values;
import org.nimscope.solver.Verdict;
import org.nimscope.solver.WinningMoves;
import org.nimscope.tutor.Explanation;
import org.nimscope.tutor.Phrases;
import org.nimscope.words.Labels;

/**
 * All that {@code solve} has to say about one board. What was not asked for is null.
 *
 * @param period what the verdict rests on, if it is proved by one
 * @param winningMoveCount how many winning moves there are in all; also null when that is not known
 */
public record Solution(
        Ruleset rules,
        Board board,
        Verdict verdict,
        @Nullable Period period,
        @Nullable WinningMoves all,
        @Nullable BigInteger winningMoveCount,
        @Nullable Values values,
        @Nullable Explanation explanation) {
    private static final Map<Proof, String> METHODS =
            Arrays.stream(Proof.values()).collect(Collectors.toMap(proof -> proof, Labels::of));

    /** Returns a sentence on which values were left out and why, or null if none was. */
    public @Nullable String valuesReason() {
        if (values == null || values.obstacle().isEmpty()) {
            return null;
        }
        boolean noGrundy = !rules.misere() && values.grundy().isEmpty();
        String cause = Phrases.cause(values.obstacle().get());
        if (!(rules instanceof Rules)) {
            return noGrundy
                    ? say("The Grundy value and the remoteness need a search of every move, and {cause}.", cause)
                    : say("The remoteness needs a search of every move, and {cause}.", cause);
        }
        if (values.remoteness().isPresent()) {
            return say("The Grundy value needs a table of values, and {cause}.", cause);
        }
        return noGrundy
                ? say("The Grundy value and the remoteness need a table of values, and {cause}.", cause)
                : say("The remoteness needs a table of values, and {cause}.", cause);
    }

    /** Returns the board that the verdict's move leaves, if there is a move. */
    public Optional<Board> leaves() {
        return verdict.move().map(this::after);
    }

    public Board after(Move move) {
        return rules.apply(board, move);
    }

    /** Returns what it would take to know, if the verdict is unknown. */
    public Optional<String> reason() {
        return verdict instanceof Verdict.Unknown unknown
                ? Optional.of(Phrases.whatItWouldTake(rules, unknown))
                : Optional.empty();
    }

    /** Returns the xor of the residues, which is the Grundy value in normal Nim with one heap a move. */
    public OptionalLong nimSum() {
        return rules instanceof Rules nim ? Solver.nimSum(nim, board) : OptionalLong.empty();
    }

    /** Returns win, loss or unknown. */
    public static String nameOf(Outcome outcome) {
        return switch (outcome) {
            case WIN -> "win";
            case LOSS -> "loss";
            case UNKNOWN -> "unknown";
        };
    }

    /** Returns the stable name of what proves a verdict: nim-sum, moore, table and so on, or guess. */
    public static String methodOf(Verdict verdict) {
        if (!(verdict instanceof Verdict.Proved proved)) {
            return "guess";
        }
        String name = requireNonNull(METHODS.get(proved.proof()));
        return verdict instanceof Verdict.Win win && win.afterMove() ? "move-to-" + name : name;
    }
}
