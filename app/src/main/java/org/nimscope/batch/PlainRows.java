package org.nimscope.batch;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nimscope.notation.BoardLine;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;

/** The rows of a file with no header, in which every number is a heap. */
record PlainRows(Rules rules, char separator) implements Rows {
    private static final int SAFE_DIGITS = 18;

    @Override
    public BoardSource.@Nullable Found read(String row) {
        Board board = simple(row);
        if (board == null) {
            // Beside semicolons and tabs, 5,0 is one number.
            board = BoardLine.read(row, separator == ';' || separator == '\t').orElse(null);
        }
        return board == null ? null : new BoardSource.Found(board, rules, Map.of());
    }

    /** The common case, quickly: short numbers with no leading zero, and one separator between them. Otherwise null. */
    private @Nullable Board simple(String row) {
        int count = 1;
        for (int i = 0; i < row.length(); i++) {
            count += row.charAt(i) == separator ? 1 : 0;
        }
        if (count > Board.MAX_SIZE) {
            return null;
        }
        long[] heaps = new long[count];
        int heap = 0;
        int digits = 0;
        for (int i = 0; i < row.length(); i++) {
            char sign = row.charAt(i);
            if (sign == separator && digits > 0) {
                heap++;
                digits = 0;
            } else if (sign >= '0' && sign <= '9' && digits < SAFE_DIGITS && (digits == 0 || heaps[heap] > 0)) {
                heaps[heap] = heaps[heap] * 10 + (sign - '0');
                digits++;
            } else {
                return null;
            }
        }
        return digits == 0 ? null : Board.of(heaps);
    }
}
