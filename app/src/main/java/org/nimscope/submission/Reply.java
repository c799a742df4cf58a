package org.nimscope.submission;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.nimscope.process.Ending;
import org.nimscope.process.Excess;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Ruleset;

/**
 * What a program did with one board.
 *
 * @param lines those that may hold its answer, the likelier first
 * @param errors the end of its standard error
 */
public record Reply(
        Board board, List<AnswerLine> lines, Optional<Excess> excess, int status, boolean isOfFunction, String errors) {
    /** What starts the line on which our callers give a function's result. The scripts beside this class know it too. */
    static final String RETURNED = "returned: ";

    /** The exit status of those callers if there is no such function. */
    static final int NO_FUNCTION = 66;

    /** Room for a long prompt, and for each heap's number with some words around it. */
    private static final int LONGEST_PROMPT = 1_000;

    private static final int LONGEST_NUMBER = 40;

    /** A legal move, and the line that it was read from. */
    public record Answer(AnswerLine line, Move move) {}

    static Reply of(Board board, Ending ending, boolean isOfFunction) {
        Stream<AnswerLine> lines = isOfFunction
                ? ending
                        .output()
                        .lines()
                        .reduce((earlier, later) -> later)
                        .filter(last -> last.startsWith(RETURNED))
                        .map(last -> new AnswerLine(last.substring(RETURNED.length())))
                        .stream()
                : AnswerLine.lastIn(ending.output()).stream();
        int longest = LONGEST_PROMPT + LONGEST_NUMBER * board.size();
        return new Reply(
                board,
                lines.map(line -> new AnswerLine(line.end(longest))).toList(),
                ending.excess(),
                ending.status(),
                isOfFunction,
                ending.errors());
    }

    /** Returns its legal move. That counts even if it then crashed, as one does that goes on to ask for the opponent's. */
    public Answer answer(Convention convention, Ruleset rules) throws Miss {
        if (excess.isPresent()) {
            throw missFor(excess.get());
        }
        if (isOfFunction && status == NO_FUNCTION) {
            throw new Miss(Failure.NO_FUNCTION, "It lacks the function that the assignment asks for.");
        }
        List<Miss> misses = new ArrayList<>();
        for (AnswerLine line : lines) {
            try {
                return new Answer(line, convention.read(line, rules, board));
            } catch (Miss miss) {
                misses.add(miss);
            }
        }
        Miss likeliest = misses.isEmpty() ? new Miss(Failure.NO_ANSWER, "It gave no number.") : misses.get(0);
        throw status != 0 && likeliest.failure() == Failure.NO_ANSWER ? new Miss(Failure.CRASH, crash()) : likeliest;
    }

    private static Miss missFor(Excess excess) {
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
