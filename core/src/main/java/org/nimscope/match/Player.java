package org.nimscope.match;

import static org.nimscope.words.Words.counted;
import static org.nimscope.words.Words.say;

import org.nimscope.rules.Board;
import org.nimscope.rules.Move;

/** Who sits on a side, and what is said of them. */
public enum Player {
    YOU,
    COMPUTER,
    PLAYER_1,
    PLAYER_2;

    public String title() {
        return switch (this) {
            case YOU -> say("You");
            case COMPUTER -> say("The computer");
            case PLAYER_1, PLAYER_2 -> say("Player {number}", number());
        };
    }

    public String takes(Move move) {
        Move.Split cut =
                move.split().filter(split -> move.from(split.heap()) == 0).orElse(null);
        if (cut != null) {
            return splits(Board.nameOf(cut.heap()), cut.stays(), cut.goes());
        }
        return switch (this) {
            case YOU -> say("You take {move}", move);
            case COMPUTER -> say("The computer takes {move}", move);
            case PLAYER_1, PLAYER_2 -> say("Player {number} takes {move}", number(), move);
        };
    }

    private String splits(String heap, long first, long second) {
        return switch (this) {
            case YOU -> say("You split {heap} into {first} and {second}", heap, first, second);
            case COMPUTER -> say("The computer splits {heap} into {first} and {second}", heap, first, second);
            case PLAYER_1, PLAYER_2 ->
                say("Player {number} splits {heap} into {first} and {second}", number(), heap, first, second);
        };
    }

    public String isToMove() {
        return switch (this) {
            case YOU -> say("Your move.");
            case COMPUTER -> say("The computer is thinking…");
            case PLAYER_1, PLAYER_2 -> say("Player {number} to move.", number());
        };
    }

    /** The computer never resigns. */
    public String resigns() {
        return this == YOU ? say("You resign.") : say("Player {number} resigns.", number());
    }

    /** This and the next two are clauses, which begin in lower case. */
    public String wins() {
        return switch (this) {
            case YOU -> say("you win");
            case COMPUTER -> say("the computer wins");
            case PLAYER_1, PLAYER_2 -> say("Player {number} wins", number());
        };
    }

    public String winsIn(long moves) {
        return switch (this) {
            case YOU -> counted(moves, "you win in {count} move", "you win in {count} moves");
            case COMPUTER -> counted(moves, "the computer wins in {count} move", "the computer wins in {count} moves");
            case PLAYER_1, PLAYER_2 ->
                counted(
                        moves,
                        "Player {number} wins in {count} move",
                        "Player {number} wins in {count} moves",
                        number());
        };
    }

    public String winsWithBestPlay() {
        return switch (this) {
            case YOU -> say("you win with best play");
            case COMPUTER -> say("the computer wins with best play");
            case PLAYER_1, PLAYER_2 -> say("Player {number} wins with best play", number());
        };
    }

    public String missedAWin(Board board, Move move) {
        return switch (this) {
            case YOU -> say("You had a win on {board}, and took {move}.", board, move);
            case COMPUTER -> say("The computer had a win on {board}, and took {move}.", board, move);
            case PLAYER_1, PLAYER_2 ->
                say("Player {number} had a win on {board}, and took {move}.", number(), board, move);
        };
    }

    private int number() {
        return this == PLAYER_1 ? 1 : 2;
    }
}
