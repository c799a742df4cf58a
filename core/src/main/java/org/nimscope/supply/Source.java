package org.nimscope.supply;

import java.math.BigInteger;
import java.util.Arrays;
import org.nimscope.rules.Board;
import org.nimscope.table.Shape;
import org.nimscope.table.Table;
import org.nimscope.table.VerdictTable;

/**
 * Where a board, and each board that it can move to, is looked up: in a table, directly or with some whole periods cut
 * from its largest heap.
 *
 * @param gain what the pieces that were cut add to the measure
 */
public record Source(Table table, long piecesCut, BigInteger gain) {
    public static Source direct(Table table) {
        return new Source(table, 0, BigInteger.ZERO);
    }

    /** Returns the board to look up in place of one. Its heaps stand in the same places, so its moves are the same. */
    public Board standIn(Board board) {
        return piecesCut == 0 ? board : cut(board, piecesCut);
    }

    public boolean covers(Board board) {
        return table.covers(Shape.live(standIn(board).heaps()));
    }

    /** Returns whether the table holds a board as lost. A board that it does not hold at all is not. */
    public boolean showsLost(Board board) {
        long[] live = Shape.live(standIn(board).heaps());
        return table.covers(live) && ((VerdictTable) table).isLost(live);
    }

    public BigInteger valueOf(Board board) {
        return gain.add(
                BigInteger.valueOf(table.valueOf(Shape.live(standIn(board).heaps()))));
    }

    static Board cut(Board board, long pieces) {
        long largest = board.largest();
        return Board.of(Arrays.stream(board.heaps())
                .map(heap -> heap == largest ? heap - pieces : heap)
                .toArray());
    }
}
