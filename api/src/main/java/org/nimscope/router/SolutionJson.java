package org.nimscope.router;

import java.util.Map;
import java.util.OptionalLong;
import org.nimscope.api.Solution;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.solver.Period;
import org.nimscope.solver.Solver;
import org.nimscope.solver.Values;
import org.nimscope.solver.Verdict;
import org.nimscope.solver.WinningMoves;
import org.nimscope.tutor.Explanation;
import org.nimscope.tutor.Phrases;

/** A solution, as {@code solve --json} and the route {@code solve} both give it. */
public final class SolutionJson {
    private SolutionJson() {}

    /** The labels are those of the board's row in a file. */
    public static JsonObject of(Solution solution, Map<String, String> labels) {
        return write(Json.object(), solution, labels);
    }

    public static JsonObject write(JsonObject json, Solution solution, Map<String, String> labels) {
        Verdict verdict = solution.verdict();
        json.put("heaps", solution.board().heaps())
                .put("outcome", Solution.nameOf(verdict.outcome()))
                .put("take", verdict.move().isPresent() ? verdict.move().get().take() : null)
                .put("method", Solution.methodOf(verdict));
        OptionalLong nimSum = Solver.nimSum((Rules) solution.rules(), solution.board());
        if (nimSum.isPresent()) {
            json.put("nimSum", nimSum.getAsLong());
        }
        Period period = solution.period();
        if (period != null) {
            json.put("period", Json.object().put("start", period.start()).put("length", period.length()));
        }
        if (verdict instanceof Verdict.Unknown unknown) {
            json.put("reason", Phrases.whatItWouldTake(unknown));
        }
        if (!labels.isEmpty()) {
            labels.forEach(json::put);
        }
        WinningMoves all = solution.all();
        if (all != null) {
            json.putRows("winningMoves", all.moves().stream().map(Move::take).toList())
                    .put("complete", all.complete());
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
