package org.nimscope.api;

import java.time.Duration;
import java.util.function.Function;
import java.util.function.Supplier;
import org.nimscope.rules.Board;
import org.nimscope.rules.Ruleset;

/** Decides when solver work runs, and how much of its time limit is left by then. A server shares one solver this way. */
public interface Scheduler {
    /** Runs everything at once, with all of its time. */
    Scheduler AT_ONCE = new Scheduler() {};

    /** Runs work that asks about one board. */
    default <T> T forBoard(Ruleset rules, Board board, Duration limit, Function<Duration, T> work) {
        return work.apply(limit);
    }

    /** Runs work that may ask about any board at or below the largest. */
    default <T> T forBoardsUpTo(Ruleset rules, Board largest, Duration limit, Function<Duration, T> work) {
        return work.apply(limit);
    }

    /** Runs work that asks for more than a board's verdict, and so may need a table even where a theorem gives that. */
    default <T> T forValues(Ruleset rules, Board board, Duration limit, Function<Duration, T> work) {
        return work.apply(limit);
    }

    /** Runs work on the values of single heaps, which may take all of its time. */
    default <T> T forSequence(Duration limit, Function<Duration, T> work) {
        return work.apply(limit);
    }

    /** Runs short work that cannot stop early, because its result must not depend on the clock. */
    default <T> T toTheEnd(Supplier<T> work) {
        return work.get();
    }
}
