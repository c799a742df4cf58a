package org.nimscope.grade;

import java.time.Duration;
import java.util.List;
import org.nimscope.rules.Ruleset;
import org.nimscope.submission.Convention;

/**
 * What every student is given.
 *
 * @param boards smallest first
 * @param time a program's time for one board
 */
public record Exam(Ruleset rules, Convention convention, List<SetBoard> boards, Duration time) {
    public Exam {
        boards = boards.stream().sorted(SetBoard.SMALLEST_FIRST).toList();
    }

    /** Returns the kinds that occur. */
    List<BoardKind> kinds() {
        return boards.stream().map(SetBoard::kind).distinct().sorted().toList();
    }

    List<SetBoard> boardsOf(BoardKind kind) {
        return boards.stream().filter(set -> set.kind() == kind).toList();
    }
}
