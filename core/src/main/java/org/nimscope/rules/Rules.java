package org.nimscope.rules;

import static org.nimscope.words.Words.counted;
import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A move takes 1 to {@code maxTake} pieces from each of 1 to {@code maxHeaps} heaps.
 *
 * @param maxTake the most pieces taken from one heap, or {@link #NO_CAP}
 * @param maxHeaps the most heaps that one move takes from
 * @param misere whether taking the last piece loses instead of winning
 */
public record Rules(long maxTake, int maxHeaps, boolean misere) implements Ruleset {
    /** The max take of rules that let a move take a whole heap, however large. */
    public static final long NO_CAP = Long.MAX_VALUE;

    /** Plain Nim: take any number from one heap, and the last piece wins. */
    public static final Rules PLAIN = new Rules(NO_CAP, 1, false);

    /** Refuses, with a {@link BadInputException}, rules that leave no move or pass the limits of a board. */
    public Rules {
        if (maxTake < 1 || (maxTake > Board.MAX_HEAP && maxTake != NO_CAP)) {
            throw new BadInputException(
                    say("max take must be 1 to 10^18, not {number}; leave it out for no cap", maxTake));
        }
        if (maxHeaps < 1 || maxHeaps > Board.MAX_SIZE) {
            throw new BadInputException(say("max heaps must be 1 to 1,000,000, not {number}", maxHeaps));
        }
    }

    /** Returns {@code nim}, whatever the max take and the max heaps are. */
    @Override
    public String id() {
        return "nim";
    }

    @Override
    public boolean isOver(Board board) {
        return board.isEmpty();
    }

    /** Returns these rules with another max take. */
    public Rules withMaxTake(long most) {
        return new Rules(most, maxHeaps, misere);
    }

    /** Returns these rules with another max heaps. */
    public Rules withMaxHeaps(int most) {
        return new Rules(maxTake, most, misere);
    }

    /** Returns these rules with the last piece losing, or winning. */
    public Rules withMisere(boolean lastPieceLoses) {
        return new Rules(maxTake, maxHeaps, lastPieceLoses);
    }

    /** Returns whether there is a max take. */
    public boolean hasCap() {
        return maxTake != NO_CAP;
    }

    /** Returns whether a formula settles this board and all below it: one heap a move, or no heap above the cap. */
    public boolean hasFormulaUpTo(Board board) {
        return maxHeaps == 1 || board.largest() <= maxTake;
    }

    /** Returns a heap's size modulo one more than the max take; with no cap, the size itself. */
    public long residue(long heap) {
        return heap <= maxTake ? heap : heap % (maxTake + 1);
    }

    @Override
    public Optional<String> objection(Board board, Move move) {
        if (move.size() != board.size() || move.splits()) {
            return move.misfitOrSplit(board);
        }
        int touched = 0;
        for (int i = 0; i < board.size(); i++) {
            if (move.from(i) > board.heap(i)) {
                return move.misfit(board);
            }
            if (move.from(i) > maxTake) {
                return Optional.of(say("a move takes at most {most} from a heap", maxTake));
            }
            touched += move.from(i) > 0 ? 1 : 0;
        }
        if (touched > maxHeaps) {
            return Optional.of(
                    counted(maxHeaps, "a move takes from one heap only", "a move takes from at most {count} heaps"));
        }
        return touched == 0 ? Optional.of(say("a move takes at least one piece")) : Optional.empty();
    }

    @Override
    public Board apply(Board board, Move move) {
        Optional<String> objection = objection(board, move);
        if (objection.isPresent()) {
            throw new BadInputException(objection.get());
        }
        return board.minus(move);
    }

    /**
     * Returns every legal move on a board, once each. They are made as they are asked for, so a board with more moves
     * than could ever be listed still gives its first at once.
     *
     * <pre>{@code
     * Rules.PLAIN.moves(Board.of(2, 1)).toList(); // [1 from A, 2 from A, 1 from B]
     * }</pre>
     */
    @Override
    public Stream<Move> moves(Board board) {
        return Stream.iterate(new long[board.size()], take -> moveAfter(board, take))
                .skip(1)
                .takeWhile(take -> take.length > 0)
                .map(Move::of);
    }

    /** Counts on like an odometer whose first heap turns fastest. After the last move it returns no amounts at all. */
    private long[] moveAfter(Board board, long[] take) {
        long[] next = take.clone();
        long touched = Arrays.stream(take).filter(amount -> amount > 0).count();
        for (int i = 0; i < next.length; i++) {
            if (next[i] < Math.min(board.heap(i), maxTake) && (next[i] > 0 || touched < maxHeaps)) {
                next[i]++;
                return next;
            }
            touched -= Long.signum(next[i]);
            next[i] = 0;
        }
        return new long[0];
    }

    /** Returns the rules in two sentences. */
    @Override
    public String toString() {
        return sentences(
                move(),
                misere ? say("Whoever takes the last piece loses.") : say("Whoever takes the last piece wins."));
    }

    private String move() {
        if (!hasCap()) {
            return counted(
                    maxHeaps,
                    "Take any number of pieces from one heap.",
                    "Take any number of pieces from each of up to {count} heaps.");
        }
        return maxTake == 1
                ? counted(maxHeaps, "Take 1 piece from one heap.", "Take 1 piece from each of up to {count} heaps.")
                : counted(
                        maxHeaps,
                        "Take 1 to {most} pieces from one heap.",
                        "Take 1 to {most} pieces from each of up to {count} heaps.",
                        maxTake);
    }
}
