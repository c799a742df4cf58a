package org.nimscope.rules;

import java.util.Optional;
import java.util.stream.Stream;

/** All that the code above the solver needs to know of a game. */
public sealed interface Ruleset permits Rules {
    /** Returns the game's one spelling in flags, links, records and JSON, such as {@code nim}. */
    String id();

    /** Returns whether the player who cannot move wins, instead of losing. */
    boolean misere();

    /** Returns the legal moves on a board, made as they are asked for. */
    Stream<Move> moves(Board board);

    /** Returns why a move is illegal on a board, or nothing if it is legal. */
    Optional<String> objection(Board board, Move move);

    /**
     * Returns the board that a move leaves.
     *
     * @throws BadInputException with the {@link #objection}, if the move is illegal
     */
    Board apply(Board board, Move move);

    /** Returns whether no move is left. */
    boolean isOver(Board board);
}
