package org.nimscope.router;

import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.util.Optional;
import org.nimscope.advice.Review;
import org.nimscope.api.ReviewView;
import org.nimscope.api.Reviews;
import org.nimscope.json.Fields;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.match.Match;
import org.nimscope.rules.Move;
import org.nimscope.rules.Ruleset;
import org.nimscope.tutor.Judgement;
import org.nimscope.words.Labels;

/** The routes of {@link Reviews}. */
record ReviewRoutes(Reviews reviews) {
    JsonObject review(Fields request) {
        Match match = GameRoutes.linked(request.only("link", "quick"));
        ReviewView view = reviews.review(match, request.flag("quick") ? Reviews.FIRST_LOOK : Reviews.USUAL_TIME);
        Optional<Review.Entry> turningPoint = view.retry();
        return ReviewJson.of(view)
                .put("unproved", view.unproved())
                .put("retryMove", turningPoint.map(Review.Entry::number))
                .put("retry", turningPoint.map(entry -> PositionJson.of(Reviews.gameBefore(match, entry.number()))))
                .put("retryPrompt", turningPoint.map(Reviews::retryPrompt));
    }

    JsonObject retry(Fields request) {
        Match match = GameRoutes.linked(request.only("link", "move", "take", "leaves", "cut"));
        Ruleset rules = match.game().ruleset();
        int number = request.integer("move");
        Reviews.Retry retry = reviews.retry(
                match,
                number,
                Wire.move(request, rules, Reviews.gameBefore(match, number).board()),
                Reviews.USUAL_TIME);
        Optional<Judgement> judgement = retry.judgement();
        return Json.object()
                .put("position", PositionJson.of(retry.before()))
                .put("result", judgement.map(Judgement::result).map(Labels::of).orElse("shown"))
                .put("finished", retry.finished())
                .put("text", retry.text())
                .putEach("shown", retry.shown(), PositionJson::shown)
                .put("status", sentences(retry.text(), retry.finished() ? "" : say("Try again.")))
                .put("unproved", judgement.map(Wire::unproved).orElse(0))
                .put("refutation", judgement.flatMap(Judgement::refutation).map(Move::take));
    }
}
