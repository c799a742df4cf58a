package org.nimscope.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.nimscope.match.Player;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Ruleset;

/** A move for a front to act out, so that the board shows what the words speak of. */
public record ShownMove(boolean byPupil, Move move, Board after) {
    /** Returns a pupil's move, if they made one, and then the reply to it, if there is one. */
    static List<ShownMove> exchange(Ruleset rules, Board board, Optional<Move> move, Optional<Move> reply) {
        List<ShownMove> shown = new ArrayList<>();
        if (move.isPresent()) {
            Board left = rules.apply(board, move.get());
            shown.add(new ShownMove(true, move.get(), left));
            reply.ifPresent(answer -> shown.add(new ShownMove(false, answer, rules.apply(left, answer))));
        }
        return shown;
    }

    public String text() {
        return (byPupil ? Player.YOU : Player.COMPUTER).takes(move);
    }
}
