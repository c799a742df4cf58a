package org.nimscope.tutor;

import static org.nimscope.words.Words.counted;
import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.nimscope.match.Reach;
import org.nimscope.match.TimeLeft;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Solver;
import org.nimscope.solver.Verdict;

/**
 * All that the tutor has to say of a board: hints that give away more and more, and the whole reasoning.
 *
 * @param remoteness the moves left with best play, if that could be found in a moment
 */
public record Advice(Verdict verdict, Optional<BigInteger> remoteness, List<String> hints, Explanation explanation) {
    /** Too short for a player to notice. */
    private static final Duration A_MOMENT = Duration.ofMillis(100);

    private static final int MOST_MOVES_COMPARED = 100;

    /** One press of the hint button: what the button says, and the hints that are then on show. */
    public record Rung(String label, List<String> shown) {}

    public List<Rung> ladder() {
        return IntStream.rangeClosed(1, hints.size())
                .mapToObj(presses -> new Rung(presses == 1 ? say("Hint") : say("Next hint"), hints.subList(0, presses)))
                .toList();
    }

    public static Advice of(Solver solver, Ruleset rules, Board board, Budget budget) {
        Verdict verdict = solver.solve(rules, board, budget);
        Explanation explanation = Explanation.of(solver, rules, board, verdict);
        Optional<BigInteger> remoteness = verdict.outcome() == Outcome.UNKNOWN
                ? Optional.empty()
                : solver.remoteness(rules, board, Budget.of(Reach.timeFor(rules, board, A_MOMENT)));
        List<String> hints = new ArrayList<>(Hints.of(rules, board, verdict));
        if (remoteness.isEmpty() || rules.isOver(board)) {
            return new Advice(verdict, remoteness, List.copyOf(hints), explanation);
        }
        boolean wins = verdict.outcome() == Outcome.WIN;
        BigInteger moves = remoteness.get();
        String outlook = outlook(wins, moves);
        String quicker = wins ? quickerWay(solver, rules, board, verdict.move().orElseThrow(), moves) : "";
        hints.set(0, sentences(hints.get(0), outlook));
        hints.set(hints.size() - 1, sentences(hints.get(hints.size() - 1), quicker));
        List<Explanation.Step> steps = new ArrayList<>(explanation.steps());
        steps.add(Explanation.Step.of(sentences(outlook, quicker)));
        return new Advice(verdict, remoteness, List.copyOf(hints), new Explanation(verdict, List.copyOf(steps)));
    }

    private static String outlook(boolean wins, BigInteger moves) {
        return wins
                ? counted(
                        moves,
                        "With best play you win in {count} move.",
                        "With best play you win in {count} moves, counting both players'.")
                : counted(
                        moves,
                        "With best play your opponent wins in {count} move.",
                        "With best play your opponent wins in {count} moves, counting both players'.");
    }

    /** The verdict's move wins, but need not win soonest. Returns what to add so that the count is not taken for its own. */
    private static String quickerWay(Solver solver, Ruleset rules, Board board, Move advised, BigInteger remoteness) {
        TimeLeft clock = new TimeLeft(Reach.timeFor(rules, board, A_MOMENT));
        Optional<BigInteger> soonest = Optional.of(remoteness.subtract(BigInteger.ONE));
        Predicate<Move> winsSoonest =
                move -> soonest.equals(solver.remoteness(rules, rules.apply(board, move), clock.budget()));
        if (winsSoonest.test(advised)) {
            return "";
        }
        List<Move> winning = Reach.listsInstantly(rules, board)
                ? solver.winningMoves(rules, board, MOST_MOVES_COMPARED, clock.budget())
                        .moves()
                : List.of();
        for (Move move : winning) {
            if (!clock.isUp() && winsSoonest.test(move)) {
                return say("Taking {move} wins sooner than taking {advised}.", move, advised);
            }
        }
        return say("Taking {move} wins, but may not be the quickest way.", advised);
    }
}
