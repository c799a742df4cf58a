package org.nimscope.submission;

/** The ways in which a program fails on a board. */
public enum Failure {
    LOSING_MOVE,
    ILLEGAL_MOVE,
    NO_ANSWER,
    NO_FUNCTION,
    CRASH,
    TOO_SLOW,
    TOO_MUCH_MEMORY,
    TOO_MUCH_OUTPUT,
    NOT_TRIED
}
