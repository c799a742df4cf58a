package org.nimscope.api;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nimscope.match.Match;
import org.nimscope.match.Preset;
import org.nimscope.match.Seating;
import org.nimscope.match.Seats;
import org.nimscope.match.Settings;
import org.nimscope.play.Game;
import org.nimscope.play.Level;

/**
 * What a player asks of a new game.
 *
 * @param deal gives the rules and the board for a seed
 * @param seats null gives the human the winning side
 */
public record GameSetup(Deal deal, Level level, @Nullable Seats seats) {
    /** A preset, or a board that is the same for every seed. */
    @FunctionalInterface
    public interface Deal {
        Game game(long seed);
    }

    /** Returns the setup for a match's rematch, as far as the match itself tells. */
    public static GameSetup of(Match match) {
        Game start = match.game().upTo(0);
        if (!presetOf(match).equals(Optional.of(Preset.WHIRLWIND))) {
            return new GameSetup(seed -> start, match.level(), rematchSeats(match));
        }
        // A new board may be won for the other side, and a preset promises the human the winning one.
        return new GameSetup(
                Preset.WHIRLWIND::game, match.level(), match.seats() == Seats.TWO_PLAYERS ? Seats.TWO_PLAYERS : null);
    }

    /** Returns the preset that deals a match's start from its seed. So links and records need not name one. */
    public static Optional<Preset> presetOf(Match match) {
        return Arrays.stream(Preset.values())
                .filter(preset -> preset.game(match.seed()).equals(match.game().upTo(0)))
                .findFirst();
    }

    /** Returns the setup for the rematch of a game that began with this one. */
    public GameSetup after(Match finished) {
        return new GameSetup(deal, finished.level(), rematchSeats(finished));
    }

    /** A swap of sides lasts for its game only, but a friend who came or went stays so. */
    private static @Nullable Seats rematchSeats(Match match) {
        Settings.Opening opening = match.settings().opening();
        if (match.seats() == Seats.TWO_PLAYERS || opening.seats() == Seats.TWO_PLAYERS) {
            return match.seats();
        }
        return opening.seating() == Seating.AS_ASKED ? opening.seats() : null;
    }

    public GameSetup withSeats(Seats chosen) {
        return new GameSetup(deal, level, chosen);
    }
}
