package org.nimscope.table;

import java.util.List;
import org.nimscope.rules.Rules;

/** All that the solver needs of files. A browser has none, and uses {@link #NONE}. */
public interface TableStore {
    /** No tables, and no room to spill. */
    TableStore NONE = new TableStore() {
        @Override
        public List<VerdictTable> tablesFor(Rules rules) {
            return List.of();
        }

        @Override
        public void reject(Damaged damage) {
            throw damage;
        }

        @Override
        public Spill newSpill() {
            return Spill.NONE;
        }
    };

    /** Returns the stored tables for some rules. Any read of one may throw {@link Damaged}. */
    List<VerdictTable> tablesFor(Rules rules);

    /** Warns of a damaged table, and offers it no more. */
    void reject(Damaged damage);

    /** Returns room on disk, which touches the disk, after a warning, only when it is first written to. */
    Spill newSpill();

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
