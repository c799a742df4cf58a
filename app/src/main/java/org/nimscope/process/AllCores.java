package org.nimscope.process;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** Runs one program on each core at a time. Parallel streams will not do, because they cannot stop work that has begun. */
public final class AllCores {
    private AllCores() {}

    public interface Step<T, R> {
        R on(T item) throws IOException, InterruptedException;
    }

    /** Returns the results in the order of the items. The first failure interrupts the other steps, and is thrown. */
    public static <T, R> List<R> map(List<T> items, Step<T, R> step) throws IOException, InterruptedException {
        ExecutorService threads =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors(), Daemons::of);
        try {
            CompletionService<R> finished = new ExecutorCompletionService<>(threads);
            List<Future<R>> futures = items.stream()
                    .map(item -> finished.submit(() -> step.on(item)))
                    .toList();
            for (int i = 0; i < futures.size(); i++) {
                finished.take().get();
            }
            List<R> results = new ArrayList<>();
            for (Future<R> each : futures) {
                results.add(each.get());
            }
            return results;
        } catch (ExecutionException failed) {
            Throwable cause = failed.getCause();
            if (cause instanceof IOException unreadable) {
                throw unreadable;
            } else if (cause instanceof InterruptedException interrupted) {
                throw interrupted;
            } else if (cause instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) requireNonNull(cause);
        } finally {
            threads.shutdownNow();
            threads.awaitTermination(1, TimeUnit.MINUTES);
        }
    }
}
