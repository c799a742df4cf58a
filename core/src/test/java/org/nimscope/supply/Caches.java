package org.nimscope.supply;

/** Shows other packages' tests whether a solver has given its memory back. */
public final class Caches {
    private Caches() {}

    /** Drops every table that is not in use, and returns the bytes that are still taken. */
    public static long bytesOnceEmptied(Supply supply) {
        supply.cache.evict(entry -> true);
        return supply.cache.used;
    }
}
