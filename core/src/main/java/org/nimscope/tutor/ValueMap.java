package org.nimscope.tutor;

import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.nimscope.match.TimeLeft;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.HeapSum;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Budget;
import org.nimscope.solver.HeapValue;
import org.nimscope.solver.Solver;
import org.nimscope.words.Labels;
import org.nimscope.words.Xor;

/**
 * A value for each square of a {@link LossMap}, to shade it by.
 *
 * @param rows laid out as the map's; {@link #UNKNOWN} where the value was out of reach
 */
public record ValueMap(List<long[]> rows, String legend) {
    public static final long UNKNOWN = -1;

    public enum Shade {
        GRUNDY,
        REMOTENESS;

        public String label() {
            return Labels.of(this);
        }

        /** An empty label is no shade. */
        public static Optional<Shade> named(String label) {
            return label.isEmpty()
                    ? Optional.empty()
                    : Optional.of(Labels.find(values(), label)
                            .orElseThrow(() -> new BadInputException(say("\"shade\" must be grundy or remoteness"))));
        }
    }

    public static ValueMap of(
            Solver solver, Ruleset rules, Board board, int across, int up, int side, Shade shade, Duration time) {
        Board corner = LossMap.corner(board, across, up, side);
        long[][] rows = new long[side][side];
        Arrays.stream(rows).forEach(row -> Arrays.fill(row, UNKNOWN));
        if (shade == Shade.GRUNDY && rules.misere()) {
            return new ValueMap(List.of(rows), say("There are no Grundy values in misere play."));
        }
        // The last quarter is kept for reading the squares off whatever has been made by then.
        TimeLeft forTables = new TimeLeft(time.multipliedBy(3).dividedBy(4));
        TimeLeft inAll = new TimeLeft(time);
        // From the far corner, whose table holds every other square too.
        for (int square = side * side - 1; square >= 0 && !inAll.isUp(); square--) {
            Board cell = LossMap.square(corner, across, up, square % side, square / side);
            rows[square / side][square % side] = value(solver, rules, cell, shade, forTables.budget())
                    .map(BigInteger::longValue)
                    .orElse(UNKNOWN);
        }
        boolean complete = Arrays.stream(rows).flatMapToLong(Arrays::stream).noneMatch(value -> value == UNKNOWN);
        String meaning = shade == Shade.GRUNDY
                ? say(
                        "Shaded by Grundy value: the size of the single Nim heap that a board plays like. Lost boards are 0.")
                : say("Shaded by remoteness: the moves left when the winner hurries and the loser delays.");
        return new ValueMap(
                List.of(rows), sentences(meaning, complete ? "" : say("Some values were out of reach in the time.")));
    }

    private static Optional<BigInteger> value(Solver solver, Ruleset rules, Board board, Shade shade, Budget budget) {
        if (shade == Shade.GRUNDY && rules instanceof HeapSum sum) {
            // Asking for the board's values would also search for its remoteness.
            return solver.heapValues(sum, board, budget)
                    .map(values -> BigInteger.valueOf(
                            Xor.of(values.stream().mapToLong(HeapValue::value).toArray())));
        }
        return shade == Shade.GRUNDY
                ? solver.values(rules, board, budget).grundy()
                : solver.remoteness(rules, board, budget);
    }

    public long largest() {
        return rows.stream().flatMapToLong(Arrays::stream).max().orElse(UNKNOWN);
    }
}
