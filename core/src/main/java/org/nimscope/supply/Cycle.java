package org.nimscope.supply;

import java.math.BigInteger;
import java.util.Arrays;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.table.Measure;
import org.nimscope.table.Shape;
import org.nimscope.table.Table;

/**
 * A proved period in the largest heap. It gives a board with a huge heap a <em>stand-in</em>: a board small enough for
 * a table, with the same verdict and the same winning moves.
 *
 * @param smallHeaps it holds beside any heaps at or below these
 * @param start the size of the largest heap from which the pattern holds
 * @param gain what each period adds to the measure: nothing, unless that is remoteness
 */
public record Cycle(Measure measure, Rules rules, Shape smallHeaps, long start, long length, int gain) {
    /** Returns whether a board lies beside these small heaps, and far enough out to need a stand-in. */
    boolean serves(long[] live) {
        return live.length > 0
                && periodsToCut(live[live.length - 1]) > 0
                && smallHeaps.covers(Arrays.copyOf(live, live.length - 1));
    }

    public Board standIn(Board board) {
        return Source.cut(board, periodsToCut(board.largest()) * length);
    }

    /** Returns a source for a board and its moves, given a table that covers its stand-in. */
    public Source source(Table table, Board board) {
        long periods = periodsToCut(board.largest());
        return new Source(table, periods * length, BigInteger.valueOf(periods).multiply(BigInteger.valueOf(gain)));
    }

    /** Enough stay that even the max take leaves the heap within the pattern. */
    private long periodsToCut(long largest) {
        return Math.max(0, largest - start - rules.maxTake()) / length;
    }
}
