package org.nimscope.tutor;

import static org.nimscope.words.Words.counted;
import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Period;
import org.nimscope.solver.Solver;
import org.nimscope.tutor.Explanation.Step;

/** The proofs that rest on a pattern which holds at any size. The winning move is null on a lost board. */
final class PatternSteps {
    /** Longer rows of "even" and "odd" are counted and not spelled out. */
    private static final int HEAPS_SPELLED = 8;

    private PatternSteps() {}

    static List<Step> parity(Rules rules, Board board, @Nullable Move winning) {
        int heaps = board.liveHeaps();
        return List.of(
                Step.of(say(
                        "A move takes just one piece from a heap, so it turns an odd heap even or an even heap odd. Line up the"
                                + " {heaps} heaps from the smallest to the largest. Here they are {parities}.",
                        heaps,
                        parities(board, heaps))),
                Step.of(sentences(
                        lostParities(rules, heaps),
                        ProofSteps.kernel(),
                        say("Gurvich and Ho proved this for heaps of any size."))),
                Step.of(
                        winning == null
                                ? say("This is such a board and it is your turn, so it is lost.")
                                : say(
                                        "Take {move}, and the heaps are {parities}.",
                                        winning,
                                        parities(rules.apply(board, winning), heaps))));
    }

    static List<Step> period(Solver solver, Rules rules, Board board, @Nullable Move winning) {
        List<Step> steps = new ArrayList<>();
        steps.add(Step.of(counted(
                rules.maxTake(),
                "One heap is far larger than the rest. Who wins with it at one size, beside the small heaps or what may be left of"
                        + " them, follows from who wins at the size just below. So once the answers for one size come round again, they"
                        + " repeat for ever.",
                "One heap is far larger than the rest. Who wins with it at one size, beside the small heaps or what may be left of"
                        + " them, follows from who wins at the {count} sizes just below. So once the answers for {count} sizes in a row"
                        + " come round again, they repeat for ever.")));
        // The solver has just proved the period, and would only have forgotten it in a flood of other questions.
        solver.period(rules, board, Budget.of(Duration.ZERO)).ifPresent(period -> steps.add(repeats(board, period)));
        steps.add(Step.of(
                winning == null
                        ? say("The table then shows that every move leaves a won board, so this one is lost.")
                        : say("The table then shows that taking {move} leaves a lost board.", winning)));
        return steps;
    }

    private static Step repeats(Board board, Period period) {
        long like = period.firstLike(board.largest());
        return Step.of(say(
                "A table shows that they do: the period is {length}, and it starts when the large heap holds {start}. So a"
                        + " heap of {size} wins or loses just as one of {like} does.",
                period.length(),
                period.start(),
                board.largest(),
                like));
    }

    private static String lostParities(Rules rules, int heaps) {
        if (heaps == rules.maxHeaps() + 2) {
            return say("To win, leave every heap even, or else the smallest even and all the others odd.");
        }
        return heaps == 5
                ? say(
                        "To win, leave every heap even, or else just one of these groups even and all the other heaps odd: the two"
                                + " smallest, the next two, or the largest.")
                : say(
                        "To win, leave every heap even, or else just one of these groups even and all the other heaps odd: the two"
                                + " smallest, the next two, or the two largest.");
    }

    /** The parities of the largest so many heaps, among which one that a move has emptied still counts, as even. */
    private static String parities(Board board, int count) {
        long[] sorted = board.heaps();
        Arrays.sort(sorted);
        long[] largest = Arrays.copyOfRange(sorted, sorted.length - count, sorted.length);
        if (count <= HEAPS_SPELLED) {
            return Arrays.stream(largest).mapToObj(PatternSteps::parityOf).collect(Collectors.joining(say(", ")));
        }
        long odd = Arrays.stream(largest).filter(heap -> heap % 2 == 1).count();
        return say("{odd} odd and {even} even, and the smallest is {parity}", odd, count - odd, parityOf(largest[0]));
    }

    private static String parityOf(long heap) {
        return heap % 2 == 0 ? say("even") : say("odd");
    }
}
