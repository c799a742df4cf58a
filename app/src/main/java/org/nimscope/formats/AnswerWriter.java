package org.nimscope.formats;

/** One of the ways in which {@code solve} prints. */
public interface AnswerWriter {
    void write(Answer answer);

    /** A bad line is always reported on standard error; a format may also hold its place. */
    default void write(BoardSource.Bad bad) {}

    void flush();
}
