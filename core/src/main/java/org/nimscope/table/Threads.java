package org.nimscope.table;

import java.util.function.Supplier;

/** All that tables need of threads. By itself it has only the caller's, as a browser does. */
public interface Threads {
    /** Tables recurse once for each heap. Any thread's stack holds this many heaps. */
    int SAFE_DEPTH = 200;

    /** The calling thread and no other. */
    Threads CALLER = new Threads() {};

    /** Returns how many threads may work on one table, the caller's included. */
    default int count() {
        return 1;
    }

    /** Returns the most heaps that a table may have. */
    default int greatestDepth() {
        return SAFE_DEPTH;
    }

    /** Starts work that recurses through so many heaps on a new thread. */
    default void start(int depth, Runnable work) {
        throw new IllegalStateException("there is no thread but the caller's");
    }

    /** Returns the result of work that recurses through so many heaps. */
    default <T> T withStack(int depth, Supplier<T> work) {
        return work.get();
    }

    /** Lets a moment pass while waiting for another thread; a longer one if the wait has been long. */
    default void pause(int timesSoFar) {}

    /** Returns the memory that a thread's stack needs for so many heaps. */
    static long stackBytes(int depth) {
        return (1 << 20) + 1024L * depth;
    }
}
