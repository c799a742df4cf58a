package org.nimscope.api;

import static org.nimscope.words.Words.say;

import java.time.Duration;
import java.util.OptionalLong;
import java.util.function.Function;
import org.nimscope.heapgame.HeapGames;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.HeapRule;
import org.nimscope.rules.HeapSum;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Solver;

/** The values of a game's single heaps. */
public final class Sequences {
    /** A page asks one thing at a time, so a new tick waits up to this long for its answer. */
    private static final Duration STEP_TIME = Duration.ofMillis(200);

    private final Solver solver;
    private final Scheduler scheduler;

    Sequences(Solver solver, Scheduler scheduler) {
        this.solver = solver;
        this.scheduler = scheduler;
    }

    /**
     * Works the values out up to a heap, or with none until a period is proved.
     *
     * @param budget makes the budget, given the time that is left
     */
    public SequenceView of(String game, OptionalLong upTo, Duration limit, Function<Duration, Budget> budget) {
        HeapRule rule = ruleNamed(game);
        return SequenceView.of(scheduler.forSequence(
                limit,
                time -> upTo.isPresent()
                        ? solver.sequence(rule, upTo.getAsLong(), budget.apply(time))
                        : solver.sequence(rule, budget.apply(time))));
    }

    /** Takes a sequence a step further than the values that are in hand, which are those below a heap. */
    public Growth grow(HeapRule rule, long from) {
        if (from < 0 || from > Growth.LAST_HEAP) {
            throw new BadInputException(say("\"from\" must be 0 to {most}", Growth.LAST_HEAP));
        }
        return scheduler.forSequence(STEP_TIME, time -> Growth.after(from, solver, rule, time));
    }

    static HeapRule ruleNamed(String game) {
        if (game.contains(HeapSum.PLUS)) {
            throw new BadInputException(say("a sequence is of one game; ask for each part of the sum by itself"));
        }
        return HeapGames.heapRule(game);
    }
}
