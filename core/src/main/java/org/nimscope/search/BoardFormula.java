package org.nimscope.search;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Ruleset;

/** A game that is not a sum of its heaps, and that a theorem of its own settles. */
public interface BoardFormula extends Ruleset {
    /** Returns whether the theorem holds for this game's kind of play. If not, it is only a way to guess. */
    boolean isProved();

    boolean isLost(Board board);

    /** Returns every move onto a board that the formula calls lost, lazily. */
    Stream<Move> winningMoves(Board board);

    /** Returns a board's Grundy value in normal play, if the formula gives that too. */
    default OptionalLong grundy(Board board) {
        return OptionalLong.empty();
    }

    /** Returns why a board is won or lost, a paragraph at a time. The winning move is null on a lost board. */
    List<String> reasons(Board board, @Nullable Move winning);
}
