package org.nimscope.cli;

import java.time.Duration;
import java.util.List;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Solver;
import org.nimscope.solver.Verdict;
import org.nimscope.tutor.Explanation;
import org.nimscope.tutor.Hints;

/** Answers {@code hint} and {@code why} about one board, in a game, a drill or a retry. */
final class Coach {
    private static final Budget TIME = Budget.of(Duration.ofSeconds(1));

    private final Session session;
    private final Solver solver;
    private final Rules rules;
    private final Board board;
    private List<String> hints = List.of();

    Coach(Session session, Solver solver, Rules rules, Board board) {
        this.session = session;
        this.solver = solver;
        this.rules = rules;
        this.board = board;
    }

    /** Returns whether the line asked for help, which has then been given. */
    boolean answers(String line) {
        switch (Typed.of(line).word()) {
            case "hint" -> hint();
            case "why" -> new Drawing(session).explanation(Explanation.of(solver, rules, board, verdict()));
            default -> {
                return false;
            }
        }
        return true;
    }

    private void hint() {
        if (hints.isEmpty()) {
            hints = Hints.of(verdict());
        }
        session.say(hints.get(0) + (hints.size() > 1 ? " Type hint again for more." : ""));
        hints = hints.size() > 1 ? hints.subList(1, hints.size()) : hints;
    }

    private Verdict verdict() {
        return solver.solve(rules, board, TIME);
    }
}
