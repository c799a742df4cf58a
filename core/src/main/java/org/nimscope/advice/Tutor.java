package org.nimscope.advice;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimscope.play.Game;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Solver;
import org.nimscope.tutor.Advice;
import org.nimscope.tutor.Columns;
import org.nimscope.tutor.Explanation;

/**
 * Hints, explanations and reviews, as nimscope's own games give them. Where nothing is proved, they say that they guess.
 *
 * <pre>{@code
 * Tutor tutor = new Tutor(new Solver());
 * List<String> hints = tutor.hints(Rules.PLAIN, Board.of(1, 4, 6), Budget.DEFAULT);
 * System.out.println(hints.get(hints.size() - 1)); // Take 1 from C.
 * }</pre>
 *
 * <p>The words are English, for people, and may be improved in any release: do not parse them. A tutor keeps nothing but
 * its solver, and is safe for many threads.
 */
public final class Tutor {
    private final Solver solver;

    /** Makes a tutor that asks this solver, and so shares its tables. */
    public Tutor(Solver solver) {
        this.solver = solver;
    }

    /** Returns hints for the player to move, each giving away more: whether there is a win, then where, then the move. */
    public List<String> hints(Rules rules, Board board, Budget budget) {
        return hints((Ruleset) rules, board, budget);
    }

    /** The same, for any game. */
    public List<String> hints(Ruleset rules, Board board, Budget budget) {
        return Advice.of(solver, rules, board, budget).hints();
    }

    /**
     * Returns why a board is won or lost, a paragraph at a time. A paragraph that has line breaks is a table of binary
     * columns, to be shown in a font of fixed width.
     */
    public List<String> explain(Rules rules, Board board, Budget budget) {
        return explain((Ruleset) rules, board, budget);
    }

    /** The same, for any game. */
    public List<String> explain(Ruleset rules, Board board, Budget budget) {
        List<String> paragraphs = new ArrayList<>();
        for (Explanation.Step step :
                Advice.of(solver, rules, board, budget).explanation().steps()) {
            paragraphs.add(step.text());
            if (step.columns() != null) {
                paragraphs.add(drawn(step.columns()));
            }
        }
        return List.copyOf(paragraphs);
    }

    /** Marks each move of a game, finished or not. What is not proved in the time, which is for the whole game, is marked so. */
    public Review review(Game game, Duration time) {
        return new Reviewer(solver, game, time).review();
    }

    private static String drawn(Columns table) {
        List<Columns.Column> columns = table.columns();
        int width = 2
                + String.valueOf(Math.max(columns.get(0).weight(), table.heaps()))
                        .length();
        List<String> lines = new ArrayList<>();
        lines.add(line("", width, columns.stream().map(Columns.Column::weight)));
        table.rows().forEach(row -> lines.add(line(row.name(), width, row.bits().stream())));
        if (table.heaps() > table.rows().size()) {
            lines.add("and " + (table.heaps() - table.rows().size()) + " more heaps");
        }
        lines.add(line("count", width, columns.stream().map(Columns.Column::sum)));
        lines.add(line("mark", width, columns.stream().map(column -> column.offending() ? "^" : "")));
        return String.join("\n", lines);
    }

    private static String line(String name, int width, Stream<?> cells) {
        return cells.map(Object::toString)
                .map(cell -> " ".repeat(width - cell.length()) + cell)
                .collect(Collectors.joining("", name + " ".repeat("count".length() - name.length()), ""))
                .stripTrailing();
    }
}
