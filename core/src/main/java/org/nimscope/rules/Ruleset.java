package org.nimscope.rules;

import static org.nimscope.words.Words.say;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * A game on heaps, for two players who have the same moves. It is all that the solver, the opponents and the tutor
 * need of a game. {@link Rules} is Nim, and {@link HeapSum} is any game in which a move changes one heap.
 *
 * <p>An implementation must be immutable, and its games must end. Its {@code toString} gives the rules in words. The
 * solver keeps what it learns under {@code equals}, so a record serves well.
 */
public interface Ruleset {
    /** Returns the game's one spelling in flags, links, records and JSON, such as {@code nim} or {@code take:1,3,4}. */
    String id();

    /** Returns whether the player who cannot move wins, instead of losing. */
    boolean misere();

    /** Returns the legal moves on a board, made as they are asked for. A split is listed in one of its two orders. */
    Stream<Move> moves(Board board);

    /** Returns why a move is illegal on a board, or nothing if it is legal. */
    Optional<String> objection(Board board, Move move);

    /**
     * Returns the board that a move leaves.
     *
     * @throws BadInputException with the {@link #objection}, if the move is illegal
     */
    Board apply(Board board, Move move);

    /** Returns whether no move is left. Pieces may be. */
    default boolean isOver(Board board) {
        return moves(board).findFirst().isEmpty();
    }

    /** Returns how many heaps the game starts with, unless any number will do. */
    default OptionalInt startingHeaps() {
        return OptionalInt.empty();
    }

    /**
     * Checks that the game can be played on a board.
     *
     * @throws BadInputException if it cannot
     */
    default void check(Board board) {}

    /** Returns the sentence that says who wins a game in which pieces may be left. */
    static String whoWins(boolean misere) {
        return misere ? say("Whoever cannot move wins.") : say("Whoever cannot move loses.");
    }
}
