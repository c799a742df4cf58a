package org.nimscope.supply;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.nimscope.table.Cause;
import org.nimscope.table.GrowingTable;
import org.nimscope.table.Growth;

/** How the making of a table ended, and the table, which keeps its memory and its disk until this is closed. */
public final class Lease implements AutoCloseable {
    private final Growth growth;
    private final TableCache cache;
    private final TableCache.@Nullable Entry entry;
    private boolean keepsDisk;

    Lease(Growth growth, TableCache cache, TableCache.@Nullable Entry entry) {
        this.growth = growth;
        this.cache = cache;
        this.entry = entry;
    }

    public Growth growth() {
        return growth;
    }

    /** Returns the table. There may be none if the growth was stopped. */
    public GrowingTable table() {
        return requireNonNull(entry).table;
    }

    /** Lets the table outlive the lease, and returns what gives its disk back. Its memory is then the caller's concern. */
    public Runnable handOver() {
        keepsDisk = true;
        return table().resources().spill()::close;
    }

    boolean ranOutOfMemory() {
        return growth.equals(new Growth.Stopped(Cause.MEMORY));
    }

    @Override
    public void close() {
        if (entry != null) {
            cache.letGo(entry);
            if (!keepsDisk) {
                entry.table.resources().spill().close();
            }
        }
    }
}
