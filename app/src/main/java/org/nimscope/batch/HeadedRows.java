package org.nimscope.batch;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimscope.batch.BoardSource.Found;
import org.nimscope.notation.BoardLine;
import org.nimscope.notation.Comments;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.words.UserText;

/** The rows under a header, each held to its columns. */
final class HeadedRows {
    private final Rules rules;
    private final Header header;
    private final List<Integer> heaps;
    private final int moveColumn;

    /** The columns that come back with the answer, and under which names. */
    private final Map<Integer, String> labels = new LinkedHashMap<>();

    /** The columns outside the vocabulary that are not columns of text either. They may hold no number. */
    private final List<Integer> doubtful;

    /** Refuses the file if something in its first rows would be ignored. */
    HeadedRows(Header found, List<Line> first, Rules rules, List<String> chosen) {
        this.rules = rules;
        header = withIndex(found, first.stream().filter(row -> !row.isBlank()).toList(), chosen);
        heaps = chosen.isEmpty()
                ? header.heaps()
                : chosen.stream().map(this::columnNamed).toList();
        Set<Integer> taken = Set.copyOf(heaps);
        List<Integer> others = header.columns(
                i -> !taken.contains(i) && (i == 0 || !header.headings.get(i).isEmpty()));
        moveColumn = Header.MOVES.stream()
                .map(header.headings::indexOf)
                .filter(others::contains)
                .findFirst()
                .orElse(-1);
        others.forEach(column -> labels.put(column, labelName(column)));
        List<List<String>> rows = first.stream()
                .map(row -> cellsOf(row, Cells.of(row.text(), header.separator)))
                .toList();
        doubtful = others.stream()
                .filter(i -> chosen.isEmpty()
                        && !header.isKnown(i)
                        && !RuleColumns.isCap(header.headings.get(i))
                        && !isText(i, rows))
                .toList();
        for (int i = 0; i < rows.size(); i++) {
            String objection = objection(rows.get(i));
            if (objection != null) {
                throw first.get(i).refusal(objection);
            }
        }
        if (heaps.isEmpty()) {
            throw header.line.refusal("no column is headed like a heap; name them, as with --heap-columns 2,3");
        }
    }

    private static Header withIndex(Header header, List<Line> rows, List<String> chosen) {
        if (rows.size() < 2 || !header.isOneShortOf(rows)) {
            return header;
        }
        Header wider = new Header(new Line(header.line.number(), "row" + header.separator + header.line.text()));
        if (chosen.isEmpty() || !chosen.stream().allMatch(name -> name.matches("\\d+"))) {
            List<Integer> likely = wider.heaps().isEmpty() ? wider.columns(column -> column > 0) : wider.heaps();
            throw header.line.refusal("every row has one cell more than this; add " + Header.option(likely)
                    + " if the first is an index, or else add the missing heading");
        }
        return wider;
    }

    private int columnNamed(String name) {
        int column =
                name.matches("\\d{1,9}") ? Integer.parseInt(name) - 1 : header.headings.indexOf(Header.plain(name));
        if (column < 0 || column >= header.headings.size()) {
            throw new BadInputException("--heap-columns names " + UserText.quote(name) + ", but the file has no such"
                    + " column; give headings from its header, or numbers from 1 to " + header.headings.size());
        }
        return column;
    }

    private String labelName(int column) {
        String heading = header.headings.get(column);
        String written = header.written.get(column);
        if (RuleColumns.isRule(heading) || Header.LABELS.contains(heading)) {
            return RuleColumns.nameOf(heading);
        }
        boolean isTaken = AnswerWriter.FIELDS.contains(written)
                || (moveColumn >= 0 && AnswerWriter.MARK_FIELDS.contains(written));
        return column == 0 && column != moveColumn ? "row" : isTaken ? "given " + written : written;
    }

    private static boolean isText(int column, List<List<String>> rows) {
        List<String> filled = rows.stream()
                .map(row -> Cells.at(row, column))
                .filter(cell -> !cell.isEmpty())
                .toList();
        return 2 * filled.stream().filter(Cells::holdsNumbers).count() < filled.size();
    }

    /** Returns what would be ignored if a row's other columns were taken for labels, or null if nothing would. */
    private @Nullable String objection(List<String> row) {
        for (int column : labels.keySet()) {
            String rule = RuleColumns.objection(header, column, Cells.at(row, column), rules);
            if (rule != null) {
                return rule;
            }
        }
        List<Integer> numbers = doubtful.stream()
                .filter(column -> Cells.holdsNumbers(Cells.at(row, column)))
                .toList();
        return numbers.isEmpty()
                ? null
                : "the column " + UserText.quote(header.written.get(numbers.get(0)))
                        + " holds numbers, which may be heaps,"
                        + " a rule or labels; name the columns of heaps, as with "
                        + Header.option(heaps.isEmpty() ? doubtful : heaps);
    }

    /** Returns no cells for a comment, or for the header again in files that were joined. */
    private List<String> cellsOf(Line line, List<String> row) {
        // Where labels come first, "#Ann,1,2,3" is a row and "# easy ones" is not.
        boolean mayBeRow = labels.containsKey(0)
                && !line.text().startsWith("# ")
                && heaps.stream().anyMatch(column -> Cells.holdsNumbers(Cells.at(row, column)));
        if (line.text().equals(header.line.text()) || (line.isBlank() && !mayBeRow)) {
            return List.of();
        }
        // A comment may begin in any cell but a label's, and takes the rest of the row.
        for (int column = 0; column < row.size(); column++) {
            String cell = row.get(column);
            if (!labels.containsKey(column)
                    && !Comments.isError(cell)
                    && !Comments.strip(cell).equals(cell)) {
                return Stream.concat(
                                row.stream().limit(column),
                                Stream.of(Comments.strip(cell).strip()))
                        .toList();
            }
        }
        return row;
    }

    /** Returns null for a row with nothing in it. */
    @Nullable
    Found read(Line line) {
        List<String> row =
                cellsOf(line, line.isBlank() ? Cells.of(line.text()) : Cells.split(line.text(), header.separator));
        if (row.stream().allMatch(String::isEmpty)) {
            return null;
        }
        for (int column = 1; column < row.size(); column++) {
            if (!row.get(column).isEmpty() && Cells.at(header.headings, column).isEmpty() && !heaps.contains(column)) {
                throw new BadInputException(
                        "the row has more cells than headings, from " + UserText.quote(row.get(column))
                                + "; add a heading, or put quotes around a cell that holds the separator");
            }
        }
        boolean isTotal = labels.containsKey(0) && row.get(0).matches("(?i)((grand )?totals?|sum|summe):?");
        String objection =
                isTotal ? "this is a row of totals; remove it, or rename it if it is a board" : objection(row);
        if (objection != null) {
            throw new BadInputException(objection);
        }
        Map<String, String> given = new LinkedHashMap<>();
        labels.forEach((column, name) -> given.merge(name, Cells.at(row, column), (one, other) -> one + " " + other));
        List<String> cells = heaps.stream()
                .map(column -> UserText.plainWidth(Cells.at(row, column)))
                .toList();
        Board board = BoardLine.ofCells(cells, header.separator)
                .orElseThrow(() -> new BadInputException("the row has no heaps; fill them in, or remove the row"));
        return new Found(
                line.number(),
                board,
                RuleColumns.over(rules, given),
                given,
                moveColumn < 0 ? null : Cells.at(row, moveColumn));
    }
}
