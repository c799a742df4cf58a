package org.nimscope.heapgame;

import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Lazily;
import org.nimscope.rules.Move;
import org.nimscope.rules.Ruleset;
import org.nimscope.search.BoardFormula;

/** Wythoff's game: take any number from one of two heaps, or the same number from both. */
record Wythoff(boolean misere) implements BoardFormula {
    @Override
    public String id() {
        return "wythoff";
    }

    @Override
    public OptionalInt startingHeaps() {
        return OptionalInt.of(2);
    }

    @Override
    public void check(Board board) {
        if (board.size() != 2) {
            throw new BadInputException(
                    say("Wythoff's game has two heaps, not {number}; give two, such as 6 9", board.size()));
        }
    }

    @Override
    public Stream<Move> moves(Board board) {
        check(board);
        long[] most = {board.heap(0), board.heap(1), Math.min(board.heap(0), board.heap(1))};
        return Lazily.joined(
                most.length,
                kind -> LongStream.rangeClosed(1, most[kind])
                        .mapToObj(amount -> Move.of(kind == 1 ? 0 : amount, kind == 0 ? 0 : amount)));
    }

    @Override
    public Optional<String> objection(Board board, Move move) {
        check(board);
        Optional<String> misfit = move.misfitOrSplit(board);
        if (misfit.isPresent()) {
            return misfit;
        }
        if (move.from(0) == move.from(1)) {
            return move.from(0) == 0 ? Optional.of(say("a move takes at least one piece")) : Optional.empty();
        }
        return Math.min(move.from(0), move.from(1)) == 0
                ? Optional.empty()
                : Optional.of(say("a move that takes from both heaps takes the same number from each"));
    }

    @Override
    public Board apply(Board board, Move move) {
        BadInputException.refuse(objection(board, move));
        return board.without(move);
    }

    @Override
    public boolean isProved() {
        return true;
    }

    @Override
    public boolean isLost(Board board) {
        return Math.min(board.heap(0), board.heap(1)) == smallerForGap(gapOf(board));
    }

    private static long gapOf(Board board) {
        return Math.abs(board.heap(0) - board.heap(1));
    }

    /** In misère play, 2 2 and 0 1 are lost in place of 0 0 and 1 2, and every other pair stays (Fraenkel, 1984). */
    private long smallerForGap(long gap) {
        return misere && gap < 2 ? 2 - 2 * gap : timesGoldenRatio(gap);
    }

    /** Rounded down. Doubles would get it wrong on large heaps, and whole numbers do not: (n + sqrt(5 n^2)) / 2. */
    private static long timesGoldenRatio(long number) {
        return (number
                        + BigInteger.valueOf(number)
                                .pow(2)
                                .multiply(BigInteger.valueOf(5))
                                .sqrt()
                                .longValue())
                / 2;
    }

    /** Each size is in just one lost pair: as the smaller heap for the gap just above size / ratio, or else as the larger. */
    private long partnerOf(long size) {
        if (misere && size <= 2) {
            return size == 2 ? 2 : 1 - size;
        }
        long overRatio = timesGoldenRatio(size) - size;
        return timesGoldenRatio(overRatio + 1) == size ? size + overRatio + 1 : overRatio;
    }

    @Override
    public Stream<Move> winningMoves(Board board) {
        long fromBoth = Math.max(0, Math.min(board.heap(0), board.heap(1)) - smallerForGap(gapOf(board)));
        return Stream.of(
                        Move.of(fromBoth, fromBoth),
                        Move.of(Math.max(0, board.heap(0) - partnerOf(board.heap(1))), 0),
                        Move.of(0, Math.max(0, board.heap(1) - partnerOf(board.heap(0)))))
                .filter(move -> !move.heaps().isEmpty());
    }

    @Override
    public List<String> reasons(Board board, @Nullable Move winning) {
        long gap = gapOf(board);
        String pairs = sentences(
                say(
                        "For each gap between the heaps, just one pair is lost. Its smaller heap is the gap times the golden ratio, 1.618..., rounded down: 0 0, 1 2, 3 5, 4 7, 6 10 and so on."),
                misere ? say("In misere play, 2 2 and 0 1 stand in place of the first two.") : "",
                say("No move leads from one such board to another, and from any other board some move leads to one."));
        String here = say(
                "Here the gap is {gap}, and the lost pair with that gap is {smaller} {larger}.",
                gap,
                smallerForGap(gap),
                smallerForGap(gap) + gap);
        if (winning == null) {
            return List.of(pairs, here, say("This is such a board and it is your turn, so it is lost."));
        }
        Board left = apply(board, winning);
        return List.of(
                pairs,
                here,
                gapOf(left) == gap
                        ? say("Take {move}, which keeps the gap and leaves that pair.", winning)
                        : say(
                                "Taking from both heaps cannot reach it. Take {move}, leaving {board}, the lost pair with a gap of {gap}.",
                                winning,
                                left,
                                gapOf(left)));
    }

    @Override
    public String toString() {
        return sentences(
                say("Take any number of pieces from one of the two heaps, or the same number from both."),
                Ruleset.whoWins(misere));
    }
}
