package org.nimscope.tutor;

import static org.nimscope.words.Words.say;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.ResidueRule;
import org.nimscope.solver.Solver;
import org.nimscope.solver.Verdict;

/** Moves that a player might well think of, each with what is proved to follow. */
final class TemptingMoves {
    private static final int SHOWN = 3;
    private static final Budget NO_SWEEP = Budget.of(Duration.ZERO);

    private TemptingMoves() {}

    static List<String> answers(Solver solver, Ruleset rules, Board board, Verdict verdict) {
        List<String> answers = new ArrayList<>();
        Collection<Move> tempting = rules instanceof Rules nim
                ? natural(nim, board)
                : rules.moves(board).limit(SHOWN + 1L).toList();
        for (Move move : tempting) {
            if (answers.size() == SHOWN
                    || (verdict.outcome() == Outcome.WIN && verdict.move().equals(Optional.of(move)))) {
                continue;
            }
            Board left = rules.apply(board, move);
            Verdict next = solver.solve(rules, left, NO_SWEEP);
            if (next.outcome() == Outcome.WIN) {
                answers.add(say("Taking {move} fails: {refutation}.", move, Phrases.refutation(rules, left, next)));
            } else if (next.outcome() == Outcome.LOSS) {
                answers.add(say("Taking {move} wins too.", move));
            }
        }
        return answers;
    }

    private static Set<Move> natural(Rules rules, Board board) {
        List<Integer> bySize = IntStream.range(0, board.size())
                .filter(i -> board.heap(i) > 0)
                .boxed()
                .sorted(Comparator.comparingLong(board::heap))
                .toList();
        Set<Move> moves = new LinkedHashSet<>();
        if (!bySize.isEmpty()) {
            int largest = bySize.get(bySize.size() - 1);
            int smallest = bySize.get(0);
            ResidueRule.move(rules, board).ifPresent(moves::add);
            moves.add(Move.single(board, largest, 1));
            moves.add(Move.single(board, largest, Math.min(rules.maxTake(), board.heap(largest))));
            moves.add(Move.single(board, smallest, Math.min(rules.maxTake(), board.heap(smallest))));
            moves.add(Move.single(board, smallest, 1));
        }
        return moves;
    }
}
