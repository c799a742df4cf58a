package org.nimscope.supply;

import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Move;
import org.nimscope.table.GrowingTable;

/**
 * A table that has got as far as was asked. It keeps its memory and its disk until this is closed.
 *
 * @param move the move onto a lost board at which the table stopped; null if it went on to the board itself
 */
public record Lease(GrowingTable table, @Nullable Move move, Runnable giveBackMemory) implements AutoCloseable {
    @Override
    public void close() {
        giveBackMemory.run();
        table.resources().spill().close();
    }
}
