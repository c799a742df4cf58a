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
        if (game.contains(HeapSum.PLUS)) {
            throw new BadInputException(say("a sequence is of one game; ask for each part of the sum by itself"));
        }
        HeapRule rule = HeapGames.heapRule(game);
        return SequenceView.of(scheduler.forSequence(
                limit,
                time -> upTo.isPresent()
                        ? solver.sequence(rule, upTo.getAsLong(), budget.apply(time))
                        : solver.sequence(rule, budget.apply(time))));
    }
}
