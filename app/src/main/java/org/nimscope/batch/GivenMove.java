package org.nimscope.batch;

import java.time.Duration;
import java.util.Optional;
import org.nimscope.api.Boards;
import org.nimscope.api.MarkedMove;
import org.nimscope.notation.MoveNotation;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Ruleset;
import org.nimscope.words.Labels;

/**
 * The mark for a move that a row of a board file gives.
 *
 * @param mark as in a review; or {@code illegal}; or {@code none} for an empty cell
 */
public record GivenMove(String mark, Optional<Move> better, String text) {
    public static GivenMove of(Boards boards, Ruleset rules, Board board, String written, Duration limit) {
        if (written.isBlank()) {
            return new GivenMove("none", Optional.empty(), "no move was given");
        }
        try {
            MarkedMove marked = boards.mark(rules, board, MoveNotation.parseEither(written, rules, board), limit);
            return new GivenMove(
                    Labels.of(marked.mark()), marked.better(), marked.mark().phrase());
        } catch (BadInputException illegal) {
            return new GivenMove("illegal", Optional.empty(), String.valueOf(illegal.getMessage()));
        }
    }
}
