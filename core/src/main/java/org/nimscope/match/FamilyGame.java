package org.nimscope.match;

import static org.nimscope.words.Words.later;
import static org.nimscope.words.Words.say;

import java.util.Arrays;
import java.util.Optional;
import org.nimscope.heapgame.HeapGames;
import org.nimscope.play.Game;
import org.nimscope.rules.Board;
import org.nimscope.rules.Ruleset;

/** The games of the family that a page offers by name, each with a board that makes a short game. */
public enum FamilyGame {
    ONE_THREE_FOUR(
            "take:1,3,4",
            later("One, three or four"),
            later("Take exactly one of those amounts from a heap."),
            "ooxxx/oooooo",
            6,
            9,
            10),
    SQUARES(
            "squares",
            later("Take a square"),
            later("Take a square number of pieces from a heap."),
            "ooxxxx/ooooo",
            13,
            19),
    KAYLES("kayles", later("Kayles"), later("Knock down one pin, or two neighbours."), "ii!!ii/iii.ii", 7, 9),
    DAWSONS_KAYLES(
            "dawsons-kayles",
            later("Dawson's Kayles"),
            later("Always knock down two neighbours."),
            "i!!iii/ii..ii",
            8,
            10),
    DAWSONS_CHESS(
            "dawsons-chess",
            later("Dawson's chess"),
            later("Knock down three neighbours, two at an end, or a pin that stands alone."),
            "i!!!ii/..iiii",
            7,
            10),
    OFFICERS(
            "officers",
            later("Officers"),
            later("Knock down one pin, but never one that stands alone."),
            "ii!iii/i.i.ii",
            7,
            9),
    GRUNDY("grundy", later("Grundy's game"), later("Cut a heap into two of different sizes."), "oo|ooo/o.oooo", 8, 9),
    LASKER(
            "lasker",
            later("Lasker's Nim"),
            later("Take pieces as in Nim, or cut a heap in two."),
            "ooo|oo/ooxxx",
            3,
            5,
            8),
    WYTHOFF(
            "wythoff",
            later("Wythoff's game"),
            later("Take from one heap or equally from both, as a queen heads for the corner."),
            "#.#.#Q/.#.#x#/#.#x#.",
            9,
            7),
    STAIRCASE(
            "staircase",
            later("Staircase Nim"),
            later("Move pieces down a stair, and off the lowest."),
            "....oo/..oo##/oo####",
            2,
            3,
            4,
            3),
    THREE_GAMES(
            "take:1,3,4+kayles+nim",
            later("Three games at once"),
            later("Each heap has a rule of its own."),
            "ooxxx/ii.iii/oooo",
            10,
            8,
            5);

    private final String id;
    private final String title;
    private final String summary;
    private final String sketch;

    @SuppressWarnings("ImmutableEnumChecker") // A board is immutable.
    private final Board start;

    FamilyGame(String id, String title, String summary, String sketch, long... heaps) {
        this.id = id;
        this.title = title;
        this.summary = summary;
        this.sketch = sketch;
        start = Board.of(heaps);
    }

    /** Returns the game with an {@link Ruleset#id}, if it is one of these. */
    public static Optional<FamilyGame> withId(String id) {
        return Arrays.stream(values()).filter(game -> game.id.equals(id)).findFirst();
    }

    public String id() {
        return id;
    }

    public String title() {
        return say(title);
    }

    public String summary() {
        return say(summary);
    }

    /**
     * Returns a small picture, with / between its lines: o is a piece and i a pin, x and ! are those when chosen, | is a cut,
     * Q a queen, # a block and . a space.
     */
    public String sketch() {
        return sketch;
    }

    public Game game() {
        return Game.of(rules(), start);
    }

    public Ruleset rules() {
        return HeapGames.named(id, false);
    }
}
