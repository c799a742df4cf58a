package org.nimscope.supply;

/** What a table is wanted for. */
public enum Need {
    /** One board's verdict. The table may stop at the first lost board in reach, and need not be kept. */
    MOVE,
    /** To look up a board and all below it, now and later. */
    COVER,
    /** The same, but a part is of use too, so the work goes on even if it plainly cannot end in time. */
    PROGRESS
}
