package org.nimscope.batch;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.nimscope.notation.BoardLine;

/**
 * The other ways to read a file with no header. If one fits throughout, only the user knows which is meant.
 *
 * @param whole whether these are all of the file's rows
 */
record Rivals(List<Line> rows, boolean whole) {
    /** Boards that begin with 1, 2 and 3 are too common to be taken for numbered rows. */
    private static final int FEWEST_ROWS_NUMBERED_FROM_1 = 4;

    void refuseAnyThatFits(boolean columnsAreChosen) {
        List<String> top = filled(0);
        int width = cells(1).size();
        long first = number(top, 0);
        refuseIf(
                rows.get(0).text().strip().equals("[") && !rows.get(1).text().contains("]"),
                "a list may run over several lines; write each board on one");
        refuseIf(
                top.size() == 1 && counts(first, countedBoards(1)),
                "this may count boards that count their heaps; add --layout counted");
        // Some files begin with the size of their table, either way round. Over boards of two heaps that is too common.
        boolean isSize = top.size() == 2 && width != 2 && (first == width || number(top, 1) == width) && allHave(width);
        refuseIf(
                (top.size() == 1 || isSize) && counts(isSize ? first + number(top, 1) - width : first, rows.size() - 1),
                "this may count the boards; add --layout skip-first");
        // A data frame that is printed has an index, with nothing over it.
        String index = width == cells(0).size() + 1
                ? " " + Header.option(IntStream.range(1, width).boxed().toList())
                : "";
        refuseIf(
                top.size() > 1
                        && IntStream.range(0, top.size()).allMatch(column -> number(top, column) == column)
                        && (width == cells(0).size() || !index.isEmpty())
                        && allHave(width),
                "this may number the columns; add --layout skip-first" + index);
        if (!columnsAreChosen) {
            refuseIf(
                    countedBoards(0) >= 0, "each board may begin with a count of its heaps; add --layout counted-each");
            boolean mayStart = first <= 0 || (first == 1 && rows.size() >= FEWEST_ROWS_NUMBERED_FROM_1);
            refuseIf(
                    mayStart
                            && allFrom(
                                    0,
                                    row -> filled(row).size() > 1
                                            && number(filled(row), 0) == (first < 0 ? -1 : first + row)),
                    "the first column may number or name the rows; add "
                            + Header.option(IntStream.range(1, Math.max(width, cells(0).size()))
                                    .boxed()
                                    .toList()));
        }
    }

    private void refuseIf(boolean fits, String rival) {
        if (fits) {
            throw rows.get(0).refusal(rival + ", or add --layout lines if every line is a board as it stands");
        }
    }

    /** Returns how many boards the rows hold if each has its count before it, on its line or the one above; or else -1. */
    private int countedBoards(int from) {
        int boards = 0;
        for (int row = from; row < rows.size(); row++, boards++) {
            long count = number(filled(row), 0);
            if (filled(row).size() == 1
                    && (row + 1 < rows.size() ? filled(row + 1).size() == count : !whole)) {
                row++;
            } else if (count < 0 || filled(row).size() != count + 1) {
                return -1;
            }
        }
        // A column of single numbers is a list of single heaps.
        return allFrom(0, row -> filled(row).size() == 1) ? -1 : boards;
    }

    private boolean counts(long count, int found) {
        return found >= 0 && (whole ? count == found : count >= found);
    }

    private List<String> cells(int row) {
        return Cells.of(BoardLine.contentOf(rows.get(row).text()));
    }

    private List<String> filled(int row) {
        return cells(row).stream().filter(cell -> !cell.isEmpty()).toList();
    }

    /** Returns the number in a cell, or -1 if it holds something else. */
    private static long number(List<String> cells, int index) {
        String digits = Cells.at(cells, index).replaceAll("[\\[\\]()]|[.,]0++$", "");
        return digits.matches("\\d{1,18}") ? Long.parseLong(digits) : -1;
    }

    private boolean allHave(int width) {
        return allFrom(1, row -> cells(row).size() == width);
    }

    private boolean allFrom(int from, IntPredicate holds) {
        return IntStream.range(from, rows.size()).allMatch(holds);
    }
}
