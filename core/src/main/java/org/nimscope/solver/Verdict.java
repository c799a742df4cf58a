package org.nimscope.solver;

import java.util.Optional;
import org.nimscope.rules.Move;

/** What is known of a board for the player to move. Only a {@link Proved} verdict has a proof to show. */
public sealed interface Verdict {
    /** Returns who wins, if that is known. */
    Outcome outcome();

    /** Returns a legal move to play, which wins if the outcome is a win. It is absent only when no move is left. */
    Optional<Move> move();

    /** A win or a loss, with its proof. */
    sealed interface Proved extends Verdict {
        /** Returns what proves the verdict. */
        Proof proof();
    }

    /**
     * The player to move wins.
     *
     * @param move a winning move
     * @param proof what proves it
     * @param afterMove true when the proof says nothing of this board, but shows that the move leaves a lost one
     */
    record Win(Optional<Move> move, Proof proof, boolean afterMove) implements Proved {
        @Override
        public Outcome outcome() {
            return Outcome.WIN;
        }
    }

    /**
     * The player to move loses against best play.
     *
     * @param move a small move, which keeps the game going
     * @param proof what proves it
     */
    record Loss(Optional<Move> move, Proof proof) implements Proved {
        @Override
        public Outcome outcome() {
            return Outcome.LOSS;
        }
    }

    /**
     * No theorem applies, and no table could be made.
     *
     * @param guess a legal move, chosen by rules of thumb
     * @param obstacle what stood in the way
     * @param tableBoards the boards in the table that would settle it; a lower bound when it is beyond numbering. In a
     *     game other than Nim, a rough count of the heaps or the positions that would have to be settled
     */
    record Unknown(Move guess, Obstacle obstacle, double tableBoards) implements Verdict {
        @Override
        public Outcome outcome() {
            return Outcome.UNKNOWN;
        }

        @Override
        public Optional<Move> move() {
            return Optional.of(guess);
        }
    }

    /** Why a table was not made. Later releases may add values, so give a switch over this a default. */
    enum Obstacle {
        /** It would not be finished within the time limit. */
        TIME,
        /** It would not fit the solver's memory, or without threads the caller's stack. */
        MEMORY,
        /** The caller cancelled, or the thread was interrupted. */
        CANCELLED,
        /** It outgrew the memory, and the temporary file for the rest could not be written, or read back unchanged. */
        DISK
    }
}
