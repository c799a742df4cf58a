package org.nimscope.process;

/** Threads that wait on another program, which may never answer. They must not keep nimscope from ending. */
public final class Daemons {
    private Daemons() {}

    public static Thread of(Runnable work) {
        Thread thread = new Thread(work, "child process");
        thread.setDaemon(true);
        return thread;
    }
}
