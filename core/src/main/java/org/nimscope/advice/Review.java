package org.nimscope.advice;

import static org.nimscope.words.Words.later;
import static org.nimscope.words.Words.say;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.nimscope.play.Side;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.solver.Outcome;

/**
 * A game, with a mark for each move. {@link Tutor#review} makes one.
 *
 * @param entries the moves, oldest first
 * @param standings who was winning at the start and after each move, so one more than there are moves
 */
public record Review(List<Entry> entries, List<Standing> standings) {
    /** Keeps unmodifiable copies of the lists. */
    public Review {
        entries = List.copyOf(entries);
        standings = List.copyOf(standings);
    }

    /** What a move did to its player's chances against best play. */
    public enum Mark {
        /** The board was won, and the move leaves a lost one. */
        KEPT_WIN(later("kept the win")),
        /** The board was won, and so is the one that the move leaves. */
        THREW_AWAY(later("threw away the win")),
        /** No move would have won. */
        ALREADY_LOST(later("already lost")),
        /** The board before the move, or after it, could not be proved in time. */
        UNPROVED(later("unproved"));

        private final String phrase;

        Mark(String phrase) {
            this.phrase = phrase;
        }

        /** Returns the mark for a move, from the outcomes of the boards before and after it. */
        public static Mark of(Outcome before, Outcome after) {
            if (before == Outcome.LOSS) {
                return ALREADY_LOST;
            }
            if (after == Outcome.LOSS) {
                return KEPT_WIN;
            }
            return before == Outcome.UNKNOWN || after == Outcome.UNKNOWN ? UNPROVED : THREW_AWAY;
        }

        /** Returns the mark in words. */
        public String phrase() {
            return say(phrase);
        }
    }

    /**
     * One move.
     *
     * @param number its place in the game, from 1
     * @param side who made it
     * @param board the board that it was made on
     * @param move the move
     * @param mark what it did
     * @param better if it threw the win away, a move that would have kept it
     */
    public record Entry(int number, Side side, Board board, Move move, Mark mark, Optional<Move> better) {}

    /**
     * How the game stood on one board, with best play from there.
     *
     * @param winner who wins; absent if that is not proved
     * @param movesLeft the board's remoteness, which counts both players' moves; absent if it is not known
     */
    public record Standing(Optional<Side> winner, Optional<BigInteger> movesLeft) {}

    /** Returns the last move that is proved to have changed who was winning. */
    public Optional<Entry> turningPoint() {
        return entries.stream().filter(entry -> entry.mark() == Mark.THREW_AWAY).reduce((earlier, later) -> later);
    }
}
