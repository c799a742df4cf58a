package org.nimscope.tutor;

import static org.nimscope.words.Words.later;
import static org.nimscope.words.Words.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;

/**
 * The binary table of a board's residues, or in another game of its heaps' Grundy values.
 *
 * @param columns from the highest to the ones
 * @param rows the first heaps; the sums count all of them
 * @param kind what the rows count
 */
public record Columns(List<Column> columns, List<Row> rows, int heaps, Kind kind) {
    private static final int MOST_ROWS = 26;
    private static final List<String> NAMES =
            List.of(later("ones"), later("twos"), later("fours"), later("eights"), later("sixteens"));

    /** What stands for a heap in the table. */
    public enum Kind {
        SIZES,
        RESIDUES,
        VALUES
    }

    /** Returns whether the rows show values apart from their heaps. */
    public boolean residues() {
        return kind != Kind.SIZES;
    }

    /** A column offends when its sum is not what a lost board has there. */
    public record Column(long weight, int sum, boolean offending) {
        String name() {
            int power = Long.numberOfTrailingZeros(weight);
            return power < NAMES.size() ? say(NAMES.get(power)) : say("{size}s", weight);
        }
    }

    /** A heap, the value that counts for it, and that value's bit in each column. */
    public record Row(String name, long heap, long value, List<Integer> bits) {}

    public static Columns of(Rules rules, Board board) {
        return of(rules, board, board);
    }

    /** Returns the table with at least the columns of another board, so that before and after line up. */
    public static Columns of(Rules rules, Board board, Board alongside) {
        long widest = Arrays.stream(values(rules, alongside)).max().orElseThrow();
        int onesWanted = isMisereEnding(rules, board) ? 1 : 0;
        return of(
                board,
                values(rules, board),
                widest,
                rules.maxHeaps() + 1,
                onesWanted,
                board.largest() > rules.maxTake() ? Kind.RESIDUES : Kind.SIZES);
    }

    /** Returns the table of the heaps' Grundy values, with the columns for at least so large a value. */
    static Columns ofValues(Board board, long[] values, long widest) {
        return of(board, values, widest, 2, 0, Kind.VALUES);
    }

    /** On a lost board, each column's sum is a multiple of the step; but the ones may have to leave 1 over. */
    private static Columns of(Board board, long[] values, long widest, int step, int onesWanted, Kind kind) {
        long largest = Math.max(widest, Arrays.stream(values).max().orElseThrow());
        List<Column> columns = new ArrayList<>();
        for (long weight = Long.highestOneBit(Math.max(1, largest)); weight > 0; weight /= 2) {
            long bit = weight;
            int sum = (int)
                    Arrays.stream(values).filter(value -> (value & bit) != 0).count();
            columns.add(new Column(weight, sum, sum % step != (weight == 1 ? onesWanted : 0)));
        }
        List<Row> rows = IntStream.range(0, Math.min(MOST_ROWS, board.size()))
                .mapToObj(i -> new Row(
                        Board.nameOf(i),
                        board.heap(i),
                        values[i],
                        columns.stream()
                                .map(column -> (values[i] & column.weight()) != 0 ? 1 : 0)
                                .toList()))
                .toList();
        return new Columns(List.copyOf(columns), rows, board.size(), kind);
    }

    /** Returns the sizes of a heap's groups, biggest first: 4, 2 and 1 for a heap of 7. */
    public static long[] groups(long heap) {
        long[] groups = new long[Long.bitCount(heap)];
        long rest = heap;
        for (int i = 0; i < groups.length; i++) {
            groups[i] = Long.highestOneBit(rest);
            rest -= groups[i];
        }
        return groups;
    }

    /** Whether only ones are left and the last piece loses, so that a lost board has one more than a balanced count. */
    static boolean isMisereEnding(Rules rules, Board board) {
        return rules.misere() && Arrays.stream(values(rules, board)).allMatch(value -> value <= 1);
    }

    List<Column> offenders() {
        return columns.stream().filter(Column::offending).toList();
    }

    static long[] values(Rules rules, Board board) {
        return Arrays.stream(board.heaps()).map(rules::residue).toArray();
    }
}
