package org.nimscope.solver;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.supply.Inquiry;
import org.nimscope.supply.Source;
import org.nimscope.table.Cause;
import org.nimscope.table.Shape;

/**
 * The one place where a verdict or a value is made. Whatever search proposed it, a loss passes only if a theorem or a
 * table says that the board is lost, and a win only with a legal move onto such a board. Nothing passes because
 * something else was not found. What fails is a fault in the program, and is thrown.
 *
 * <p>Where a method takes a {@link Source}, null stands for the theorems.
 */
final class Gate {
    private final Rules rules;
    private final Board board;

    Gate(Rules rules, Board board) {
        this.rules = rules;
        this.board = board;
    }

    /** Returns the verdict of the first theorem that applies, or null. */
    Verdict.@Nullable Proved byTheorem() {
        Proof proof = Proof.covering(rules, board);
        if (proof == null) {
            return null;
        }
        if (proof.theorem().isLost(rules, board)) {
            return new Verdict.Loss(smallMove(), proof);
        }
        Optional<Move> move = board.isEmpty()
                ? Optional.empty()
                : Optional.of(winning(proof.theorem().winningMove(rules, board), null));
        return new Verdict.Win(move, proof, false);
    }

    Verdict.Loss loss(Source source) {
        require(source.showsLost(board), "no winning move was found, yet its table does not hold it as lost");
        return new Verdict.Loss(smallMove(), proofOf(source));
    }

    Verdict.Win win(Move move, @Nullable Source source) {
        Board left = rules.apply(board, winning(move, source));
        if (source == null) {
            return new Verdict.Win(Optional.of(move), requireNonNull(Proof.covering(rules, left)), true);
        }
        require(!source.showsLost(board), "its table holds it as lost, and also a board that it can move to");
        return new Verdict.Win(Optional.of(move), proofOf(source), !source.covers(board));
    }

    Verdict.Unknown unknown(Move guess, Inquiry.Block block) {
        require(rules.objection(board, guess).isEmpty(), "the guess is not a legal move");
        double boards = Solver.boardsUnder(block.limits()).stream()
                .asDoubleStream()
                .findAny()
                .orElseGet(() -> Math.pow(
                        10, Math.min(300, Shape.leastDigits(block.limits().heaps()))));
        return new Verdict.Unknown(guess, obstacleOf(block.cause()), boards);
    }

    /** Returns a move, having checked that it is legal and leaves a board that is proved lost. */
    Move winning(Move move, @Nullable Source source) {
        Board left;
        try {
            left = rules.apply(board, move);
        } catch (BadInputException illegal) {
            throw failure("a winning move is not legal");
        }
        require(
                source == null ? isLostByTheorem(rules, left) : source.showsLost(left),
                "a winning move leaves a board that is not proved lost");
        return move;
    }

    /** Returns the count of a board's winning moves, having checked it against the verdict and the move that showed it. */
    BigInteger count(BigInteger count, Verdict.Proved verdict) {
        boolean hasOne = verdict instanceof Verdict.Win && verdict.move().isPresent();
        require(count.signum() == (hasOne ? 1 : 0), "its count of winning moves does not fit its verdict");
        return count;
    }

    /** Returns a board's values, having checked that each says the same as the other, and as any verdict, of who wins. */
    Values values(@Nullable BigInteger grundy, @Nullable BigInteger remoteness, Outcome proved, @Nullable Cause cause) {
        Outcome byGrundy = grundy == null ? proved : grundy.signum() == 0 ? Outcome.LOSS : Outcome.WIN;
        Outcome byRemoteness = remoteness == null ? byGrundy : outcomeOf(rules, remoteness);
        require(
                (proved == Outcome.UNKNOWN || byGrundy == proved)
                        && (byGrundy == Outcome.UNKNOWN || byRemoteness == byGrundy),
                "its values and its verdict differ on who wins");
        return new Values(
                board,
                Optional.ofNullable(grundy),
                Optional.ofNullable(remoteness),
                Optional.ofNullable(cause).map(Gate::obstacleOf));
    }

    static boolean isLostByTheorem(Rules rules, Board board) {
        Proof proof = Proof.covering(rules, board);
        return proof != null && proof.theorem().isLost(rules, board);
    }

    /** With an even number of moves left, the other player takes the last piece. */
    static Outcome outcomeOf(Rules rules, BigInteger remoteness) {
        return remoteness.testBit(0) == rules.misere() ? Outcome.LOSS : Outcome.WIN;
    }

    private static Proof proofOf(Source source) {
        return source.cycle() == null ? Proof.TABLE : Proof.PERIOD;
    }

    static Verdict.Obstacle obstacleOf(Cause cause) {
        return switch (cause) {
            case TIME -> Verdict.Obstacle.TIME;
            case MEMORY -> Verdict.Obstacle.MEMORY;
            case DISK -> Verdict.Obstacle.DISK;
            case CANCELLED -> Verdict.Obstacle.CANCELLED;
        };
    }

    private Optional<Move> smallMove() {
        return board.isEmpty() ? Optional.empty() : Optional.of(Guess.smallMove(board));
    }

    private void require(boolean holds, String otherwise) {
        if (!holds) {
            throw failure(otherwise);
        }
    }

    private IllegalStateException failure(String check) {
        return new IllegalStateException("no verdict can be given on " + board + " under " + rules + " The solver's own"
                + " check failed: " + check + ". If a table is stored for these rules, verify it.");
    }
}
