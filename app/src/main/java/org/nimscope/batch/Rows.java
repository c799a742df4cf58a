package org.nimscope.batch;

import org.jspecify.annotations.Nullable;

/** Reads the rows of a file whose columns are settled. */
interface Rows {
    /** Returns null for a row with nothing in it. */
    BoardSource.@Nullable Found read(String row);

    /** Returns whether the row goes on in the next line, as a quoted label may. */
    default boolean endsInQuotes(String row) {
        return false;
    }

    default boolean isRowByItself(String line) {
        return true;
    }
}
