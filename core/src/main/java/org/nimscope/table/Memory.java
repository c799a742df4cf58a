package org.nimscope.table;

/** A limited supply of memory. Tables ask it before they make any large array. */
public interface Memory {
    /** Takes so many bytes and returns true, or takes nothing if they are not to be had. */
    boolean take(long bytes);

    void giveBack(long bytes);

    /** Takes so many bytes, or ends the work in hand with a {@link Setback}. */
    default void require(long bytes) {
        if (!take(bytes)) {
            throw new Setback(Cause.MEMORY);
        }
    }
}
