package org.nimscope.terminal;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.nimscope.api.SequenceView;
import org.nimscope.solver.Period;
import org.nimscope.solver.Sequence;

/** A sequence for people: its values in rows, a period to a row where that fits, and then what they come to. */
public record SequenceTable(Printer printer, SequenceView view) {
    /** A longer table shows only its start and its end. */
    private static final int MOST_ROWS = 100;

    private static final int FIRST_ROWS = 10;
    private static final int LAST_ROWS = 5;

    /** Rows of a round length are easy to count along. */
    private static final List<Integer> ROUND_LENGTHS = List.of(20, 10, 5, 2, 1);

    /** Unless the last heap was asked for, a row that a period can fill is filled. */
    public void print(boolean endsAsAsked) {
        Sequence sequence = view.sequence();
        printer.say("Game: " + sequence.rule().id() + ". " + view.rulesText());
        printer.say("Each row has the values of the heaps from the one at its left.");
        printer.println("");
        long length = rowLength();
        long rows = (sequence.size() + length - 1) / length;
        long end = endsAsAsked || !sequence.coversEveryHeap() ? sequence.size() : rows * length;
        for (long row = 0; row < rows; row++) {
            if (rows > MOST_ROWS && row == FIRST_ROWS) {
                printer.println(Style.padLeft("...", labelWidth()) + "  (--csv prints every value)");
                row = rows - LAST_ROWS;
            }
            printer.println(Style.padLeft(row * length + ":", labelWidth()) + " "
                    + LongStream.range(row * length, Math.min(end, (row + 1) * length))
                            .mapToObj(this::cell)
                            .collect(Collectors.joining()));
        }
        printer.println("");
        view.summary().forEach(printer::say);
    }

    private String cell(long heap) {
        long value = view.sequence().valueOf(heap);
        String text = Style.padLeft(value, cellWidth());
        return value == 0 ? printer.style().gold(text) : text;
    }

    private long rowLength() {
        int fits = (Style.WIDTH - labelWidth() - 1) / cellWidth();
        long period = view.sequence().period().map(Period::length).orElse(Long.MAX_VALUE);
        if (period > fits) {
            return ROUND_LENGTHS.stream()
                    .filter(length -> length <= fits)
                    .findFirst()
                    .orElse(1);
        }
        // A short period would make a tall table, so several go side by side.
        return period == 1 || view.sequence().size() / period > 2 * FIRST_ROWS ? fits / period * period : period;
    }

    private int labelWidth() {
        return Math.max(4, String.valueOf(view.lastHeap()).length() + 2);
    }

    private int cellWidth() {
        return String.valueOf(view.largest()).length() + 1;
    }
}
