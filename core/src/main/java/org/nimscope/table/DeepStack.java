package org.nimscope.table;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Threads for work that recurses once for each heap, on boards of thousands of heaps. */
final class DeepStack {
    private static final int SAFE_DEPTH = 200;

    private DeepStack() {}

    static long bytes(int depth) {
        return (1 << 20) + 1024L * depth;
    }

    static Thread start(int depth, Runnable work) {
        Thread thread = new Thread(null, work, "nimscope-table", bytes(depth));
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    static <T> T call(int depth, Supplier<T> work) {
        if (depth <= SAFE_DEPTH) {
            return work.get();
        }
        try {
            return CompletableFuture.supplyAsync(work, task -> start(depth, task))
                    .join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }
}
