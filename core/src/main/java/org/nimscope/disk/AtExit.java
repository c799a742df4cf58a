package org.nimscope.disk;

/** Cleaning up that is done if the JVM ends before its owner has done it. */
public final class AtExit {
    private final Thread hook;

    public AtExit(Runnable cleanUp) {
        hook = new Thread(cleanUp);
        Runtime.getRuntime().addShutdownHook(hook);
    }

    public void cancel() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException exiting) {
            // The hook is running, and has nothing left to do.
        }
    }
}
