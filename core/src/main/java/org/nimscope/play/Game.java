package org.nimscope.play;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;

/** A start and the legal moves made from it. Immutable: a move gives a new game that shares the old one. */
public final class Game {
    private final Ruleset rules;
    private final Board start;
    private final Board board;
    private final int length;
    private final @Nullable Game previous;
    private final @Nullable Move lastMove;

    private Game(Ruleset rules, Board start, Board board, @Nullable Game previous, @Nullable Move lastMove) {
        this.rules = rules;
        this.start = start;
        this.board = board;
        this.previous = previous;
        this.lastMove = lastMove;
        length = previous == null ? 0 : previous.length + 1;
    }

    /** Returns a game of Nim in which nobody has moved yet. */
    public static Game of(Rules rules, Board start) {
        return of((Ruleset) rules, start);
    }

    /**
     * Returns any game, in which nobody has moved yet.
     *
     * @throws org.nimscope.rules.BadInputException if it cannot be played on that board
     */
    public static Game of(Ruleset rules, Board start) {
        rules.check(start);
        return new Game(rules, start, start, null, null);
    }

    /**
     * Returns the game after a move.
     *
     * @throws org.nimscope.rules.BadInputException with the reason, if the move is illegal
     */
    public Game play(Move move) {
        return new Game(rules, start, rules.apply(board, move), this, move);
    }

    /** Returns the game as it stood after its first so many moves. */
    public Game upTo(int moves) {
        Objects.checkIndex(moves, length + 1);
        Game game = this;
        while (game.length > moves) {
            game = requireNonNull(game.previous);
        }
        return game;
    }

    /** Returns the rules. */
    public Ruleset ruleset() {
        return rules;
    }

    /**
     * Returns the rules of a game of Nim, with their max take and max heaps.
     *
     * @throws IllegalStateException if it is another game; {@link #ruleset} serves for all
     */
    public Rules rules() {
        if (rules instanceof Rules nim) {
            return nim;
        }
        throw new IllegalStateException(rules.id() + " is not Nim; ask this game for its ruleset()");
    }

    /** Returns the board before the first move. */
    public Board start() {
        return start;
    }

    /** Returns the board now. */
    public Board board() {
        return board;
    }

    /** Returns the number of moves made. */
    public int length() {
        return length;
    }

    /** Returns the moves made, oldest first. */
    public List<Move> moves() {
        Move[] moves = new Move[length];
        for (Game game = this; game.previous != null; game = game.previous) {
            moves[game.length - 1] = requireNonNull(game.lastMove);
        }
        return List.of(moves);
    }

    /** Returns whose turn it is. */
    public Side toMove() {
        return Side.ofMove(length);
    }

    /** Returns whether no move is left. */
    public boolean isOver() {
        return rules.isOver(board);
    }

    /** Returns the winner, once the game is over. */
    public Optional<Side> winner() {
        return isOver() ? Optional.of(rules.misere() ? toMove() : toMove().other()) : Optional.empty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Game game
                && rules.equals(game.rules)
                && start.equals(game.start)
                && moves().equals(game.moves());
    }

    @Override
    public int hashCode() {
        return Objects.hash(rules, start, board, length);
    }

    @Override
    public String toString() {
        return start + " " + moves();
    }
}
