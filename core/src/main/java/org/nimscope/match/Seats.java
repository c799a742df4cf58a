package org.nimscope.match;

import static org.nimscope.words.Words.say;

import java.util.Arrays;
import org.nimscope.play.Side;
import org.nimscope.rules.BadInputException;

/** Who plays which side. */
public enum Seats {
    HUMAN_FIRST("human-first"),
    COMPUTER_FIRST("computer-first"),
    TWO_PLAYERS("two-players");

    private final String label;

    Seats(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    public static Seats named(String label) {
        return Arrays.stream(values())
                .filter(seats -> seats.label.equals(label))
                .findFirst()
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
