package org.nimscope.table;

import java.util.concurrent.atomic.AtomicLong;

/** Remembers how much was taken from a supply of memory for one purpose, so that it can all be given back at once. */
public final class Account implements Memory {
    private final Memory supply;
    private final AtomicLong held = new AtomicLong();

    private volatile long wantedWhenRefused;

    public Account(Memory supply) {
        this.supply = supply;
    }

    @Override
    public boolean take(long bytes) {
        boolean taken = supply.take(bytes);
        if (taken) {
            held.addAndGet(bytes);
        } else {
            wantedWhenRefused = held.get() + bytes;
        }
        return taken;
    }

    @Override
    public void giveBack(long bytes) {
        held.addAndGet(-bytes);
        supply.giveBack(bytes);
    }

    public long held() {
        return held.get();
    }

    /** Returns what it would have held, had the last request that was refused been granted; 0 if none was refused. */
    public long wantedWhenRefused() {
        return wantedWhenRefused;
    }

    public void giveBackAll() {
        supply.giveBack(held.getAndSet(0));
    }
}
