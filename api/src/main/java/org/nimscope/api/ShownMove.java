package org.nimscope.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.nimscope.match.Player;
import org.nimscope.play.Game;
import org.nimscope.rules.Move;

/** A move for a front to act out, so that the board shows what the words speak of. */
public record ShownMove(boolean byPupil, Move move, Game after) {
    /** Returns a pupil's move, if they made one, and then the reply to it, if there is one. */
    static List<ShownMove> exchange(Game game, Optional<Move> move, Optional<Move> reply) {
        List<ShownMove> shown = new ArrayList<>();
        if (move.isPresent()) {
            Game left = game.play(move.get());
            shown.add(new ShownMove(true, move.get(), left));
            reply.ifPresent(answer -> shown.add(new ShownMove(false, answer, left.play(answer))));
        }
        return shown;
    }

    public String text() {
        return (byPupil ? Player.YOU : Player.COMPUTER).takes(move);
    }
}
