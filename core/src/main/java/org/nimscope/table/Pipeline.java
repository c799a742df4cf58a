package org.nimscope.table;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * One run of the sweep on several threads. Each takes the next slice of the table and works through it
 * chunk by chunk, a chunk being the boards that also share their second largest heap. A chunk depends on
 * no later chunk of any earlier slice, so a slice may trail the one before it by a single chunk.
 */
final class Pipeline {
    private static final long TICK_NANOS = 5_000_000;
    private static final int SPINS = 2_000;
    private static final long NAP_NANOS = 50_000;

    private final SweptTable table;
    private final int lastSlice;
    private final int threads;
    private final AtomicInteger nextSlice;
    private final AtomicLong decided;
    private final AtomicInteger running;

    /** For each slice in hand, at its number modulo the length: that number times 2^32, plus its finished chunks. */
    private final AtomicLongArray marks;

    private volatile boolean stopped;
    private volatile @Nullable Throwable failure;

    Pipeline(SweptTable table, int lastSlice, int threads) {
        this.table = table;
        this.lastSlice = lastSlice;
        this.threads = threads;
        nextSlice = new AtomicInteger(table.slices());
        decided = new AtomicLong(table.decided());
        running = new AtomicInteger(threads);
        marks = new AtomicLongArray(threads + 1);
    }

    /** Returns only when every worker has ended, so the table may then be swept again. */
    void run(LongPredicate goOn) {
        Thread watcher = Thread.currentThread();
        int started = 0;
        try {
            for (; started < threads; started++) {
                DeepStack.start(table.shape().levels(), () -> work(watcher));
            }
            do {
                LockSupport.parkNanos(TICK_NANOS);
            } while (running.get() > 0 && !watcher.isInterrupted() && goOn.test(decided.get()));
        } finally {
            stopped = true;
            while (running.get() > threads - started) {
                LockSupport.parkNanos(NAP_NANOS);
            }
        }
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
    }

    private void work(Thread watcher) {
        try {
            SliceSweep sweep = new SliceSweep(table, this);
            for (int slice = nextSlice.getAndIncrement(); slice <= lastSlice; slice = nextSlice.getAndIncrement()) {
                sweep.run(slice);
                awaitChunk(slice - 1, Integer.MAX_VALUE);
                table.finish(slice);
            }
        } catch (Stopped stop) {
            // The unfinished slice is swept afresh by the next run.
        } catch (RuntimeException | Error unexpected) {
            failure = unexpected;
            stopped = true;
        } finally {
            running.decrementAndGet();
            LockSupport.unpark(watcher);
        }
    }

    void awaitChunk(int slice, int chunk) {
        for (int spins = 0;
                table.slices() <= slice && marks.get(slice % marks.length()) <= mark(slice, chunk);
                spins++) {
            checkStop();
            if (spins < SPINS) {
                Thread.onSpinWait();
            } else {
                LockSupport.parkNanos(NAP_NANOS);
            }
        }
    }

    void finishChunk(int slice, int chunk, long boards) {
        marks.set(slice % marks.length(), mark(slice, chunk) + 1);
        decided.addAndGet(boards);
    }

    private static long mark(int slice, int chunk) {
        return ((long) slice << 32) + chunk;
    }

    /** Unwinds the worker if the run is over. */
    void checkStop() {
        if (stopped) {
            throw new Stopped();
        }
    }

    private static final class Stopped extends RuntimeException {
        private static final long serialVersionUID = 1;

        Stopped() {
            super(null, null, false, false);
        }
    }
}
