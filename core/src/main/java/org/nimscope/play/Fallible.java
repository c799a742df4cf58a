package org.nimscope.play;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nimscope.chance.Dice;
import org.nimscope.rules.Board;
import org.nimscope.rules.Cut;
import org.nimscope.rules.HeapSum;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Solver;
import org.nimscope.solver.Verdict;

/**
 * Plays the solver's move with some chance, and a random one otherwise.
 *
 * @param sureBelow with fewer pieces left than this it never slips
 */
record Fallible(Solver solver, Budget budget, long seed, double skill, int sureBelow) implements Opponent {
    /** More than any board has that people play. A huge heap gives one of its first so many moves. */
    private static final int MOST_CHOICES = 30_000;

    @Override
    public Reply reply(Game game) {
        Board board = game.board();
        Dice dice = Dice.congruential(Dice.splitMix(seed + 1_000_003L * game.length() + 7_919L * board.hashCode())
                .nextLong());
        if (dice.nextDouble() >= skill
                && Arrays.stream(board.heaps()).asDoubleStream().sum() >= sureBelow) {
            return new Reply(randomMove(game.ruleset(), board, dice), false);
        }
        Verdict verdict = solver.solve(game.ruleset(), board, budget);
        return new Reply(verdict.move().orElseThrow(), verdict.outcome() == Outcome.UNKNOWN);
    }

    private static Move randomMove(Ruleset rules, Board board, Dice dice) {
        if (rules instanceof Rules nim) {
            return randomTake(nim, board, dice);
        }
        return rules instanceof HeapSum sum ? randomCut(sum, board, dice) : oneOf(() -> rules.moves(board), dice);
    }

    /** The heap first, so that only one heap's cuts are listed. */
    private static Move randomCut(HeapSum sum, Board board, Dice dice) {
        IntFunction<Stream<Cut>> cuts = heap -> sum.ruleOf(board, heap).cuts(board.heap(heap));
        int heap = oneOf(
                () -> IntStream.range(0, board.size())
                        .boxed()
                        .filter(each -> cuts.apply(each).findFirst().isPresent()),
                dice);
        return Move.of(board, heap, oneOf(() -> cuts.apply(heap), dice));
    }

    private static <T> T oneOf(Supplier<Stream<T>> choices, Dice dice) {
        long count = choices.get().limit(MOST_CHOICES).count();
        return choices.get().skip(dice.nextLong(count)).findFirst().orElseThrow();
    }

    private static Move randomTake(Rules rules, Board board, Dice dice) {
        List<Integer> live = IntStream.range(0, board.size())
                .filter(i -> board.heap(i) > 0)
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
        dice.shuffle(live);
        long[] take = new long[board.size()];
        for (int heap : live.subList(0, 1 + dice.nextInt(Math.min(rules.maxHeaps(), live.size())))) {
            take[heap] = 1 + dice.nextLong(Math.min(rules.maxTake(), board.heap(heap)));
        }
        return Move.of(take);
    }
}
