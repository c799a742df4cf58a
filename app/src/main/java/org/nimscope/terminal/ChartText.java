package org.nimscope.terminal;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.nimscope.course.Chart;
import org.nimscope.course.LessonTry;
import org.nimscope.course.Marking;
import org.nimscope.notation.Heaps;
import org.nimscope.rules.BadInputException;

/** A lesson's chart at the terminal: how it is drawn, and how its answers are typed. */
final class ChartText {
    private static final int CELL = 4;

    private ChartText() {}

    static String prompt(Chart chart) {
        return switch (chart.kind()) {
            case COLOUR -> "won or lost> ";
            case VALUES -> "The value> ";
            case FIND -> chart.isGrid() ? "A lost board, such as 6 2 for 6 across and 2 up> " : "A lost heap> ";
        };
    }

    static int answerIn(TypedLine line, Chart chart) {
        if (chart.kind() == Chart.Kind.COLOUR) {
            if (!line.firstWordIs("won", "w", "lost", "l")) {
                throw new BadInputException("type won or lost");
            }
            return line.firstWordIs("won", "w") ? Marking.WON : Marking.LOST;
        }
        if (chart.kind() == Chart.Kind.VALUES) {
            if (!line.text().strip().matches("\\d{1,9}")) {
                throw new BadInputException("type the value, as a number");
            }
            return Integer.parseInt(line.text().strip());
        }
        int index = line.text().isBlank() ? -1 : chart.boards().indexOf(Heaps.parse(List.of(line.text())));
        if (index < 0) {
            throw new BadInputException(
                    "type a board of the chart, from " + chart.boards().get(0) + " to "
                            + chart.boards().get(chart.boards().size() - 1));
        }
        return index;
    }

    /** Draws the try's chart, if it has one. */
    static void draw(Printer printer, LessonTry attempt) {
        Chart chart = attempt.challenge().chart().orElse(null);
        if (chart == null) {
            return;
        }
        List<Marking.Cell> cells = attempt.cells();
        int rows = cells.size() / chart.across();
        printer.println("");
        for (int line = 0; line < rows; line++) {
            int row = chart.isGrid() ? rows - 1 - line : line;
            List<Marking.Cell> part = cells.subList(row * chart.across(), (row + 1) * chart.across());
            String heaps = line(
                    chart.isGrid() ? "" : "heap", part, cell -> cell.board().heap(0));
            if (chart.isGrid()) {
                printer.println(line(String.valueOf(row), part, ChartText::sign) + (row == 0 ? "\n" + heaps : ""));
            } else {
                printer.println(
                        heaps + "\n" + line(chart.kind() == Chart.Kind.VALUES ? "value" : "", part, ChartText::sign));
            }
        }
        printer.println(chart.kind() == Chart.Kind.VALUES ? "" : "  (L is lost, and w is won)\n");
    }

    private static String line(String name, List<Marking.Cell> cells, Function<Marking.Cell, Object> text) {
        return "  " + Style.padLeft(name, 5)
                + cells.stream()
                        .map(cell -> Style.padLeft(text.apply(cell), CELL))
                        .collect(Collectors.joining());
    }

    private static String sign(Marking.Cell cell) {
        return cell.value().map(String::valueOf).orElseGet(() -> switch (cell.outcome()) {
            case LOSS -> "L";
            case WIN -> "w";
            case UNKNOWN -> cell.current() ? "?" : ".";
        });
    }
}
