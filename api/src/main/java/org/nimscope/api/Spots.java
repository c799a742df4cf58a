package org.nimscope.api;

import java.util.stream.IntStream;
import org.nimscope.play.Game;
import org.nimscope.rules.Move;

/** Where each heap of a game stands, when each heap of the start is a row whose pieces never shift. */
final class Spots {
    /** For each heap, the heap of the start that it is a part of. */
    final int[] rows;

    /** For each heap, the places in its row that come before it. */
    final long[] offsets;

    Spots(Game game) {
        rows = IntStream.range(0, game.board().size()).toArray();
        offsets = new long[rows.length];
        int nextHeap = game.start().size();
        for (Move move : game.moves()) {
            Move.Split sides = move.sides().orElse(null);
            if (sides != null) {
                int afterGap = sides.stays() == 0 ? sides.heap() : nextHeap++;
                rows[afterGap] = rows[sides.heap()];
                offsets[afterGap] = offsets[sides.heap()] + sides.stays() + move.from(sides.heap());
            }
        }
    }
}
