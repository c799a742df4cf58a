package org.nimscope.batch;

import java.util.Map;
import java.util.Set;
import org.nimscope.api.Solution;

/** One of the ways in which {@code solve} prints. */
public interface AnswerWriter {
    /** The fields of an answer, which no label may be named after. */
    Set<String> FIELDS = Set.of(
            "heaps",
            "outcome",
            "take",
            "method",
            "nimSum",
            "period",
            "reason",
            "winningMoves",
            "complete",
            "winningMoveCount",
            "grundy",
            "remoteness",
            "valuesReason",
            "explanation",
            "line",
            "error");

    /** The labels are those of the board's row in a file. */
    void write(Solution solution, Map<String, String> labels);

    /** A bad line is always reported on standard error; a format may also hold its place. */
    default void write(BoardSource.Bad bad) {}

    void flush();
}
