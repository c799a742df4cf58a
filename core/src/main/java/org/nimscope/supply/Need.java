package org.nimscope.supply;

/** What a table is wanted for. */
public enum Need {
    /** One board's verdict. It may stop at the first lost board in reach, and need not be kept. */
    MOVE,
    /** To look up a board and all below it, now and later. */
    COVER,
    /** The same, but a part of it is of use too. */
    PREPARE,
    /** All of it, for the caller to have. */
    WHOLE,
    /** Its count of lost boards. */
    COUNT;

    /** Whether the work ends as soon as it plainly cannot be done in time. */
    boolean givesUp() {
        return this == MOVE || this == COVER;
    }

    /** Whether the table is the caller's alone, and so may spill to disk. */
    boolean isPrivate() {
        return this == WHOLE || this == COUNT;
    }
}
