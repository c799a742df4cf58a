package org.nimscope.batch;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nimscope.notation.BoardLine;
import org.nimscope.notation.Comments;
import org.nimscope.notation.Heaps;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Rules;
import org.nimscope.words.UserText;

/** The rows under a header, each held to its columns. */
final class HeadedRows implements Rows {
    private final Rules rules;
    private final Header header;
    private final List<Integer> heaps;

    /** The columns that come back with the answer, and under which names. */
    private final Map<Integer, String> labels = new LinkedHashMap<>();

    private final int moveColumn;

    HeadedRows(Rules rules, Header header, List<Integer> heaps) {
        this.rules = rules;
        this.header = header;
        this.heaps = heaps;
        Set<Integer> taken = Set.copyOf(heaps);
        moveColumn = Header.MOVES.stream()
                .map(header.headings::indexOf)
                .filter(column -> column >= 0 && !taken.contains(column))
                .findFirst()
                .orElse(-1);
        for (int column = 0; column < header.headings.size(); column++) {
            if (!taken.contains(column)
                    && (column == 0 || !header.headings.get(column).isEmpty())) {
                labels.put(column, labelName(column));
            }
        }
    }

    private String labelName(int column) {
        String heading = header.headings.get(column);
        String written = header.written.get(column);
        if (RuleColumns.isRule(heading)) {
            return RuleColumns.nameOf(heading);
        }
        if (Header.LABELS.contains(heading)) {
            return heading;
        }
        if (column == 0 && column != moveColumn) {
            return "row";
        }
        boolean isTaken = AnswerWriter.FIELDS.contains(written)
                || (moveColumn >= 0 && AnswerWriter.MARK_FIELDS.contains(written));
        return isTaken ? "given " + written : written;
    }

    @Override
    public boolean endsInQuotes(String row) {
        return !isSkipped(row) && header.cells.split(row) == null;
    }

    @Override
    public boolean isRowByItself(String line) {
        try {
            return header.cells.splitLoosely(line).size() == header.headings.size() && read(line) != null;
        } catch (BadInputException prose) {
            return false;
        }
    }

    /** A comment is no row, and files that were joined repeat their header. */
    private boolean isSkipped(String row) {
        String text = row.stripLeading();
        return row.equals(header.line)
                || ((text.startsWith("#") || text.startsWith("\"#"))
                        && Comments.strip(text).replace("\"", "").isEmpty()
                        && !header.labelsARow(text));
    }

    @Override
    public BoardSource.@Nullable Found read(String line) {
        if (isSkipped(line)) {
            return null;
        }
        List<String> row = withoutComment(header.cells.splitLoosely(line));
        Map<String, String> given = new LinkedHashMap<>();
        labels.forEach(
                (column, name) -> given.merge(name, Cells.at(row, column), (first, second) -> first + " " + second));
        List<String> heapCells = new ArrayList<>();
        heaps.forEach(column -> heapCells.add(UserText.plainWidth(Cells.at(row, column))));
        for (int column = 0; column < row.size(); column++) {
            if (!row.get(column).isEmpty()
                    && Cells.at(header.headings, column).isEmpty()
                    && column > 0
                    && !heaps.contains(column)) {
                heapCells.add(runOn(column, row.get(column)));
            }
        }
        List<String> words = wordsOf(heapCells);
        if (words.isEmpty() && given.values().stream().allMatch(String::isBlank)) {
            return null;
        }
        if (words.isEmpty()) {
            throw new BadInputException(
                    "the row has no heaps under the header's columns; fill them in, or remove the row");
        }
        return new BoardSource.Found(
                Heaps.board(words),
                RuleColumns.over(rules, given),
                given,
                moveColumn < 0 ? null : Cells.at(row, moveColumn));
    }

    /** A comment may begin in any cell but a label's, and takes the rest of the row. */
    private List<String> withoutComment(List<String> row) {
        for (int column = 0; column < row.size(); column++) {
            String cell = row.get(column);
            if (!labels.containsKey(column)
                    && !Comments.isError(cell)
                    && !Comments.strip(cell).equals(cell)) {
                List<String> kept = new ArrayList<>(row.subList(0, column));
                kept.add(Comments.strip(cell).strip());
                return kept;
            }
        }
        return row;
    }

    /** Under "name,heaps" the heaps may run on, a cell each. Anywhere else a cell needs a heading. */
    private String runOn(int column, String cell) {
        int board = heaps.get(0);
        if (column > board
                && header.holdsBoards(board)
                && labels.keySet().stream().allMatch(label -> label < board)) {
            return UserText.plainWidth(cell);
        }
        throw new BadInputException("the row has more cells than headings, from " + UserText.quote(cell)
                + "; add a heading, or put quotes around a cell that holds the separator");
    }

    private List<String> wordsOf(List<String> cells) {
        int end = cells.size();
        while (end > 0 && cells.get(end - 1).isEmpty()) {
            end--;
        }
        char separator = header.cells.separator;
        Heaps.refuseThousands(
                String.join(separator == ',' || separator == BoardLine.BLANKS ? "" + separator : ";", cells));
        if (end == 1) {
            // Other heaps' columns would show that this cell is meant for one heap.
            Heaps.refuseSpacedThousands(cells.size() > 1 ? List.of(cells.get(0), "0") : List.of());
            return BoardLine.wordsOfBoard(cells.get(0), true);
        }
        List<String> words = new ArrayList<>();
        for (String cell : cells.subList(0, end)) {
            List<String> inCell = BoardLine.wordsKeepingCommas(cell);
            if (inCell.size() > 1 && Heaps.startsLikeNumber(inCell.get(0)) && Heaps.startsLikeNumber(inCell.get(1))) {
                throw new BadInputException(
                        UserText.quote(cell) + " may be one heap or several; give each heap a cell, with digits only");
            }
            // An empty cell before a filled one is an empty heap, so that later heaps keep their letters.
            words.addAll(inCell.isEmpty() ? List.of("0") : inCell);
        }
        return words;
    }
}
