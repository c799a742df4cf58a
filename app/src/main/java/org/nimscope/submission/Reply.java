package org.nimscope.submission;

import java.util.Optional;
import org.nimscope.process.Ending;
import org.nimscope.process.Excess;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Ruleset;

/**
 * What a program did with one board.
 *
 * @param errors the end of its standard error
 */
public record Reply(Board board, Optional<AnswerLine> line, Optional<Excess> excess, int status, String errors) {
    /** What starts the line on which our callers give a function's result. The scripts beside this class know it too. */
    static final String RETURNED = "returned: ";

    /** Room for a long prompt, and for each heap's number with some words around it. */
    private static final int LONGEST_PROMPT = 1_000;

    private static final int LONGEST_NUMBER = 40;

    static Reply of(Board board, Ending ending, boolean isOfFunction) {
        Optional<AnswerLine> line = isOfFunction
                ? ending.output()
                        .lines()
                        .reduce((earlier, later) -> later)
                        .filter(last -> last.startsWith(RETURNED))
                        .map(last -> new AnswerLine(last.substring(RETURNED.length())))
                : AnswerLine.lastIn(ending.output());
        int longest = LONGEST_PROMPT + LONGEST_NUMBER * board.size();
        return new Reply(
                board,
                line.map(AnswerLine::text)
                        .map(text -> new AnswerLine(text.substring(Math.max(0, text.length() - longest)))),
                ending.excess(),
                ending.status(),
                ending.errors());
    }

    /** Returns its legal move. That counts even if it then crashed, as one does that goes on to ask for the opponent's. */
    public Move move(Convention convention, Ruleset rules) throws Miss {
        if (excess.isPresent()) {
            throw missFor(excess.get());
        }
        try {
            return convention.read(
                    line.orElseThrow(() -> new Miss(Failure.NO_ANSWER, "It printed no number.")), rules, board);
        } catch (Miss miss) {
            throw status != 0 && miss.failure() == Failure.NO_ANSWER ? new Miss(Failure.CRASH, crash()) : miss;
        }
    }

    static Miss missFor(Excess excess) {
        return switch (excess) {
            case TIME -> new Miss(Failure.TOO_SLOW, "It did not end in the time allowed.");
            case MEMORY ->
                new Miss(Failure.TOO_MUCH_MEMORY, "It used over " + Excess.MOST_MEGABYTES + " MB of memory.");
            case OUTPUT ->
                new Miss(Failure.TOO_MUCH_OUTPUT, "It printed over " + Excess.MOST_PRINTED_MEGABYTES + " MB.");
        };
    }

    /** A C program says nothing when a signal ends it. Its status is then 128 plus the signal's number. */
    private String crash() {
        return switch (status) {
            case 128 + 8 -> "It crashed with an arithmetic error, such as a division by 0.";
            case 128 + 11 -> "It crashed with a segmentation fault.";
            default -> "It crashed, with exit status " + status + ".";
        };
    }
}
