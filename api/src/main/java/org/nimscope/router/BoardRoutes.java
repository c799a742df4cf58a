package org.nimscope.router;

import static org.nimscope.words.Words.say;

import java.time.Duration;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.nimscope.api.Boards;
import org.nimscope.api.Question;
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
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Verdict;
import org.nimscope.tutor.Advice;
import org.nimscope.tutor.Judgement;
import org.nimscope.tutor.Phrases;

/** The routes of {@link Boards}. */
record BoardRoutes(Boards boards) {
    private static final int MOST_HEAPS = 10_000;
    private static final Duration SOLVING_TIME = Duration.ofSeconds(5);
    private static final Map<String, Question.Extra> EXTRAS = Map.of(
            "explain",
            Question.Extra.EXPLANATION,
            "all",
            Question.Extra.WINNING_MOVES,
            "values",
            Question.Extra.VALUES);

    JsonObject solve(Fields request) {
        Board board = Board.of(request.only(RuleFields.and("heaps", "explain", "all", "values"))
                .wholes("heaps"));
        if (board.size() > MOST_HEAPS) {
            throw new BadInputException(say("a request holds at most 10,000 heaps; use the solve command for more"));
        }
        Set<Question.Extra> extras = new HashSet<>();
        EXTRAS.forEach((flag, extra) -> {
            if (request.flag(flag)) {
                extras.add(extra);
            }
        });
        return SolutionJson.of(
                boards.solve(RuleFields.read(request), board, new Question(extras, SOLVING_TIME)), Map.of());
    }

    JsonObject tutor(Fields request) {
        Board board = playableBoard(request.only(RuleFields.and("heaps")));
        Advice advice = boards.advise(RuleFields.read(request), board);
        return Json.object()
                .put("outcome", Solution.nameOf(advice.verdict().outcome()))
                .put(
                        "provedBy",
                        advice.verdict() instanceof Verdict.Proved proved
                                ? proved.proof().phrase()
                                : null)
                .put("certainty", Phrases.certainty(advice.verdict()))
                .put("remoteness", advice.remoteness().orElse(null))
                .put("unproved", Wire.unproved(advice.verdict().outcome() == Outcome.UNKNOWN))
                .putTexts("hints", advice.hints())
                .putEach(
                        "ladder",
                        advice.ladder(),
                        rung -> Json.object().put("label", rung.label()).putTexts("shown", rung.shown()))
                .putEach("explanation", advice.explanation().steps(), Wire::step);
    }

    JsonObject preview(Fields request) {
        Board board = playableBoard(request.only(RuleFields.and("heaps", "take", "typed")));
        Move take = request.has("typed")
                ? MoveNotation.parse(request.text("typed"), board)
                : Move.of(request.wholes("take"));
        Boards.Preview preview = boards.preview(RuleFields.read(request), board, take);
        return Json.object()
                .put("take", take.take())
                .put("objection", preview.objection().orElse(null))
                .put("columns", Wire.columns(preview.table().columns()))
                .put("caption", preview.table().caption());
    }

    JsonObject judge(Fields request) {
        Board board = playableBoard(request.only(RuleFields.and("heaps", "take")));
        Judgement judgement = boards.judge(RuleFields.read(request), board, Wire.take(request));
        return Json.object()
                .put("result", Wire.result(judgement.result()))
                .put(
                        "missedWin",
                        boards.missedWin(RuleFields.read(request), board, judgement)
                                .orElse(null))
                .put("unproved", Wire.unproved(judgement))
                .put("text", judgement.text())
                .put("refutation", judgement.refutation().map(Move::take).orElse(null));
    }

    static Board playableBoard(Fields request) {
        Board board = Board.of(request.wholes("heaps"));
        Match.checkSize(board);
        return board;
    }
}
