package org.nimscope.batch;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.nimscope.batch.Header.Role;
import org.nimscope.notation.BoardLine;
import org.nimscope.notation.Comments;
import org.nimscope.notation.Heaps;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.words.UserText;

/** Makes a board of one row. A row with nothing in it gives null. */
final class Rows {
    static final String OPEN_QUOTE = "a quote is opened and never closed; close it, or remove it";

    private static final Pattern NUMBERS = Pattern.compile("[\\[(]?\\d[\\d\\s.,\\])]*+");
    private static final int SAFE_DIGITS = 18;

    private Rows() {}

    /** The common case, quickly: short numbers with no leading zero and the same one character between them. Otherwise null. */
    static @Nullable Board simple(String line, boolean decimalCommas) {
        if (line.length() > Board.MAX_SIZE) {
            return null;
        }
        char separator = ' ';
        int count = 1;
        for (int i = 0; i < line.length(); i++) {
            if (line.charAt(i) < '0' || line.charAt(i) > '9') {
                separator = line.charAt(i);
                count++;
            }
        }
        if (separator == ',' ? decimalCommas : " ;\t".indexOf(separator) < 0) {
            return null;
        }
        long[] heaps = new long[count];
        int heap = 0;
        int digits = 0;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if (c == separator && digits > 0) {
                heap++;
                digits = 0;
            } else if (c >= '0' && c <= '9' && digits < SAFE_DIGITS && (digits == 0 || heaps[heap] > 0)) {
                heaps[heap] = heaps[heap] * 10 + (c - '0');
                digits++;
            } else {
                return null;
            }
        }
        return digits == 0 ? null : Board.of(heaps);
    }

    /** Reads a row under a header. */
    static BoardSource.@Nullable Found headed(Header header, List<String> row, Rules flags) {
        Map<String, String> labels = new LinkedHashMap<>();
        List<String> heapCells = new ArrayList<>();
        boolean commented = false;
        // Under "name,heaps" the heaps may run on, a cell each.
        boolean runsOn = false;
        for (int column = 0; column < Math.max(row.size(), header.size()); column++) {
            String cell = column < row.size() && !commented ? row.get(column) : "";
            Role role = header.role(column);
            runsOn = role == Role.BOARD || (runsOn && role == Role.UNNAMED);
            if (role == Role.LABEL || role == Role.RULE) {
                labels.merge(header.labelName(column), cell, (first, second) -> first + " " + second);
                continue;
            }
            String content =
                    Comments.isError(cell) ? cell : Comments.strip(cell).strip();
            commented |= content.length() < cell.length();
            if (role != Role.UNNAMED || (runsOn && !content.isEmpty())) {
                heapCells.add(content);
            } else if (!content.isEmpty()) {
                throw new BadInputException("the row has more cells than headings, from " + UserText.quote(content)
                        + "; add a heading, or put quotes around a cell that holds the separator");
            }
        }
        List<String> words = heapsOf(heapCells, header.cells.separator);
        if (words.isEmpty() && labels.values().stream().allMatch(String::isBlank)) {
            return null;
        }
        if (words.isEmpty()) {
            throw new BadInputException(
                    "the row has no heaps under the header's columns; fill them in, or remove the row");
        }
        if (words.size() == 1 && header.mayNumberTheBoards()) {
            throw new BadInputException(
                    UserText.quote(words.get(0))
                            + " may be a board or its number; head the heaps' columns A, B, C, or a column of boards \"heaps\"");
        }
        return new BoardSource.Found(Heaps.board(words), RuleColumns.over(flags, labels), labels);
    }

    /** Where labels come first, {@code #Ann,1,2,3} is a row and {@code # easy ones} is not. */
    static boolean isComment(Header header, String line) {
        String text = line.stripLeading();
        if (!text.startsWith("#") && !text.startsWith("\"#")) {
            return false;
        }
        if (header.role(0) != Role.LABEL || (header.cells.separator == Cells.BLANKS && text.startsWith("# "))) {
            return Comments.strip(text).replace("\"", "").isEmpty();
        }
        List<String> row = header.cells.split(text);
        return row == null ? text.startsWith("#") : !hasNumbers(header, row);
    }

    /** Returns whether some heap's cell holds numbers alone, or a spreadsheet's error. */
    static boolean hasNumbers(Header header, List<String> row) {
        for (int column = 0; column < row.size(); column++) {
            String cell = row.get(column);
            if (header.holdsHeaps(column) && (NUMBERS.matcher(cell).matches() || Comments.isError(cell))) {
                return true;
            }
        }
        return false;
    }

    private static List<String> heapsOf(List<String> cells, char separator) {
        int end = cells.size();
        while (end > 0 && cells.get(end - 1).isEmpty()) {
            end--;
        }
        Heaps.refuseThousands(String.join(separator == ',' ? "," : separator == Cells.BLANKS ? " " : ";", cells));
        if (end == 1) {
            if (cells.size() > 1) {
                // The other heaps' columns show that this cell is meant for one heap.
                Heaps.refuseSpacedThousands(List.of(cells.get(0), "0"));
            }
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
