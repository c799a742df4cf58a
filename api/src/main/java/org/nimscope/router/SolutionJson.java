package org.nimscope.router;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.nimscope.api.Solution;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.solver.Period;
import org.nimscope.solver.Values;
import org.nimscope.solver.Verdict;
import org.nimscope.solver.WinningMoves;
import org.nimscope.tutor.Explanation;

/** A solution, as {@code solve --json} and the route {@code solve} both give it. */
public final class SolutionJson {
    private SolutionJson() {}

    public static JsonObject of(Solution solution, boolean withLeaves) {
        return write(Json.object(), solution, Map.of(), withLeaves);
    }

    static JsonObject of(Period period) {
        return Json.object().put("start", period.start()).put("length", period.length());
    }

    /**
     * Adds a solution's fields.
     *
     * @param labels those of the board's row in a file
     * @param withLeaves whether each move comes with the board that it leaves, as it does wherever a game was named
     */
    public static JsonObject write(JsonObject json, Solution solution, Map<String, String> labels, boolean withLeaves) {
        Verdict verdict = solution.verdict();
        Optional<Move> move = verdict.move();
        json.put("heaps", solution.board().heaps())
                .put("outcome", Solution.nameOf(verdict.outcome()))
                .put("take", move.isPresent() ? move.get().take() : null);
        if (withLeaves) {
            json.put("leaves", solution.leaves().map(Board::heaps));
        }
        json.put("method", Solution.methodOf(verdict));
        OptionalLong nimSum = solution.nimSum();
        if (nimSum.isPresent()) {
            json.put("nimSum", nimSum.getAsLong());
        }
        Period period = solution.period();
        if (period != null) {
            json.put("period", of(period));
        }
        if (verdict instanceof Verdict.Unknown) {
            json.put("reason", solution.reason());
        }
        if (!labels.isEmpty()) {
            labels.forEach(json::put);
        }
        WinningMoves all = solution.all();
        if (all != null) {
            json.putRows("winningMoves", all.moves().stream().map(Move::take).toList())
                    .put("complete", all.complete());
            if (withLeaves) {
                json.putRows(
                        "winningLeaves",
                        all.moves().stream()
                                .map(each -> solution.after(each).heaps())
                                .toList());
            }
        }
        if (solution.winningMoveCount() != null) {
            json.put("winningMoveCount", solution.winningMoveCount());
        }
        Values values = solution.values();
        if (values != null) {
            values.grundy().ifPresent(grundy -> json.put("grundy", grundy));
            values.remoteness().ifPresent(remoteness -> json.put("remoteness", remoteness));
            values.obstacle().ifPresent(obstacle -> json.put("valuesReason", solution.valuesReason()));
        }
        Explanation explanation = solution.explanation();
        if (explanation != null) {
            json.putEach("explanation", explanation.steps(), Wire::step);
        }
        return json;
    }
}
