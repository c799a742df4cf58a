package org.nimscope.whirlwind;

import org.nimscope.whirlwind.Console.Step;

/**
 * How far the routine has got.
 *
 * @param presses the groups filled so far, or the removals made this turn
 * @param reduced a bit for each group reduced this turn, A being the lowest
 * @param opening whether the machine has yet to move in this game
 */
public record Counters(Step step, int presses, int reduced, boolean opening) {
    static final Counters START = new Counters(Step.READ_RULES, 0, 0, true);

    /** Returns the start of a step, with no press made and no group reduced. */
    Counters to(Step next) {
        return new Counters(next, 0, 0, opening);
    }

    Counters afterPress() {
        return new Counters(step, presses + 1, reduced, opening);
    }

    Counters afterReducing(int group) {
        return new Counters(step, presses, reduced | 1 << group, opening);
    }

    Counters afterMachineMove() {
        return new Counters(step, presses, reduced, false);
    }

    public boolean hasReduced(int group) {
        return (reduced >>> group & 1) != 0;
    }
}
