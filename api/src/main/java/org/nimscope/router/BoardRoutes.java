package org.nimscope.router;

import static org.nimscope.words.Words.say;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.nimscope.api.Boards;
import org.nimscope.api.Question;
import org.nimscope.api.Question.Extra;
import org.nimscope.api.Solution;
import org.nimscope.json.Fields;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.match.Match;
import org.nimscope.notation.MoveNotation;
import org.nimscope.notation.RuleFields;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Verdict;
import org.nimscope.tutor.Advice;
import org.nimscope.tutor.Judgement;
import org.nimscope.tutor.LiveTable;
import org.nimscope.tutor.Phrases;
import org.nimscope.words.Labels;

/** The routes of {@link Boards}. */
record BoardRoutes(Boards boards) {
    private static final int MOST_HEAPS = 10_000;
    private static final Duration SOLVING_TIME = Duration.ofSeconds(5);
    private static final Map<String, Extra> EXTRAS =
            Map.of("explain", Extra.EXPLANATION, "all", Extra.WINNING_MOVES, "values", Extra.VALUES);

    JsonObject solve(Fields request) {
        Board board = Board.of(request.only(RuleFields.and("heaps", "explain", "all", "values"))
                .wholes("heaps"));
        if (board.size() > MOST_HEAPS) {
            throw new BadInputException(say("a request holds at most 10,000 heaps; use the solve command for more"));
        }
        Set<Extra> extras =
                EXTRAS.keySet().stream().filter(request::flag).map(EXTRAS::get).collect(Collectors.toSet());
        return SolutionJson.of(
                boards.solve(RuleFields.read(request), board, new Question(extras, SOLVING_TIME)),
                request.has(RuleFields.GAME));
    }

    JsonObject tutor(Fields request) {
        Board board = playableBoard(request.only(RuleFields.and("heaps")));
        Advice advice = boards.advise(RuleFields.read(request), board);
        Verdict verdict = advice.verdict();
        return Json.object()
                .put("outcome", Solution.nameOf(verdict.outcome()))
                .put(
                        "provedBy",
                        verdict instanceof Verdict.Proved proved
                                ? proved.proof().phrase()
                                : null)
                .put("certainty", Phrases.certainty(verdict))
                .put("remoteness", advice.remoteness())
                .put("unproved", Wire.unproved(verdict.outcome() == Outcome.UNKNOWN))
                .putTexts("hints", advice.hints())
                .putEach(
                        "ladder",
                        advice.ladder(),
                        rung -> Json.object().put("label", rung.label()).putTexts("shown", rung.shown()))
                .putEach("explanation", advice.explanation().steps(), Wire::step);
    }

    JsonObject preview(Fields request) {
        Board board = playableBoard(request.only(RuleFields.and("heaps", "take", "leaves", "cut", "typed")));
        Ruleset rules = RuleFields.read(request);
        Move take = request.has("typed")
                ? MoveNotation.parse(request.text("typed"), board)
                : Wire.requiredMove(request, rules, board);
        LiveTable table = boards.preview(rules, board, take);
        Optional<String> objection = rules.objection(board, take);
        return Leaves.put(
                        PositionJson.withMove(Json.object(), take),
                        "leaves",
                        rules,
                        board,
                        Optional.of(take).filter(move -> objection.isEmpty()))
                .put("objection", objection)
                .put("columns", Wire.columns(table.columns()))
                .put("caption", table.caption());
    }

    JsonObject judge(Fields request) {
        Board board = playableBoard(request.only(RuleFields.and("heaps", "take", "leaves", "cut")));
        Ruleset rules = RuleFields.read(request);
        Optional<Move> answer = Wire.move(request, rules, board);
        Judgement judgement = boards.judge(rules, board, answer);
        Board left = answer.map(move -> rules.apply(board, move)).orElse(board);
        return Leaves.put(Json.object(), "refutationLeaves", rules, left, judgement.refutation())
                .put("result", Labels.of(judgement.result()))
                .put("missedWin", boards.missedWin(rules, board, judgement))
                .put("unproved", Wire.unproved(judgement))
                .put("text", judgement.text())
                .put("refutation", judgement.refutation().map(Move::take));
    }

    static Board playableBoard(Fields request) {
        Board board = Board.of(request.wholes("heaps"));
        Match.checkSize(RuleFields.read(request), board);
        return board;
    }
}
