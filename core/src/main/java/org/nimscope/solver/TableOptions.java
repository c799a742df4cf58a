package org.nimscope.solver;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nimscope.table.store.CheckpointFile;
import org.nimscope.verify.Sampler;

/** How a whole table is made, for {@link Solver#lostBoards} and {@link Solver#countLost}. Immutable. */
public final class TableOptions {
    /** From a stored table if one serves; with no checkpoint and no sampling. */
    public static final TableOptions USUAL = new TableOptions(false, null, null);

    final boolean afresh;
    final @Nullable CheckpointFile checkpoint;
    final @Nullable Sampler sampler;

    private TableOptions(boolean afresh, @Nullable CheckpointFile checkpoint, @Nullable Sampler sampler) {
        this.afresh = afresh;
        this.checkpoint = checkpoint;
        this.sampler = sampler;
    }

    /** Returns these options, but making the table even if it is stored. */
    public TableOptions afresh() {
        return new TableOptions(true, checkpoint, sampler);
    }

    /**
     * Returns these options with a file that the table goes on from, and is saved in: now and then, and when its budget
     * ends. The file is the caller's to delete. One that is damaged, or is of another table, is refused with a {@link
     * org.nimscope.rules.BadInputException}; one that cannot be read or written, with an {@link java.io.UncheckedIOException}.
     *
     * @param notes hears where the table goes on from, and of a save on the way that failed
     */
    public TableOptions checkpoint(Path file, Consumer<String> notes) {
        return new TableOptions(afresh, new CheckpointFile(file, notes), sampler);
    }

    /** Returns these options with the table made afresh and sampled as it grows. A flaw ends it, with no result. */
    public TableOptions sampledBy(Sampler checks) {
        return new TableOptions(true, checkpoint, checks);
    }
}
