package org.nimscope.search;

import java.util.Arrays;
import java.util.function.Consumer;
import org.nimscope.rules.Board;
import org.nimscope.rules.HeapSum;
import org.nimscope.rules.Ruleset;
import org.nimscope.table.Cause;
import org.nimscope.table.Memory;
import org.nimscope.table.Setback;

/** A game as a search walks it. A position is some numbers, which are equal for boards that must play alike. */
interface Positions {
    long[] of(Board board);

    /** Gives each position that a move leads to. */
    void forEachOption(long[] position, Consumer<long[]> option);

    static Positions of(Ruleset rules, Memory memory) {
        return rules instanceof HeapSum sum ? new SortedHeaps(sum, memory) : new AsTheyStand(rules);
    }

    /** Of a game that is only a {@link Ruleset}, nothing tells that the order of the heaps does not matter. */
    record AsTheyStand(Ruleset rules) implements Positions {
        @Override
        public long[] of(Board board) {
            return board.heaps();
        }

        @Override
        public void forEachOption(long[] position, Consumer<long[]> option) {
            if (Arrays.stream(position).anyMatch(heap -> heap > Board.MAX_HEAP)) {
                throw new Setback(Cause.MEMORY);
            }
            Board board = Board.of(position);
            rules.moves(board)
                    .forEach(move -> option.accept(rules.apply(board, move).heaps()));
        }
    }
}
