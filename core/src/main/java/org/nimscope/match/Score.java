package org.nimscope.match;

import static org.nimscope.words.Words.say;

import java.util.List;
import org.nimscope.play.Side;
import org.nimscope.rules.BadInputException;

/**
 * Games won in a run of rematches.
 *
 * @param home the wins of the human, or of Player 1
 * @param away the wins of the computer, or of Player 2
 */
public record Score(int home, int away) {
    public static final Score NONE = new Score(0, 0);

    private static final int MOST = 1_000_000;

    public Score {
        if (Math.min(home, away) < 0 || Math.max(home, away) > MOST) {
            throw new BadInputException(say("a score counts 0 to 1,000,000 games for each player"));
        }
    }

    Score plusWin(Seats seats, Side winner) {
        Side homeSide = seats == Seats.COMPUTER_FIRST ? Side.SECOND : Side.FIRST;
        return winner == homeSide ? new Score(home + 1, away) : new Score(home, away + 1);
    }

    /** When the computer takes Player 1's place, it is Player 2 who becomes "you"; and the same on the way back. */
    Score reseated(Seats before, Seats after) {
        List<Seats> both = List.of(before, after);
        return both.contains(Seats.TWO_PLAYERS) && both.contains(Seats.COMPUTER_FIRST)
                ? new Score(/* home= */ away, /* away= */ home)
                : this;
    }

    public String text(Seats seats) {
        return seats == Seats.TWO_PLAYERS
                ? say("Score: Player 1 has {first}, Player 2 has {second}.", home, away)
                : say("Score: you {yours}, the computer {its}.", home, away);
    }
}
