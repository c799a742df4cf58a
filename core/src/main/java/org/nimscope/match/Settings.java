package org.nimscope.match;

import java.util.Optional;
import org.nimscope.play.Level;
import org.nimscope.play.Side;

/**
 * How a match is played, apart from its rules and its board.
 *
 * @param tutor whether hints and explanations are offered
 * @param earlier the score before this game
 * @param here the side that is played on this device, when two players have a device each
 */
public record Settings(
        Seats seats, Level level, long seed, boolean tutor, Score earlier, Opening opening, Optional<Side> here) {
    /** The seats that a game began with, and how they were chosen. Swapping sides later does not change these. */
    public record Opening(Seats seats, Seating seating) {}

    public Settings {
        here = here.filter(side -> seats == Seats.TWO_PLAYERS);
    }

    public static Settings of(Seats seats, Level level, long seed) {
        return new Settings(
                seats, level, seed, true, Score.NONE, new Opening(seats, Seating.AS_ASKED), Optional.empty());
    }

    /** Each player's earlier wins go with them to their new seat. */
    public Settings withPlayers(Seats newSeats, Level newLevel) {
        return new Settings(newSeats, newLevel, seed, tutor, earlier.reseated(seats, newSeats), opening, here);
    }

    public Settings withTutor(boolean offered) {
        return new Settings(seats, level, seed, offered, earlier, opening, here);
    }

    public Settings withEarlier(Score score) {
        return new Settings(seats, level, seed, tutor, score, opening, here);
    }

    public Settings withOpening(Opening begun) {
        return new Settings(seats, level, seed, tutor, earlier, begun, here);
    }

    public Settings withHere(Optional<Side> side) {
        return new Settings(seats, level, seed, tutor, earlier, opening, side);
    }
}
