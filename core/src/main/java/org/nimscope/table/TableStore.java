package org.nimscope.table;

import java.util.List;
import org.nimscope.rules.Rules;

/** All that the solver needs of files. By itself it has none, like a browser. */
public interface TableStore {
    /** No tables, and no room to spill. */
    TableStore NONE = new TableStore() {};

    /** Returns the stored tables for some rules. Any read of one may throw {@link Damaged}. */
    default List<VerdictTable> tablesFor(Rules rules) {
        return List.of();
    }

    /** Warns of a damaged table, and offers it no more. */
    default void reject(Damaged damage) {
        throw damage;
    }

    /** Returns room on disk, which touches the disk, after a warning, only when it is first written to. */
    default Spill newSpill() {
        return Spill.NONE;
    }

    /** A file that is not, or is no longer, the table that was written. */
    final class Damaged extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final String file;

        public Damaged(String file, String cause) {
            super(cause);
            this.file = file;
        }

        public String file() {
            return file;
        }
    }
}
