package org.nimscope.play;

import static org.nimscope.words.Words.say;

import java.time.Duration;
import java.util.Arrays;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Solver;

/** The built-in opponents: four strengths and the two historic programs. */
public enum Level {
    /** Moves at random. */
    EASY("easy"),
    /** Plays its best move half of the time. */
    MEDIUM("medium"),
    /** Slips one move in six, and not at all near the end. */
    HARD("hard"),
    /** Plays the solver's move, which wins every won board that can be proved in time. */
    PERFECT("perfect"),
    /** The residue rule of the 1955 Whirlwind program, made legal. For normal play. */
    WHIRLWIND("1955"),
    /** The 1970 FOCAL program's choice of move. For plain Nim. */
    FOCAL("1970");

    private static final Budget THINKING_TIME = Budget.of(Duration.ofMillis(500));

    private final String label;

    Level(String label) {
        this.label = label;
    }

    /** Returns the name that players use: easy, medium, hard, perfect, 1955 or 1970. */
    public String label() {
        return label;
    }

    /**
     * Returns the level with a {@link #label}.
     *
     * @throws BadInputException if there is none
     */
    public static Level named(String label) {
        return Arrays.stream(values())
                .filter(level -> level.label.equalsIgnoreCase(label))
                .findFirst()
                .orElseThrow(() ->
                        new BadInputException(say("the level must be easy, medium, hard, perfect, 1955 or 1970")));
    }

    /**
     * Checks that this opponent knows how to play under some rules.
     *
     * @throws BadInputException if it does not
     */
    public void check(Rules rules) {
        check((Ruleset) rules);
    }

    /** The same, for any game. */
    public void check(Ruleset rules) {
        if ((this == WHIRLWIND || this == FOCAL) && !(rules instanceof Rules)) {
            throw new BadInputException(say("the {year} opponent plays only Nim; choose a level", label));
        }
        if (this == WHIRLWIND && rules.misere()) {
            throw new BadInputException(
                    say("the 1955 opponent cannot play misere; let the last piece win, or choose a level"));
        }
        if (this == FOCAL && !rules.equals(Rules.PLAIN)) {
            throw new BadInputException(
                    say("the 1970 opponent plays plain Nim only: no max take, one heap a move, no misere"));
        }
    }

    /** Returns the opponent, which replies within a second. Its chance moves depend on the seed and the game alone. */
    public Opponent opponent(Solver solver, long seed) {
        return opponent(solver, seed, THINKING_TIME);
    }

    /** Returns the opponent, with a budget of your own for each move. */
    public Opponent opponent(Solver solver, long seed, Budget eachMove) {
        Opponent chosen = switch (this) {
            case EASY -> new Fallible(solver, eachMove, seed, 0, 0);
            case MEDIUM -> new Fallible(solver, eachMove, seed, 0.5, 0);
            case HARD -> new Fallible(solver, eachMove, seed, 5.0 / 6, 8);
            case PERFECT -> new Fallible(solver, eachMove, seed, 1, 0);
            case WHIRLWIND -> Historic::whirlwind;
            case FOCAL -> Historic::focal;
        };
        return game -> {
            check(game.ruleset());
            if (game.isOver()) {
                throw new BadInputException(say("the game is over; start another"));
            }
            return chosen.reply(game);
        };
    }
}
