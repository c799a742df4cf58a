package org.nimscope.match;

import static org.nimscope.words.Words.say;

import org.nimscope.play.Side;
import org.nimscope.rules.BadInputException;
import org.nimscope.words.Labels;

/** Who plays which side. */
public enum Seats {
    HUMAN_FIRST,
    COMPUTER_FIRST,
    TWO_PLAYERS;

    public String label() {
        return Labels.of(this);
    }

    public static Seats named(String label) {
        return Labels.find(values(), label)
                .orElseThrow(
                        () -> new BadInputException(say("players must be human-first, computer-first or two-players")));
    }

    public boolean isComputer(Side side) {
        return this == (side == Side.FIRST ? COMPUTER_FIRST : HUMAN_FIRST);
    }

    public Player player(Side side) {
        if (this == TWO_PLAYERS) {
            return side == Side.FIRST ? Player.PLAYER_1 : Player.PLAYER_2;
        }
        return isComputer(side) ? Player.COMPUTER : Player.YOU;
    }
}
