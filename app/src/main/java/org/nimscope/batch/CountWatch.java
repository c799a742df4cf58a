package org.nimscope.batch;

import java.io.IOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nimscope.advice.Review.Entry;
import org.nimscope.rules.Board;

/** Watches a file that is read a board a line, and says at its end if its first numbers look like counts. */
public final class CountWatch implements BoardSource {
    private final BoardSource source;
    private final Consumer<String> notes;
    private boolean counted = true;
    private boolean severalHeaps;
    private long loneNumber;

    public CountWatch(BoardSource source, Consumer<String> notes) {
        this.source = source;
        this.notes = notes;
    }

    @Override
    public @Nullable Entry next() throws IOException {
        Entry entry = source.next();
        if (entry instanceof Found found) {
            Board line = found.board();
            counted &= found.labels().isEmpty()
                    && (line.size() == 1 || line.size() == line.heap(0) + 1 || line.size() == loneNumber);
            severalHeaps |= line.size() > 1;
            loneNumber = line.size() == 1 ? line.heap(0) : 0;
        } else if (entry == null && counted && severalHeaps) {
            notes.accept(
                    "every number was read as a heap, but each board begins with a count of its heaps; if so, add --layout"
                            + " counted-each, or --counted where the number of boards comes first");
        }
        return entry;
    }
}
