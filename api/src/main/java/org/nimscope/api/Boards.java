package org.nimscope.api;

import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.nimscope.match.TimeLeft;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Period;
import org.nimscope.solver.Proof;
import org.nimscope.solver.Solver;
import org.nimscope.solver.Values;
import org.nimscope.solver.Verdict;
import org.nimscope.solver.WinningMoves;
import org.nimscope.tutor.Advice;
import org.nimscope.tutor.Explanation;
import org.nimscope.tutor.Judgement;
import org.nimscope.tutor.LiveTable;
import org.nimscope.tutor.LossMap;
import org.nimscope.tutor.ValueMap;

/** Questions about a board that is not tied to a game. */
public final class Boards {

    private static final Duration TUTOR_TIME = Duration.ofSeconds(1);
    private static final Duration MAP_TIME = Duration.ofSeconds(3);

    private final Solver solver;
    private final Scheduler scheduler;

    Boards(Solver solver, Scheduler scheduler) {
        this.solver = solver;
        this.scheduler = scheduler;
    }

    public Solution solve(Ruleset rules, Board board, Question question) {
        if (question.extras().isEmpty() && rules instanceof Rules nim && nim.hasFormulaUpTo(board)) {
            // A file may have millions of these, and a theorem needs neither a clock nor a turn.
            return new Solution(rules, board, solver.solve(nim, board), null, null, null, null, null);
        }
        Function<Duration, Solution> work = time -> solveWithin(rules, board, question, time);
        // A theorem that gives the verdict at once may give neither the values nor every winning move.
        return question.wants(Question.Extra.VALUES) || question.wants(Question.Extra.WINNING_MOVES)
                ? scheduler.forValues(rules, board, question.limit(), work)
                : scheduler.forBoard(rules, board, question.limit(), work);
    }

    /** The verdict comes first, and each extra gets the time that is then left. */
    private Solution solveWithin(Ruleset rules, Board board, Question question, Duration time) {
        TimeLeft clock = new TimeLeft(time);
        Supplier<Budget> timeLeft = () -> clock.budget().reportingTo(question.progress());
        Verdict verdict = solver.solve(rules, board, timeLeft.get());
        Period period =
                verdict instanceof Verdict.Proved proved && proved.proof() == Proof.PERIOD && rules instanceof Rules nim
                        ? solver.period(nim, board, timeLeft.get()).orElse(null)
                        : null;
        Explanation explanation =
                question.wants(Question.Extra.EXPLANATION) ? Explanation.of(solver, rules, board, verdict) : null;
        WinningMoves all = null;
        BigInteger count = null;
        if (question.wants(Question.Extra.WINNING_MOVES) && verdict.outcome() == Outcome.UNKNOWN) {
            all = new WinningMoves(List.of(), false);
        } else if (question.wants(Question.Extra.WINNING_MOVES)) {
            all = solver.winningMoves(rules, board, question.mostMoves(), timeLeft.get());
            count = all.complete()
                    ? BigInteger.valueOf(all.moves().size())
                    : solver.countWinningMoves(rules, board, timeLeft.get()).orElse(null);
        }
        Values values = question.wants(Question.Extra.VALUES) ? solver.values(rules, board, timeLeft.get()) : null;
        return new Solution(rules, board, verdict, period, all, count, values, explanation);
    }

    /** Marks a move, or refuses it with the reason if it is illegal. */
    public MarkedMove mark(Ruleset rules, Board board, Move move, Duration limit) {
        return scheduler.forBoard(
                rules, board, limit, time -> MarkedMove.of(solver, rules, board, move, new TimeLeft(time)));
    }

    public Advice advise(Ruleset rules, Board board) {
        return scheduler.forBoard(rules, board, TUTOR_TIME, time -> Advice.of(solver, rules, board, Budget.of(time)));
    }

    /** Returns the tutor's table for a board, after the chosen pieces if they make a move. */
    public LiveTable preview(Ruleset rules, Board board, Move chosen) {
        return LiveTable.of(solver, rules, board, chosen);
    }

    Verdict verdict(Ruleset rules, Board board, Duration limit) {
        return scheduler.forBoard(rules, board, limit, time -> solver.solve(rules, board, Budget.of(time)));
    }

    /** Judges a move that is offered as winning or, when there is none, the claim that no move wins. */
    public Judgement judge(Ruleset rules, Board board, Optional<Move> answer) {
        return judge(rules, board, answer, TUTOR_TIME);
    }

    Judgement judge(Ruleset rules, Board board, Optional<Move> answer, Duration limit) {
        Board decisive = answer.map(move -> rules.apply(board, move)).orElse(board);
        return scheduler.forBoard(
                rules, decisive, limit, time -> Judgement.of(solver, rules, board, answer, Budget.of(time)));
    }

    /** Returns whether a judged answer passed up a win, as against being wrong only because nothing wins; if that is proved. */
    public Optional<Boolean> missedWin(Ruleset rules, Board board, Judgement judgement) {
        if (judgement.result() == Judgement.Result.RIGHT) {
            return Optional.of(false);
        }
        Outcome before = verdict(rules, board, TUTOR_TIME).outcome();
        boolean isProved =
                before == Outcome.LOSS || (before == Outcome.WIN && judgement.result() == Judgement.Result.WRONG);
        return isProved ? Optional.of(before == Outcome.WIN) : Optional.empty();
    }

    /** Maps the boards that differ from this one in the heaps {@code across} and {@code up}, both below {@code side}. */
    public LossMap map(Ruleset rules, Board board, int across, int up, int side) {
        return scheduler.forBoardsUpTo(
                rules,
                LossMap.corner(board, across, up, side),
                MAP_TIME,
                time -> LossMap.of(solver, rules, board, across, up, side, new TimeLeft(time)));
    }

    /** Returns a value for each square of the same map. */
    public ValueMap valueMap(Ruleset rules, Board board, int across, int up, int side, ValueMap.Shade shade) {
        return scheduler.forValues(
                rules,
                LossMap.corner(board, across, up, side),
                MAP_TIME,
                time -> ValueMap.of(solver, rules, board, across, up, side, shade, time));
    }

    /** Works for a while on the table under a board, and returns whether more time would take it further. */
    public boolean thinkAhead(Rules rules, Board board, Duration slice) {
        long started = System.nanoTime();
        solver.prepare(rules, board, Budget.of(slice));
        // The solver returns before its time is up only when the table is finished, or the memory is full.
        return System.nanoTime() - started >= slice.toNanos();
    }
}
