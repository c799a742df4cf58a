package org.nimscope.solver;

import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.nimscope.rules.Board;
import org.nimscope.table.VerdictTable;
import org.nimscope.verify.Claim;

/**
 * Every lost board at or below some limits: a finished table. {@link StoredTables#save} puts it in a file. One that
 * outgrew the memory holds a temporary file, until it is closed or collected.
 */
public final class LostBoards implements AutoCloseable {
    final VerdictTable table;
    private final int heaps;
    private final Runnable giveBackDisk;

    LostBoards(VerdictTable table, int heaps, Runnable giveBackDisk) {
        this.table = table;
        this.heaps = heaps;
        this.giveBackDisk = giveBackDisk;
    }

    /** Returns the rules, the limits and the counts. */
    public TableCounts counts() {
        return TableCounts.of(table);
    }

    /**
     * Returns the lost boards, lazily. Each has as many heaps as the limits had, smallest first. They come in order of
     * their largest heap, then their next largest, and so on.
     */
    public Stream<Board> stream() {
        Claim claim = claim();
        long boards = table.shape().boards();
        // Through the claim, which puts a failure of the disk in words.
        return LongStream.iterate(
                        claim.firstLost(0, boards), rank -> rank < boards, rank -> claim.firstLost(rank + 1, boards))
                .mapToObj(rank -> table.shape().board(rank, heaps));
    }

    /** Returns the table as something for a {@link org.nimscope.verify.Checker} to check. */
    public Claim claim() {
        return new TableClaim(table);
    }

    /** Gives back the temporary file, if there is one. The boards cannot be read afterwards. */
    @Override
    public void close() {
        giveBackDisk.run();
    }
}
