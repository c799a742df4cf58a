package org.nimscope.match;

import static org.nimscope.words.Words.later;
import static org.nimscope.words.Words.say;

import java.util.Arrays;
import org.nimscope.chance.Dice;
import org.nimscope.play.Game;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;

/** Well-known games. */
public enum Preset {
    FOCAL("1970", later("Plain Nim"), later("5 6 7, and the last piece wins")),
    MARIENBAD("marienbad", later("Marienbad"), later("1 3 5 7, and the last piece loses")),
    TWENTY_ONE("twenty-one", later("Twenty-one"), later("21 pieces, take up to 3, and the last piece loses")),
    WHIRLWIND("1955", later("The 1955 game"), later("eight random heaps, several to a move"));

    private final String label;
    private final String title;
    private final String summary;

    Preset(String label, String title, String summary) {
        this.label = label;
        this.title = title;
        this.summary = summary;
    }

    public String label() {
        return label;
    }

    /** Returns the name to show a newcomer, to whom the label "1970" would not say that this is plain Nim. */
    public String title() {
        return say(title);
    }

    public String summary() {
        return say(summary);
    }

    public static Preset named(String label) {
        return Arrays.stream(values())
                .filter(preset -> preset.label.equalsIgnoreCase(label))
                .findFirst()
                .orElseThrow(
                        () -> new BadInputException(say("the preset must be 1970, marienbad, twenty-one or 1955")));
    }

    public Game game(long seed) {
        return switch (this) {
            case FOCAL -> Game.of(Rules.PLAIN, Board.of(5, 6, 7));
            case MARIENBAD -> Game.of(Rules.PLAIN.withMisere(true), Board.of(1, 3, 5, 7));
            case TWENTY_ONE -> Game.of(new Rules(3, 1, true), Board.of(21));
            case WHIRLWIND -> randomGame(Dice.splitMix(seed));
        };
    }

    /** Returns a start with as many heaps as a game needs: cut short, or carried on with one more piece in each. */
    public static Board fitted(Board start, Ruleset rules) {
        long[] heaps = Arrays.copyOf(start.heaps(), rules.startingHeaps().orElse(start.size()));
        for (int heap = start.size(); heap < heaps.length; heap++) {
            heaps[heap] = heaps[heap - 1] + 1;
        }
        return Board.of(heaps);
    }

    /** Heaps are kept small enough for a game of some minutes, and for a proof from the first move. */
    private static Game randomGame(Dice dice) {
        Rules rules = new Rules(3 + dice.nextInt(7), 2 + dice.nextInt(3), false);
        return Game.of(rules, Board.of(dice.longs(8, 4, 20)));
    }
}
