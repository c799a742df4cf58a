package org.nimscope.solver;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.supply.Source;
import org.nimscope.table.Cause;
import org.nimscope.table.Shape;
import org.nimscope.theorem.MoveSearch;

/**
 * The one place where a verdict or a value is made. Whatever search proposed it, a loss passes only if a theorem, a table
 * or other {@link Evidence} says that the board is lost, and a win only with a legal move onto such a board. Nothing passes
 * because something else was not found. A table must also agree with itself: it may hold no lost board one move from
 * another. What fails is a fault in the program, and is thrown.
 */
final class Gate {
    private final Ruleset rules;
    private final Board board;

    Gate(Ruleset rules, Board board) {
        this.rules = rules;
        this.board = board;
    }

    /** Theorems and tables are asked only about Nim. */
    private Rules nim() {
        return (Rules) rules;
    }

    private Verdict.Proved gameOver() {
        return rules.misere()
                ? new Verdict.Win(Optional.empty(), Proof.GAME_OVER, false)
                : new Verdict.Loss(Optional.empty(), Proof.GAME_OVER);
    }

    /** Returns the verdict on a board of another game. A loss must agree with the board that its own move leaves. */
    Verdict.Proved byEvidence(Evidence evidence) {
        Optional<Move> small = rules.moves(board).findFirst();
        if (small.isEmpty()) {
            return gameOver();
        }
        if (evidence.isLost(board)) {
            require(!evidence.isLost(after(small.get())), "it is held as lost, and so is a board that it can move to");
            return new Verdict.Loss(small, evidence.proof());
        }
        Move move = evidence.winningMove(board);
        if (move == null) {
            throw failure("no winning move was found, yet it is not held as lost");
        }
        return new Verdict.Win(Optional.of(winningByEvidence(move, evidence)), evidence.proof(), false);
    }

    /** Returns a move, having checked that it is legal and leaves a board that the evidence shows to be lost. */
    Move winningByEvidence(Move move, Evidence evidence) {
        require(evidence.isLost(after(move)), "a winning move leaves a board that is not held as lost");
        return move;
    }

    /** Returns the verdict of the rules themselves, or of the first theorem that applies, or null. */
    Verdict.@Nullable Proved byTheorem() {
        if (board.isEmpty()) {
            return gameOver();
        }
        Proof proof = Proof.covering(nim(), board);
        if (proof == null) {
            return null;
        }
        if (proof.theorem().isLost(nim(), board)) {
            return new Verdict.Loss(Optional.of(Guess.smallMove(board)), proof);
        }
        return new Verdict.Win(Optional.of(winningByTheorem(proof.theorem().winningMove(nim(), board))), proof, false);
    }

    /**
     * Returns a table's verdict. The search for a move runs even on a board that the table holds as lost, since reading
     * that bit again would check nothing. It is the search that a win needs anyway, and is short, so nothing cuts it off.
     */
    Verdict.Proved byTable(Source source, MoveSearch ontoLost) {
        Move move = ontoLost.first(() -> false);
        if (move != null) {
            return winByTable(move, source);
        }
        require(source.showsLost(board), "no winning move was found, yet its table does not hold it as lost");
        return new Verdict.Loss(Optional.of(Guess.smallMove(board)), proofOf(source));
    }

    Verdict.Win winByTable(Move move, Source source) {
        winningByTable(move, source);
        require(!source.showsLost(board), "its table holds it as lost, and also a board that it can move to");
        return new Verdict.Win(Optional.of(move), proofOf(source), !source.covers(board));
    }

    Verdict.Win winByTheorem(Move move) {
        Board left = rules.apply(board, winningByTheorem(move));
        return new Verdict.Win(Optional.of(move), requireNonNull(Proof.covering(nim(), left)), true);
    }

    Verdict.Unknown unknown(Move guess, ProofSearch.Block block) {

        double boards = Solver.boardsUnder(block.limits()).stream()
                .asDoubleStream()
                .findAny()
                .orElseGet(() -> Math.pow(
                        10, Math.min(300, Shape.leastDigits(block.limits().heaps()))));
        return unknown(guess, block.cause(), boards);
    }

    Verdict.Unknown unknown(Move guess, Cause cause, double boards) {
        require(rules.objection(board, guess).isEmpty(), "the guess is not a legal move");
        return new Verdict.Unknown(guess, obstacleOf(cause), boards);
    }

    /** Returns a move, having checked that it is legal and leaves a board that a theorem proves lost. */
    Move winningByTheorem(Move move) {
        require(isLostByTheorem(after(move)), "a winning move leaves a board that no theorem proves lost");
        return move;
    }

    /** Returns a move, having checked that it is legal and leaves a board that a table holds as lost. */
    Move winningByTable(Move move, Source source) {
        require(source.showsLost(after(move)), "a winning move leaves a board that its table does not hold as lost");
        return move;
    }

    private Board after(Move move) {
        try {
            return rules.apply(board, move);
        } catch (BadInputException illegal) {
            throw failure("a winning move is not legal");
        }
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
        Outcome byRemoteness = remoteness == null ? byGrundy : outcomeOf(remoteness);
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

    boolean isLostByTheorem(Board left) {
        Proof proof = Proof.covering(nim(), left);
        return proof != null && proof.theorem().isLost(nim(), left);
    }

    /** With an even number of moves left, the other player takes the last piece. */
    private Outcome outcomeOf(BigInteger remoteness) {
        return remoteness.testBit(0) == rules.misere() ? Outcome.LOSS : Outcome.WIN;
    }

    private static Proof proofOf(Source source) {
        return source.piecesCut() == 0 ? Proof.TABLE : Proof.PERIOD;
    }

    static Verdict.Obstacle obstacleOf(Cause cause) {
        return switch (cause) {
            case TIME -> Verdict.Obstacle.TIME;
            case MEMORY -> Verdict.Obstacle.MEMORY;
            case DISK -> Verdict.Obstacle.DISK;
            case CANCELLED -> Verdict.Obstacle.CANCELLED;
        };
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
