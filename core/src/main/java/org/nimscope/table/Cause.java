package org.nimscope.table;

/** Why work on a table stopped short. */
public enum Cause {
    TIME,
    MEMORY,
    DISK,
    CANCELLED
}
