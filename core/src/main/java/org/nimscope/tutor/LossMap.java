package org.nimscope.tutor;

import static org.nimscope.words.Words.say;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.ResidueRule;
import org.nimscope.solver.Solver;

/**
 * Which boards are lost as two heaps vary and the others stay.
 *
 * @param rows a row for each size of the second heap, from 0, holding a cell for each size of the first
 */
public record LossMap(List<List<Cell>> rows) {
    public static final int LARGEST_SIDE = 100;

    public record Cell(Outcome outcome, boolean residueRuleWrong, OptionalLong nimSum) {}

    /** Returns the largest board of a map. */
    public static Board corner(Board board, int across, int up, int side) {
        if (across == up || Math.min(across, up) < 0 || Math.max(across, up) >= board.size()) {
            throw new BadInputException(say("a map needs two different heaps of the board as its axes"));
        }
        if (side < 2 || side > LARGEST_SIDE) {
            throw new BadInputException(say("a map has 2 to {most} boards to a side", LARGEST_SIDE));
        }
        long[] heaps = board.heaps();
        heaps[across] = side - 1L;
        heaps[up] = side - 1L;
        return Board.of(heaps);
    }

    public static LossMap of(Solver solver, Rules rules, Board board, int across, int up, int side, Budget budget) {
        solver.prepare(rules, corner(board, across, up, side), budget);
        long[] heaps = board.heaps();
        List<List<Cell>> rows = new ArrayList<>();
        for (heaps[up] = 0; heaps[up] < side; heaps[up]++) {
            List<Cell> row = new ArrayList<>();
            for (heaps[across] = 0; heaps[across] < side; heaps[across]++) {
                Board cell = Board.of(heaps);
                Outcome outcome = solver.lookUp(rules, cell);
                row.add(new Cell(outcome, residueRuleIsWrong(rules, cell, outcome), Solver.nimSum(rules, cell)));
            }
            rows.add(List.copyOf(row));
        }
        return new LossMap(List.copyOf(rows));
    }

    static boolean residueRuleIsWrong(Rules rules, Board board, Outcome outcome) {
        return outcome != Outcome.UNKNOWN && ResidueRule.move(rules, board).isEmpty() != (outcome == Outcome.LOSS);
    }
}
