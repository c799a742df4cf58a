package org.nimscope.course;

import static org.nimscope.words.Words.counted;
import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.solver.Outcome;

/**
 * A pupil's work on a {@link Chart}, and what the course says of it.
 *
 * @param answers the right ones so far, and then the last if it was wrong. An answer is {@link #LOST} or {@link #WON}, a
 *     value, or the index of a board, as the chart's kind asks
 */
public record Marking(Chart chart, List<Integer> answers) {
    public static final int LOST = 0;
    public static final int WON = 1;

    /** No heap of a chart has a larger value. */
    public static final int LARGEST_VALUE = 5;

    /**
     * A board as it is drawn.
     *
     * @param outcome unknown until it is marked
     * @param current whether it is the one in question, or in play
     * @param reached whether that one can move to it
     */
    public record Cell(Board board, Outcome outcome, Optional<Long> value, boolean current, boolean reached) {}

    /** Returns a chart with all its right answers given. */
    static Marking finished(Chart chart) {
        IntStream open = IntStream.range(chart.given(), chart.boards().size());
        IntStream answers = chart.kind() == Chart.Kind.FIND
                ? open.filter(chart::isLost)
                : open.map(index -> answerAt(chart, index));
        return new Marking(chart, answers.boxed().toList());
    }

    private static int answerAt(Chart chart, int index) {
        return chart.kind() == Chart.Kind.VALUES ? (int) chart.valueAt(index) : chart.isLost(index) ? LOST : WON;
    }

    private boolean finds() {
        return chart.kind() == Chart.Kind.FIND;
    }

    private boolean isRight(int turn) {
        int answer = answers.get(turn);
        return finds() ? chart.isLost(answer) : answer == answerAt(chart, chart.given() + turn);
    }

    private boolean hasSlipped() {
        return !answers.isEmpty() && !isRight(answers.size() - 1);
    }

    private List<Integer> right() {
        return answers.subList(0, answers.size() - (hasSlipped() ? 1 : 0));
    }

    private int stillToMark() {
        return finished(chart).answers.size() - right().size();
    }

    public boolean isDone() {
        return stillToMark() == 0;
    }

    /** Returns the index of the board in question; or, where any order will do, of the first that is still to find. */
    private int asked() {
        return finds()
                ? finished(chart).answers.stream()
                        .filter(index -> !answers.contains(index))
                        .findFirst()
                        .orElseThrow()
                : chart.given() + right().size();
    }

    /** Returns the work after an answer. A wrong one is kept only until the next. */
    public Marking with(int answer) {
        if (isDone()) {
            throw new BadInputException(say("this board is finished"));
        }
        int most = switch (chart.kind()) {
            case COLOUR -> WON;
            case VALUES -> LARGEST_VALUE;
            case FIND -> chart.boards().size() - 1;
        };
        if (answer < 0 || answer > most) {
            throw new BadInputException(say("the answer must be 0 to {most}", most));
        }
        if (finds() && isMarkedLost(answer)) {
            throw new BadInputException(say(
                    "{board} is marked already; find another", chart.boards().get(answer)));
        }
        return new Marking(
                chart, Stream.concat(right().stream(), Stream.of(answer)).toList());
    }

    private boolean isMarkedLost(int index) {
        return chart.isLost(index) && (index < chart.given() || answers.contains(index));
    }

    /** Returns the cells while the chart is being marked. */
    List<Cell> cells() {
        if (isDone() || finds()) {
            return cells(board -> false, List.of());
        }
        return cells(chart.boards().get(asked())::equals, chart.after(asked()));
    }

    /** Returns the cells beside a board that is being played. */
    List<Cell> cellsBeside(Board played) {
        return cells(
                board -> chart.isGrid()
                        ? board.equals(played)
                        : Arrays.stream(played.heaps()).anyMatch(heap -> heap == board.heap(0)),
                List.of());
    }

    private List<Cell> cells(Predicate<Board> isCurrent, List<Board> reached) {
        int markedInOrder = isDone() ? chart.boards().size() : finds() ? chart.given() : asked();
        List<Board> found = IntStream.range(0, chart.boards().size())
                .filter(index -> finds() && isMarkedLost(index))
                .mapToObj(chart.boards()::get)
                .toList();
        return IntStream.range(0, chart.boards().size())
                .mapToObj(index -> {
                    Board board = chart.boards().get(index);
                    // On a grid, each lost board that is found rules out those that can move to it. In a row, that
                    // would give the pattern away.
                    boolean isMarked = index < markedInOrder
                            || found.contains(board)
                            || (chart.isGrid() && chart.after(index).stream().anyMatch(found::contains));
                    Outcome truth = chart.isLost(index) ? Outcome.LOSS : Outcome.WIN;
                    return new Cell(
                            board,
                            isMarked ? truth : Outcome.UNKNOWN,
                            isMarked && chart.kind() == Chart.Kind.VALUES
                                    ? Optional.of(chart.valueAt(index))
                                    : Optional.empty(),
                            isCurrent.test(board),
                            reached.contains(board));
                })
                .toList();
    }

    /** Returns, while a value is asked for, what each move leaves and what that is worth. */
    public List<String> options() {
        if (chart.kind() != Chart.Kind.VALUES || isDone()) {
            return List.of();
        }
        return chart.after(asked()).stream()
                .map(left -> left.size() == 1
                        ? say("{size} has the value {value}", left, chart.valueOf(left))
                        : say(
                                "{first} and {second} together have the value {value}",
                                left.heap(0),
                                left.heap(1),
                                chart.valueOf(left)))
                .toList();
    }

    /** Returns the word on the last answer, and the next question. */
    String text() {
        if (isDone()) {
            return say("Right. The chart is finished!");
        }
        String verdict = answers.isEmpty() ? "" : hasSlipped() ? objection() : say("Right!");
        Board board = chart.boards().get(asked());
        return sentences(
                verdict,
                switch (chart.kind()) {
                    case COLOUR -> say("Is a heap of {size} won or lost for whoever must move?", board);
                    case VALUES -> say("What is the value of a heap of {size}?", board);
                    case FIND ->
                        counted(stillToMark(), "There is {count} more to find.", "There are {count} more to find.");
                });
    }

    private String objection() {
        int answer = answers.get(answers.size() - 1);
        if (chart.kind() != Chart.Kind.VALUES) {
            return sentences(say("Not quite."), whyWonOrLost(finds() ? answer : asked()));
        }
        return chart.after(asked()).stream().anyMatch(left -> chart.valueOf(left) == answer)
                ? say("Not quite: a move leaves the value {value}, so that is not missing.", answer)
                : say("Not quite: {value} is missing, but so is a smaller number.", answer);
    }

    private String whyWonOrLost(int index) {
        Board board = chart.boards().get(index);
        return chart.after(index).stream()
                .filter(left -> chart.valueOf(left) == 0)
                // One that is marked already gives nothing away.
                .min(Comparator.comparing(left -> !isMarkedLost(chart.boards().indexOf(left))))
                .map(left -> say("From {board}, a move leaves {left}, which is lost.", board, left))
                .orElseGet(() -> say("No move from {board} leaves a lost board.", board));
    }

    /** Returns the hint that gives the answer away. */
    String lastHint() {
        return switch (chart.kind()) {
            case COLOUR -> whyWonOrLost(asked());
            case VALUES -> say("The least number that is missing is {value}.", chart.valueAt(asked()));
            case FIND -> say("Try {board}.", chart.boards().get(asked()));
        };
    }
}
