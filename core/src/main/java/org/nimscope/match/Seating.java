package org.nimscope.match;

/** How it was decided who moves first. */
public enum Seating {
    AS_ASKED,
    WINNING_SIDE,
    WINNING_SIDE_UNKNOWN
}
