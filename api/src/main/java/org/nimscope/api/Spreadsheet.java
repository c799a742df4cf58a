package org.nimscope.api;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.nimscope.notation.DrillLink;
import org.nimscope.setwork.Attempt;

/** Writes the CSV files that a teacher saves. Their last columns may hold codes, which are all that is read back. */
public final class Spreadsheet {
    /** Without this mark, Excel reads a name with an accent in some older encoding. */
    private static final char BYTE_ORDER_MARK = 0xFEFF;

    /** Excel cuts a cell at 32,767 characters. */
    private static final int LONGEST_CELL = 32_000;

    private final List<List<String>> rows = new ArrayList<>();

    public Spreadsheet(List<String> header) {
        addRow(header);
    }

    public void addRow(List<String> cells) {
        rows.add(new ArrayList<>(cells));
    }

    /** Adds a column with each row's codes, and more columns if one cannot hold them. */
    void addCodes(String heading, List<List<String>> codesOfRows) {
        List<List<String>> cells = codesOfRows.stream().map(Spreadsheet::packed).toList();
        int columns = cells.stream().mapToInt(List::size).max().orElse(1);
        for (int column = 0; column < columns; column++) {
            rows.get(0).add(column == 0 ? heading : heading + " " + (column + 1));
            for (int row = 1; row < rows.size(); row++) {
                List<String> own = row <= cells.size() ? cells.get(row - 1) : List.of();
                rows.get(row).add(column < own.size() ? own.get(column) : "");
            }
        }
    }

    /** Adds codes that belong to no row. They stand in the first, or in the header if there is none. */
    void addOtherCodes(String heading, List<String> codes) {
        if (!codes.isEmpty() && rows.size() == 1) {
            rows.get(0).addAll(packed(codes));
        } else if (!codes.isEmpty()) {
            addCodes(heading, List.of(codes));
        }
    }

    private static List<String> packed(List<String> codes) {
        List<String> cells = new ArrayList<>();
        StringBuilder cell = new StringBuilder();
        for (String code : codes) {
            if (!cell.isEmpty() && cell.length() + code.length() > LONGEST_CELL) {
                cells.add(cell.toString());
                cell.setLength(0);
            }
            cell.append(cell.isEmpty() ? "" : " ").append(code);
        }
        cells.add(cell.toString());
        return cells;
    }

    /**
     * Every cell is quoted, so that a spreadsheet which splits at the other separator cannot find a formula inside a
     * name. That leaves nothing for FastCSV to do, and its writer does not compile for the browser.
     */
    public String write(char separator) {
        StringBuilder text = new StringBuilder().append(BYTE_ORDER_MARK);
        for (List<String> row : rows) {
            text.append(row.stream()
                    .map(cell -> '"' + cell.replace("\"", "\"\"") + '"')
                    .collect(Collectors.joining(String.valueOf(separator), "", "\r\n")));
        }
        return text.toString();
    }

    /** Returns the codes that bring some attempts back as they are. */
    static List<String> codesOf(List<Attempt> attempts) {
        return attempts.stream()
                .flatMap(attempt -> attempt.signed().stream())
                .map(DrillLink::write)
                .toList();
    }
}
