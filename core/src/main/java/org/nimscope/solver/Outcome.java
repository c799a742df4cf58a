package org.nimscope.solver;

/** What best play gives the player to move. */
public enum Outcome {
    /** Proved won. */
    WIN,
    /** Proved lost. */
    LOSS,
    /** Not proved either way. */
    UNKNOWN
}
