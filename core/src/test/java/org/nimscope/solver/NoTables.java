package org.nimscope.solver;

import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;

/** What the theorems alone prove: of a board itself, or of one that it can move to. */
final class NoTables {
    private static final Solver SOLVER = Solver.builder().memory(0).build();

    private NoTables() {}

    static Verdict.Proved byTheorem(Rules rules, Board board) {
        return new Gate(rules, board).byTheorem();
    }

    static Verdict.Proved withinAMove(Rules rules, Board board) {
        return SOLVER.solve(rules, board) instanceof Verdict.Proved proved ? proved : null;
    }
}
