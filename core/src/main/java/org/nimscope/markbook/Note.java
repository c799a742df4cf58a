package org.nimscope.markbook;

/**
 * Something that a teacher has said. A note is never changed: a later one on the same subject outranks it. So notes from
 * two tabs, or from two files, can be put together in any order.
 */
public sealed interface Note permits ClassList, Assignment, WorkDate {
    /** Of the notes on one subject, the one with the highest counts. */
    int edit();
}
