package org.nimscope.sequence;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.nimscope.table.Threads;

/**
 * Takes numbered jobs through two steps. Any thread may <em>prepare</em> a job that is only a few ahead; the caller's
 * thread <em>finishes</em> them in order, and prepares jobs too whenever it would have to wait.
 */
final class Relay {
    private final Threads threads;
    private final int jobs;
    private final int ahead;
    private final IntConsumer prepare;
    private final AtomicInteger claimed = new AtomicInteger();
    private final AtomicInteger helping = new AtomicInteger();

    /** At a job's number modulo {@code ahead}: that number, once it is prepared. */
    private final AtomicInteger[] prepared;

    private volatile int finished;
    private volatile boolean over;
    private volatile @Nullable Throwable failure;

    /** A job is prepared only when the one {@code ahead} before it is finished. */
    Relay(Threads threads, int jobs, int ahead, IntConsumer prepare) {
        this.threads = threads;
        this.jobs = jobs;
        this.ahead = ahead;
        this.prepare = prepare;
        prepared = new AtomicInteger[ahead];
        Arrays.setAll(prepared, place -> new AtomicInteger(-1));
    }

    /** Runs until every job is finished or {@code finish} returns false. No helper is at work once it ends. */
    void run(int helpers, IntPredicate finish) {
        try {
            for (int i = 0; i < helpers; i++) {
                threads.start(0, this::help);
            }
            while (finished < jobs) {
                int job = finished;
                awaitPrepared(job);
                if (!finish.test(job)) {
                    return;
                }
                finished = job + 1;
            }
        } finally {
            over = true;
            for (int waits = 0; helping.get() > 0; waits++) {
                threads.pause(waits);
            }
        }
    }

    private void awaitPrepared(int job) {
        for (int waits = 0; prepared[job % ahead].get() != job; waits++) {
            if (failure instanceof Error error) {
                throw error;
            }
            if (failure instanceof RuntimeException exception) {
                throw exception;
            }
            if (!prepareNext()) {
                threads.pause(waits);
            }
        }
    }

    private void help() {
        // It is counted before it looks at "over", so the caller either waits for it or has already told it to leave.
        helping.incrementAndGet();
        try {
            for (int waits = 0; !over; waits = prepareNext() ? 0 : waits + 1) {
                if (waits > 0) {
                    threads.pause(waits);
                }
            }
        } catch (RuntimeException | Error thrown) {
            failure = thrown;
        } finally {
            helping.decrementAndGet();
        }
    }

    private boolean prepareNext() {
        int job = claimed.get();
        if (job >= Math.min(jobs, finished + ahead) || !claimed.compareAndSet(job, job + 1)) {
            return false;
        }
        prepare.accept(job);
        prepared[job % ahead].set(job);
        return true;
    }
}
