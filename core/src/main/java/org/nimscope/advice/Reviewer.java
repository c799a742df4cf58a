package org.nimscope.advice;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.nimscope.advice.Review.Entry;
import org.nimscope.advice.Review.Mark;
import org.nimscope.advice.Review.Standing;
import org.nimscope.match.Reach;
import org.nimscope.match.TimeLeft;
import org.nimscope.play.Game;
import org.nimscope.play.Side;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Solver;
import org.nimscope.solver.Verdict;

/** Makes one review: first the marks, and then, in a little of the time that is left, how near the end each board was. */
final class Reviewer {
    /** Remoteness is a nicety, which should not keep a player waiting for the marks. */
    private static final Duration MOST_FOR_REMOTENESS = Duration.ofSeconds(1);

    private final Solver solver;
    private final Game game;
    private final Duration time;
    private final TimeLeft clock;

    Reviewer(Solver solver, Game game, Duration time) {
        this.solver = solver;
        this.game = game;
        this.time = time;
        clock = new TimeLeft(time);
    }

    Review review() {
        Deque<Entry> entries = new ArrayDeque<>();
        Deque<Outcome> outcomes = new ArrayDeque<>();
        outcomes.add(solver.solve(game.ruleset(), game.board(), Budget.of(time.dividedBy(2)))
                .outcome());
        List<Move> moves = game.moves();
        Game earlier = game;
        // Backwards, so that the time goes to the boards that can be settled before those that cannot.
        for (int i = moves.size() - 1; i >= 0; i--) {
            earlier = earlier.upTo(i);
            Optional<Verdict> verdict = verdict(earlier.board());
            Outcome after = outcomes.getFirst();
            Outcome before = after == Outcome.LOSS
                    ? Outcome.WIN
                    : verdict.map(Verdict::outcome).orElse(Outcome.UNKNOWN);
            Mark mark = Mark.of(before, after);
            Optional<Move> better = mark == Mark.THREW_AWAY ? verdict.flatMap(Verdict::move) : Optional.empty();
            entries.addFirst(new Entry(i + 1, earlier.toMove(), earlier.board(), moves.get(i), mark, better));
            outcomes.addFirst(before);
        }
        List<Entry> inOrder = new ArrayList<>(entries);
        return new Review(inOrder, standings(inOrder, new ArrayList<>(outcomes)));
    }

    private Optional<Verdict> verdict(Board board) {
        boolean worthAsking = !clock.isUp() || solver.lookUp(game.ruleset(), board) != Outcome.UNKNOWN;
        return worthAsking ? Optional.of(solver.solve(game.ruleset(), board, clock.budget())) : Optional.empty();
    }

    /** Forwards, since the first table of values that can be made holds every later board too. */
    private List<Standing> standings(List<Entry> entries, List<Outcome> outcomes) {
        Duration most = Reach.timeFor(game.ruleset(), game.start(), MOST_FOR_REMOTENESS);
        TimeLeft forTables = clock.atMost(most);
        TimeLeft forLookUps = new TimeLeft(most.multipliedBy(2));
        List<Standing> standings = new ArrayList<>();
        for (int i = 0; i < outcomes.size(); i++) {
            Board board = i < entries.size() ? entries.get(i).board() : game.board();
            Optional<Side> winner = switch (outcomes.get(i)) {
                case WIN -> Optional.of(Side.ofMove(i));
                case LOSS -> Optional.of(Side.ofMove(i).other());
                case UNKNOWN -> Optional.empty();
            };
            // Half of what is left each, so that an early board which is out of reach leaves time for the later ones.
            Optional<BigInteger> movesLeft = winner.isEmpty() || forLookUps.isUp()
                    ? Optional.empty()
                    : solver.remoteness(game.ruleset(), board, forTables.half());
            standings.add(new Standing(winner, movesLeft));
        }
        return standings;
    }
}
