package org.nimscope.match;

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
                .orElseThrow(() -> new BadInputException("players must be human-first, computer-first or two-players"));
    }

    public boolean isComputer(Side side) {
        return this == (side == Side.FIRST ? COMPUTER_FIRST : HUMAN_FIRST);
    }

    /** Returns the player's name as the subject of a sentence. */
    public String nameOf(Side side) {
        if (this == TWO_PLAYERS) {
            return side == Side.FIRST ? "Player 1" : "Player 2";
        }
        return isComputer(side) ? "The computer" : "You";
    }

    /** Returns the name and a verb that agrees with it, as in "You win" or "The computer takes". */
    public String does(Side side, String verb) {
        return nameOf(side) + " " + verb + (this == TWO_PLAYERS || isComputer(side) ? "s" : "");
    }
}
