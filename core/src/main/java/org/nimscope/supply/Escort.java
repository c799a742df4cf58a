package org.nimscope.supply;

import org.nimscope.table.GrowingTable;

/** Goes along with the making of a table, to do something with it between its stages. */
interface Escort {
    Escort NONE = new Escort() {};

    /** Sees a new table before it grows. */
    default void begin(Plan plan, GrowingTable table) {}

    /** Sees each newest stage, on any thread, while no other is finished. Returns whether to go on. */
    default boolean after(GrowingTable table) {
        return true;
    }
}
