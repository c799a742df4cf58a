package org.nimscope.grade;

import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimscope.submission.Convention;
import org.nimscope.submission.Failure;
import org.nimscope.submission.StudentProgram;

/**
 * One student's marks.
 *
 * @param wrong the boards that it failed, smallest first
 * @param otherwise another convention, under which the program does better
 */
public record Grade(Exam exam, StudentProgram program, List<Wrong> wrong, Optional<Otherwise> otherwise) {
    /** {@code errors} is the end of the program's standard error, if it did not end well. */
    record Wrong(SetBoard set, Failure failure, String sentence, String errors) {}

    record Otherwise(Convention convention, int right) {}

    public String student() {
        return program.student();
    }

    int boards() {
        return exam.boards().size();
    }

    int right() {
        return boards() - wrong.size();
    }

    int right(BoardKind kind) {
        return exam.boardsOf(kind).size()
                - (int) wrong.stream().filter(each -> each.set.kind() == kind).count();
    }

    /** Returns what the marker should know beside the score. There is nothing for full marks. */
    List<String> notes() {
        if (program instanceof StudentProgram.Unfit unfit) {
            return List.of(unfit.reason());
        }
        Optional<String> better =
                otherwise.map(other -> "It would get " + other.right + " with " + other.convention.options() + ".");
        return Stream.concat(better.stream(), failureCounts().stream()).toList();
    }

    String note() {
        return String.join(" ", notes());
    }

    Optional<String> failureCounts() {
        return wrong.stream()
                .collect(Collectors.groupingBy(Wrong::failure, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(count -> heading(count.getKey()) + ": " + count.getValue() + ".")
                .reduce((some, more) -> some + " " + more);
    }

    private static String heading(Failure failure) {
        return switch (failure) {
            case LOSING_MOVE -> "Losing moves";
            case ILLEGAL_MOVE -> "Illegal moves";
            case NO_ANSWER -> "No answer";
            case NO_FUNCTION -> "Function missing";
            case CRASH -> "Crashes";
            case TOO_SLOW -> "Too slow";
            case TOO_MUCH_MEMORY -> "Too much memory";
            case TOO_MUCH_OUTPUT -> "Too much output";
            case NOT_TRIED -> "Given up";
        };
    }
}
