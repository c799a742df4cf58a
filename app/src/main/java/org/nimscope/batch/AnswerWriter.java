package org.nimscope.batch;

import java.io.IOException;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nimscope.api.Solution;

/** One of the ways in which {@code solve} prints. */
public interface AnswerWriter {
    /** The fields of an answer, which no label may be named after. */
    Set<String> FIELDS = Set.of(
            "heaps",
            "outcome",
            "take",
            "leaves",
            "winningLeaves",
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

    /** The further fields of a row whose move is marked. */
    Set<String> MARK_FIELDS = Set.of("mark", "better", "betterLeaves", "markText");

    /** The labels and the given move are those of the board's row in a file. */
    void write(Solution solution, Map<String, String> labels, @Nullable GivenMove given) throws IOException;

    /** A bad line is always reported on standard error; a format may also hold its place. */
    default void write(BoardSource.Bad bad) throws IOException {}
}
