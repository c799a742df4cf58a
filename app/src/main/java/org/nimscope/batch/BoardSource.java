package org.nimscope.batch;

import java.io.Closeable;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Ruleset;

/** The boards of a file, one at a time. */
public interface BoardSource extends Closeable {
    /** Returns the next board or bad line, or null at the end. */
    @Nullable
    Entry next() throws IOException;

    /** Returns whether a column gives each row its game. */
    default boolean namesGames() {
        return false;
    }

    /** A line of the file that was meant as a board. */
    sealed interface Entry {}

    /**
     * A board, with the cells of its other columns under their headings.
     *
     * @param move the row's move to be marked, if the file has a column of them
     */
    record Found(
            long line,
            Board board,
            Ruleset rules,
            Map<String, String> labels,
            @Nullable String move) implements Entry {
        /** A board that its game cannot be played on is a bad line, like any other. */
        public Found {
            rules.check(board);
        }

        public Found(long line, Board board, Ruleset rules) {
            this(line, board, rules, Map.of(), null);
        }
    }

    record Bad(long line, String cause) implements Entry {}
}
