package org.nimscope.table;

import org.nimscope.rules.Rules;

/** One {@link Measure} of the boards of a shape. Boards are given as their {@link Shape#live} heaps. */
public interface Table {
    Rules rules();

    Shape shape();

    /** Returns whether a board is decided, and its answer still held. */
    default boolean covers(long[] live) {
        return shape().covers(live);
    }

    /** Returns the measure of a covered board. */
    int valueOf(long[] live);
}
