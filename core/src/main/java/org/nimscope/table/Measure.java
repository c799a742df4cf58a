package org.nimscope.table;

/** What a table holds for each board. */
public enum Measure {
    /** Whether it is lost. */
    VERDICT,
    /** The least number that no move leads to; for normal play. */
    GRUNDY,
    /** The moves left when the winner hurries and the loser delays. */
    REMOTENESS
}
