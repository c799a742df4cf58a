package org.nimscope.batch;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.nimscope.notation.BoardLine;
import org.nimscope.notation.Heaps;
import org.nimscope.rules.Board;

/** The other ways to read a file with no header. If one fits throughout, only the user knows which is meant. */
final class Rivals {
    /** Boards that begin with 1, 2 and 3 are too common to be taken for numbered rows. */
    private static final int FEWEST_ROWS_NUMBERED_FROM_1 = 4;

    /** Fewer rows than this may well differ only in their last heap by chance. */
    private static final int FEWEST_ROWS_OF_A_STUDY = 8;

    private static final long NO_NUMBER = -1;

    private final List<Line> rows;
    private final boolean whole;

    /** Rows are split as they are asked for, since in most files the first two rule out every rival. */
    private final Map<Integer, List<String>> split = new HashMap<>();

    /** {@code whole} says whether these are all of the file's rows. */
    Rivals(List<Line> rows, boolean whole) {
        this.rows = rows;
        this.whole = whole;
    }

    void refuseAnyThatFits(boolean columnsAreChosen) {
        int width = cells(1).size();
        boolean opensList =
                rows.get(0).text().strip().equals("[") && !rows.get(1).text().contains("]");
        refuseIf(opensList, "a list may run over several lines; write each board on one");
        refuseIf(
                firstLineCounts(countedBoards(1), 0),
                "this may count boards that count their heaps; add --layout counted");
        refuseIf(firstLineCounts(rows.size() - 1, width), "this may count the boards; add --layout skip-first");
        // A data frame that is printed has an index, with nothing over it.
        String index = width > cells(0).size() ? " " + withoutFirstColumn(width) : "";
        refuseIf(firstLineNumbers(width), "this may number the columns; add --layout skip-first" + index);
        if (!columnsAreChosen) {
            refuseIf(
                    countedBoards(0) >= 0 && !growsOneHeap(),
                    "each board may begin with a count; add --layout counted-each");
            if (firstColumnLabels()) {
                int widest = IntStream.range(0, rows.size())
                        .map(row -> cells(row).size())
                        .reduce(0, Math::max);
                refuseIf(true, "the first column may number or name the rows; add " + withoutFirstColumn(widest));
            }
        }
    }

    private static String withoutFirstColumn(int width) {
        return Header.option(IntStream.range(1, width).boxed());
    }

    /** It may give the width of the table too, either way round. But over boards of two heaps that is a board. */
    private boolean firstLineCounts(int boards, int width) {
        List<String> top = filled(0);
        long count = number(top, 0);
        boolean givesWidth =
                top.size() == 2 && width != 2 && (count == width || number(top, 1) == width) && allHave(width);
        count += givesWidth ? number(top, 1) - width : 0;
        return (top.size() == 1 || givesWidth) && boards >= 0 && (whole ? count == boards : count >= boards);
    }

    private boolean firstLineNumbers(int width) {
        List<String> top = filled(0);
        int beyond = width - cells(0).size();
        return top.size() > 1
                && IntStream.range(0, top.size()).allMatch(column -> number(top, column) == column)
                && (beyond == 0 || beyond == 1)
                && allHave(width);
    }

    /** A study of one growing heap repeats a single board. Its first heap fits as a count once, by chance, and not on every line. */
    private boolean growsOneHeap() {
        List<String> top = filled(0);
        int last = top.size() - 1;
        return rows.size() >= FEWEST_ROWS_OF_A_STUDY
                && last > 1
                && allFrom(
                        1,
                        row -> filled(row).size() == top.size()
                                && filled(row).subList(0, last).equals(top.subList(0, last))
                                && number(filled(row), last) == number(top, last) + row);
    }

    private boolean firstColumnLabels() {
        long start = number(filled(0), 0);
        if (start == NO_NUMBER) {
            return allFrom(
                    0,
                    row -> Cells.at(filled(row), 0).matches("\\p{L}\\D*+\\d*+")
                            && Cells.holdsNumbers(Cells.at(filled(row), 1)));
        }
        // R puts quotes around a row's number, and around no heap.
        boolean isLong =
                rows.size() >= FEWEST_ROWS_NUMBERED_FROM_1 || rows.get(0).text().matches("\"1\"[^\"]++");
        return (start == 0 || (start == 1 && isLong))
                && allFrom(0, row -> filled(row).size() > 1 && number(filled(row), 0) == start + row);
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
            } else if (count == NO_NUMBER || filled(row).size() != count + 1) {
                return -1;
            }
        }
        // A column of single numbers is a list of single heaps.
        return allFrom(0, row -> filled(row).size() == 1) ? -1 : boards;
    }

    private List<String> cells(int row) {
        return split.computeIfAbsent(
                row, at -> Cells.of(BoardLine.contentOf(rows.get(at).text())));
    }

    private List<String> filled(int row) {
        return cells(row).stream().filter(cell -> !cell.isEmpty()).toList();
    }

    /** A number that could be no count and no row's number is given as a huge one. */
    private static long number(List<String> cells, int index) {
        String digits = Cells.at(cells, index).replaceAll("[\\[\\]()]|[.,]0++$", "");
        long otherwise = Heaps.startsLikeNumber(digits) ? Board.MAX_HEAP : NO_NUMBER;
        return digits.matches("\\d{1,18}") ? Long.parseLong(digits) : otherwise;
    }

    private boolean allHave(int width) {
        return allFrom(1, row -> cells(row).size() == width);
    }

    private boolean allFrom(int from, IntPredicate holds) {
        return IntStream.range(from, rows.size()).allMatch(holds);
    }
}
