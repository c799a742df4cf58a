package org.nimscope.terminal;

import static org.nimscope.words.Words.sentences;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.nimscope.match.Match;
import org.nimscope.notation.MoveNotation;
import org.nimscope.rules.Board;
import org.nimscope.rules.HeapSum;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;

/** How to type a move, by examples that are legal on the board in hand. */
final class HowToMove {
    private HowToMove() {}

    static String on(Ruleset rules, Board board) {
        if (rules instanceof Rules nim) {
            return taking(twoFromEach(nim, board));
        }
        Optional<Move> take = first(rules, board, move -> move.split().isEmpty());
        Optional<Move> fromSeveral = rules instanceof HeapSum
                ? Optional.empty()
                : first(rules, board, move -> move.heaps().size() > 1);
        return sentences(
                take.map(HowToMove::taking).orElse(""),
                fromSeveral.map(HowToMove::taking).orElse(""),
                firstSplit(rules, board).map(HowToMove::splitting).orElse(""),
                board.size() > Match.MOST_HEAPS ? "Past Z, a heap goes by its number: 27 1 takes 1 from #27." : "");
    }

    static String otherWays(Ruleset rules, Board board) {
        return sentences(
                first(rules, board, move -> move.split().isEmpty()).isPresent()
                        ? "These all take 3 from A: A3, a 3, 3 from A, 1 3."
                        : "",
                firstSplit(rules, board).isPresent()
                        ? "These all leave A as heaps of 3 and 4: split A 3 4, split A into 3 and 4, A=3+4. The second becomes a new heap."
                        : "");
    }

    private static Optional<Move> firstSplit(Ruleset rules, Board board) {
        return rules instanceof HeapSum
                ? first(rules, board, move -> move.split().isPresent())
                : Optional.empty();
    }

    private static Optional<Move> first(Ruleset rules, Board board, Predicate<Move> wanted) {
        return rules.moves(board).filter(wanted).findFirst();
    }

    private static Move twoFromEach(Rules rules, Board board) {
        long[] take = new long[board.size()];
        IntStream.range(0, board.size())
                .filter(i -> board.heap(i) > 0)
                .limit(Math.min(2, rules.maxHeaps()))
                .forEach(i -> take[i] = Math.min(2, Math.min(rules.maxTake(), board.heap(i))));
        return Move.of(take);
    }

    private static String taking(Move example) {
        return "Type " + MoveNotation.write(example) + " to take " + example + ".";
    }

    private static String splitting(Move example) {
        Move.Split split = example.split().orElseThrow();
        String heap = Board.nameOf(split.heap());
        long taken = example.from(split.heap());
        return "Type split " + heap + " " + split.stays() + " " + split.goes() + " to leave " + heap + " as heaps of "
                + split.stays() + " and " + split.goes() + (taken == 0 ? "." : ", which takes " + taken + ".");
    }
}
