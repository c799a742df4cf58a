package org.nimscope.rules;

import static org.nimscope.words.Words.counted;
import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Heaps side by side: a move changes one of them, by that heap's rule. A split puts its new heap last, so the other
 * heaps keep their letters, and the new heap has the rule of the one that it came from.
 *
 * @param heapRules one rule for all the heaps, or one for each heap of the start
 * @param misere whether the player who cannot move wins, instead of losing
 */
public record HeapSum(List<HeapRule> heapRules, boolean misere) implements Ruleset {
    /** What stands between the rules in an {@link #id}. */
    public static final String PLUS = "+";

    /** Keeps an unmodifiable copy of the rules, and refuses none at all with a {@link BadInputException}. */
    public HeapSum {
        heapRules = List.copyOf(heapRules);
        if (heapRules.isEmpty()) {
            throw new BadInputException(say("give the game once, or once for each heap"));
        }
    }

    /** Returns the game in normal play, with one rule for all the heaps or one for each. */
    public static HeapSum of(HeapRule... heapRules) {
        return new HeapSum(List.of(heapRules), false);
    }

    /** Returns this game with the player who cannot move winning, or losing. */
    public HeapSum withMisere(boolean stuckPlayerWins) {
        return new HeapSum(heapRules, stuckPlayerWins);
    }

    /** Returns the rule of one heap of a board, counting heaps from 0. */
    public HeapRule ruleOf(Board board, int heap) {
        return heapRules.get(isMixed() ? board.origin(heap) : 0);
    }

    /** Returns the game that starts from a board's heaps as they now stand, each with the rule that it has here. */
    public HeapSum startingAt(Board board) {
        return isMixed()
                ? new HeapSum(
                        IntStream.range(0, board.size())
                                .mapToObj(heap -> ruleOf(board, heap))
                                .toList(),
                        misere)
                : this;
    }

    /** Returns whether each heap has a rule of its own, so that the order of the heaps matters. */
    public boolean isMixed() {
        return heapRules.size() > 1;
    }

    @Override
    public String id() {
        return heapRules.stream().map(HeapRule::id).collect(Collectors.joining(PLUS));
    }

    @Override
    public OptionalInt startingHeaps() {
        return isMixed() ? OptionalInt.of(heapRules.size()) : OptionalInt.empty();
    }

    @Override
    public void check(Board board) {
        if (isMixed() && board.origins() != heapRules.size()) {
            throw new BadInputException(counted(
                    board.origins(),
                    "there are {games} games for {count} heap; give the game once, or once for each heap",
                    "there are {games} games for {count} heaps; give the game once, or once for each heap",
                    heapRules.size()));
        }
    }

    @Override
    public Stream<Move> moves(Board board) {
        check(board);
        return Lazily.joined(
                board.size(), heap -> ruleOf(board, heap).cuts(board.heap(heap)).map(cut -> Move.of(board, heap, cut)));
    }

    @Override
    public Optional<String> objection(Board board, Move move) {
        check(board);
        Optional<String> misfit = move.misfit(board);
        if (misfit.isPresent()) {
            return misfit;
        }
        List<Integer> changed = move.heaps();
        if (changed.size() != 1) {
            return Optional.of(
                    changed.isEmpty()
                            ? say("a move takes at least one piece, or splits a heap")
                            : say("a move changes one heap only"));
        }
        int heap = changed.get(0);
        HeapRule rule = ruleOf(board, heap);
        Cut cut = new Cut(move.from(heap), move.split().map(Move.Split::goes).orElse(0L));
        return rule.allows(board.heap(heap), cut.smallerOff(board.heap(heap)))
                ? Optional.empty()
                : Optional.of(say("the rule for heap {heap} is: {rule}", Board.nameOf(heap), rule.description()));
    }

    @Override
    public Board apply(Board board, Move move) {
        BadInputException.refuse(objection(board, move));
        return move.split().map(split -> board.split(split, isMixed())).orElseGet(() -> board.minus(move));
    }

    /** Returns the rules in words. */
    @Override
    public String toString() {
        if (!isMixed()) {
            return sentences(
                    say("A move changes one heap: {rule}.", heapRules.get(0).description()), Ruleset.whoWins(misere));
        }
        String[] each = IntStream.range(0, heapRules.size())
                .mapToObj(heap -> say(
                        "Heap {heap}: {rule}.",
                        Board.nameOf(heap),
                        heapRules.get(heap).description()))
                .toArray(String[]::new);
        return sentences(
                say("A move changes one heap, by that heap's own rule."), sentences(each), Ruleset.whoWins(misere));
    }
}
