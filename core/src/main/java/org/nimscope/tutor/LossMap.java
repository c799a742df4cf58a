package org.nimscope.tutor;

import static org.nimscope.words.Words.say;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.nimscope.match.TimeLeft;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.search.SearchSize;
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
        return square(board, across, up, side - 1L, side - 1L);
    }

    public static LossMap of(Solver solver, Ruleset rules, Board board, int across, int up, int side, TimeLeft clock) {
        Board corner = corner(board, across, up, side);
        if (rules instanceof Rules nim) {
            solver.prepare(nim, corner, clock.budget());
        } else if (SearchSize.isNeeded(rules)) {
            searchOutwards(solver, rules, board, across, up, side, clock);
        } else {
            solver.solve(rules, corner, clock.budget());
        }
        List<List<Cell>> rows = new ArrayList<>();
        for (int y = 0; y < side; y++) {
            List<Cell> row = new ArrayList<>();
            for (int x = 0; x < side; x++) {
                row.add(cell(solver, rules, square(board, across, up, x, y)));
            }
            rows.add(List.copyOf(row));
        }
        return new LossMap(List.copyOf(rows));
    }

    /** Returns the board at a square of a map. */
    public static Board square(Board board, int across, int up, long x, long y) {
        long[] heaps = board.heaps();
        heaps[across] = x;
        heaps[up] = y;
        return Board.of(heaps);
    }

    /** A search stops at the first winning move, so it does not settle the boards under its own. Each needs one, smallest first. */
    private static void searchOutwards(
            Solver solver, Ruleset rules, Board board, int across, int up, int side, TimeLeft clock) {
        for (int pieces = 0; pieces <= 2 * (side - 1); pieces++) {
            for (int x = Math.max(0, pieces - side + 1); x <= Math.min(pieces, side - 1); x++) {
                if (clock.isUp()) {
                    return;
                }
                solver.solve(rules, square(board, across, up, x, pieces - x), clock.budget());
            }
        }
    }

    private static Cell cell(Solver solver, Ruleset rules, Board board) {
        Outcome outcome = solver.lookUp(rules, board);
        return rules instanceof Rules nim
                ? new Cell(outcome, residueRuleIsWrong(nim, board, outcome), Solver.nimSum(nim, board))
                : new Cell(outcome, false, OptionalLong.empty());
    }

    static boolean residueRuleIsWrong(Rules rules, Board board, Outcome outcome) {
        return outcome != Outcome.UNKNOWN && ResidueRule.move(rules, board).isEmpty() != (outcome == Outcome.LOSS);
    }
}
