package org.nimscope.sequence;

import java.util.function.LongConsumer;
import org.nimscope.table.Threads;

/**
 * What one piece of work on values may use.
 *
 * @param check throws a {@link org.nimscope.table.Setback} once the work must stop
 * @param progress hears how many heaps have their values
 */
public record Effort(Threads threads, Runnable check, LongConsumer progress) {
    /** Work that is so short that nothing need stop it, share it or hear of it. */
    static final Effort BRIEF = new Effort(Threads.CALLER, () -> {}, heaps -> {});

    void passed(long heaps) {
        progress.accept(heaps);
        check.run();
    }
}
