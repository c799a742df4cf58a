package org.nimscope.play;

/** One of the two players, named by who moves first. */
public enum Side {
    /** Makes the first move. */
    FIRST,
    /** Makes the second move. */
    SECOND;

    /** Returns the other player. */
    public Side other() {
        return this == FIRST ? SECOND : FIRST;
    }

    /** Returns who makes the move at an index, counting moves from 0. */
    public static Side ofMove(int index) {
        return index % 2 == 0 ? FIRST : SECOND;
    }
}
