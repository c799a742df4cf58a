package org.nimscope.heapgame;

import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Lazily;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.search.BoardFormula;
import org.nimscope.words.Xor;

/** Staircase Nim: pieces go down a stair at a time, and off the board from the first. A move "takes" what it moves. */
record Staircase(boolean misere) implements BoardFormula {

    @Override
    public String id() {
        return "staircase";
    }

    @Override
    public Stream<Move> moves(Board board) {
        return Lazily.joined(
                board.size(),
                stair -> LongStream.rangeClosed(1, board.heap(stair))
                        .mapToObj(amount -> Move.single(board, stair, amount)));
    }

    @Override
    public Optional<String> objection(Board board, Move move) {
        return Rules.PLAIN.objection(board, move);
    }

    @Override
    public Board apply(Board board, Move move) {
        BadInputException.refuse(objection(board, move));
        int stair = move.heaps().get(0);
        return stair == 0 ? board.without(move) : board.shifted(stair, stair - 1, move.from(stair));
    }

    @Override
    public boolean isProved() {
        return !misere;
    }

    @Override
    public boolean isLost(Board board) {
        return sumOf(board) == 0;
    }

    @Override
    public OptionalLong grundy(Board board) {
        return OptionalLong.of(sumOf(board));
    }

    /** The first, third, fifth and so on, which have the even places. */
    private static LongStream stairsThatCount(Board board) {
        return IntStream.range(0, (board.size() + 1) / 2).mapToLong(i -> board.heap(2 * i));
    }

    private static long sumOf(Board board) {
        return Xor.of(stairsThatCount(board).toArray());
    }

    /** A stair that counts is lowered by a move from it, and raised by a move from the one above it. */
    @Override
    public Stream<Move> winningMoves(Board board) {
        long sum = sumOf(board);
        IntToLongFunction amount = stair -> {
            long counted = board.heap(stair - stair % 2);
            return stair % 2 == 0 ? counted - (counted ^ sum) : (counted ^ sum) - counted;
        };
        return IntStream.range(0, board.size())
                .filter(stair -> amount.applyAsLong(stair) > 0 && amount.applyAsLong(stair) <= board.heap(stair))
                .mapToObj(stair -> Move.single(board, stair, amount.applyAsLong(stair)));
    }

    @Override
    public List<String> reasons(Board board, @Nullable Move winning) {
        return List.of(
                say(
                        "Only the first, third, fifth stairs and so on count. Whatever is moved onto one of them can be moved straight on, so the game is Nim on those stairs."),
                say("Here they give {sum}.", xorOf(board)),
                winning == null
                        ? say("That is 0 and it is your turn, so the board is lost.")
                        : say(
                                "Take {move}, a stair down. They then give {sum}.",
                                winning,
                                xorOf(apply(board, winning))));
    }

    private static String xorOf(Board board) {
        return Xor.written(stairsThatCount(board).toArray());
    }

    @Override
    public String toString() {
        return sentences(
                say(
                        "The heaps are stairs. Take any number of pieces from one, and put them on the one before it. Pieces from A leave the game."),
                Ruleset.whoWins(misere));
    }
}
