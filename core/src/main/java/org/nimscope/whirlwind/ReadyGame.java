package org.nimscope.whirlwind;

import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.words.Labels;

/** Games that a visitor can start without setting them up. Whoever moves first can win each. */
@SuppressWarnings("ImmutableEnumChecker") // Limits and Board are immutable, though the checker cannot see it.
public enum ReadyGame {
    SHORT(new Limits(3, 1), Board.of(3, 4, 5, 0, 0, 0, 0, 0)),
    FULL(new Limits(5, 2), Board.of(12, 7, 15, 9, 14, 4, 11, 8)),
    /** The tape's rule calls this board lost for the player to move. */
    BEAT_THE_TAPE(new Limits(3, 2), Board.of(1, 1, 1, 4, 0, 0, 0, 0));

    private final Limits limits;
    private final Board groups;

    ReadyGame(Limits limits, Board groups) {
        this.limits = limits;
        this.groups = groups;
    }

    public static ReadyGame named(String label) {
        return Labels.find(values(), label)
                .orElseThrow(() -> new BadInputException(say("a ready game is short, full or beat-the-tape")));
    }

    public boolean needsTape() {
        return this == BEAT_THE_TAPE;
    }

    /** Returns the switches for each of the nine presses that set the game up, as the memo has it. */
    public List<Switches> presses() {
        Switches rules = new Switches(limits.n(), limits.m(), 0, 0);
        List<Switches> presses = new ArrayList<>(List.of(rules));
        for (long size : groups.heaps()) {
            presses.add(rules.withAmount((int) size));
        }
        return presses;
    }

    /** Returns switches that make a legal first removal, one piece from A. */
    public Switches firstRemoval() {
        return new Switches(limits.n(), limits.m(), 0, 0).withAmount(1);
    }

    /** Promises no win against the tape in general, since the tape can add pieces. */
    public String introduction(boolean tape) {
        if (needsTape()) {
            return say("By the tape's rule you have lost already. It is wrong: find the win.");
        }
        return sentences(
                say("Whoever takes the last piece wins."),
                tape ? say("You move first, against the tape.") : say("You move first, and can win."));
    }

    /** Returns whether a console holds a ready game in which nothing has happened yet. */
    public static boolean isUntouched(Console console) {
        return console.counters().equals(Counters.START.to(Console.Step.REMOVE))
                && Arrays.stream(values())
                        .anyMatch(game -> game.limits.equals(console.limits()) && game.groups.equals(console.groups()));
    }
}
