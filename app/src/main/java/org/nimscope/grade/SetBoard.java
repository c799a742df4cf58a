package org.nimscope.grade;

import java.util.Arrays;
import java.util.Comparator;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;

/**
 * A board that is set for all, and on which every legal move can be marked by proof.
 *
 * @param rightMove one that wins; on a lost board, where all are right, any legal move
 */
public record SetBoard(Board board, BoardKind kind, Move rightMove) {
    static final Comparator<SetBoard> SMALLEST_FIRST = Comparator.<SetBoard>comparingDouble(
                    set -> Arrays.stream(set.board.heaps()).asDoubleStream().sum())
            .thenComparingInt(set -> set.board.size());
}
