package org.nimscope.rules;

import static org.nimscope.words.Words.listed;
import static org.nimscope.words.Words.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How many pieces to take from each heap, in the board's order, and perhaps a split. A {@link Ruleset} says whether it is legal. */
public final class Move {
    private final long[] take;

    /** What is left on each side of the pieces taken. With none on the first side, the heap is not split. */
    private final @Nullable Split sides;

    /**
     * What is left of a heap that is split in two.
     *
     * @param heap its place, counting from 0
     * @param stays the pieces that stay there
     * @param goes the pieces that become a new heap, at the end of the board
     */
    public record Split(int heap, long stays, long goes) {}

    /** It does not call the other, since the JIT will not inline a call that names a class which Nim never loads. */
    private Move(long[] take) {
        this.take = take;
        sides = null;
    }

    private Move(long[] take, Split sides) {
        this.take = take;
        this.sides = sides;
    }

    /**
     * Returns the move that takes these amounts, one for each heap of the board.
     *
     * @throws BadInputException if an amount is negative
     */
    public static Move of(long... take) {
        long[] copy = take.clone();
        for (long amount : copy) {
            if (amount < 0) {
                throw new BadInputException(say("a move cannot take {amount} pieces; take 1 or more", amount));
            }
        }
        return new Move(copy);
    }

    /** Returns the move that takes from one heap of a board, counting heaps from 0. */
    public static Move single(Board board, int heap, long amount) {
        long[] take = new long[board.size()];
        take[heap] = amount;
        return amount < 0 ? of(take) : new Move(take);
    }

    /**
     * Returns the move that leaves one heap as two, and takes whatever else it held.
     *
     * @throws BadInputException if a part is empty, or the heap is too small for both
     */
    public static Move split(Board board, int heap, long stays, long goes) {
        if (stays < 1 || goes < 1) {
            throw new BadInputException(say("each part of a split needs at least one piece"));
        }
        return inRow(board, heap, stays, goes);
    }

    /**
     * Returns the move that treats a heap as a row of pins, and takes those between its first few and its last few. If
     * there are none before or none after, it equals the {@link #single} move.
     *
     * @throws BadInputException if a count is negative, or the heap is too small for both
     */
    public static Move inRow(Board board, int heap, long before, long after) {
        if (before < 0 || after < 0 || before > board.heap(heap) - after) {
            throw new BadInputException(tooFew(board, heap));
        }
        Move taking = single(board, heap, board.heap(heap) - before - after);
        return after == 0 ? taking : new Move(taking.take, new Split(heap, before, after));
    }

    /** Returns the move that cuts one heap of a board. */
    public static Move of(Board board, int heap, Cut cut) {
        return cut.splitOff() == 0
                ? single(board, heap, cut.take())
                : split(board, heap, cut.stays(board.heap(heap)), cut.splitOff());
    }

    /** Returns the split, if the move makes one. */
    public Optional<Split> split() {
        return sides().filter(parts -> parts.stays > 0);
    }

    /** Returns the split; or, for a move that takes the first pieces of a row, one in which none stay. It is for drawing. */
    public Optional<Split> sides() {
        return Optional.ofNullable(sides);
    }

    boolean splits() {
        return sides != null;
    }

    /** Returns the places of the heaps that it takes from or splits, counting from 0. */
    public List<Integer> heaps() {
        List<Integer> heaps = new ArrayList<>();
        for (int heap = 0; heap < take.length; heap++) {
            if (take[heap] > 0 || (sides != null && sides.heap == heap)) {
                heaps.add(heap);
            }
        }
        return heaps;
    }

    /** Returns why the move cannot be made on a board under any rules, or nothing if it fits the heaps. */
    public Optional<String> misfit(Board board) {
        if (take.length != board.size()) {
            return Optional.of(
                    say("the move is for {given} heaps, and the board has {heaps}", take.length, board.size()));
        }
        for (int heap = 0; heap < take.length; heap++) {
            if (take[heap] > board.heap(heap)) {
                return Optional.of(tooFew(board, heap));
            }
        }
        return sides == null || take[sides.heap] + sides.stays + sides.goes == board.heap(sides.heap)
                ? Optional.empty()
                : Optional.of(say("that split is for a heap of another size"));
    }

    /** As {@link #misfit}, for a game that has no splits. */
    public Optional<String> misfitOrSplit(Board board) {
        return sides == null ? misfit(board) : Optional.of(say("heaps cannot be split in this game"));
    }

    private static String tooFew(Board board, int heap) {
        return board.heap(heap) == 0
                ? say("heap {heap} is empty", Board.nameOf(heap))
                : say("heap {heap} has only {size}", Board.nameOf(heap), board.heap(heap));
    }

    /** Returns the number of heaps on the board that this move is for. */
    public int size() {
        return take.length;
    }

    /** Returns the pieces taken from one heap, counting heaps from 0. */
    public long from(int heap) {
        return take[heap];
    }

    /** Returns a copy of the amounts. */
    public long[] take() {
        return take.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Move move && Arrays.equals(take, move.take) && split().equals(move.split());
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(take)
                + split().map(parts -> Long.hashCode(parts.goes)).orElse(0);
    }

    /** Returns the move in words, as in {@code 3 from A and 2 from C}. */
    @Override
    public String toString() {
        Split split = split().orElse(null);
        if (split != null) {
            String heap = Board.nameOf(split.heap);
            return take[split.heap] == 0
                    ? say("nothing from {heap} (splitting it into {first} and {second})", heap, split.stays, split.goes)
                    : say(
                            "{amount} from {heap} (splitting the rest into {first} and {second})",
                            take[split.heap],
                            heap,
                            split.stays,
                            split.goes);
        }
        List<String> parts = new ArrayList<>();
        for (int i = 0; i < take.length; i++) {
            if (take[i] > 0) {
                parts.add(say("{amount} from {heap}", take[i], Board.nameOf(i)));
            }
        }
        return parts.isEmpty() ? say("nothing") : listed(parts);
    }
}
