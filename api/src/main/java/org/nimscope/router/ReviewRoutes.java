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
import org.nimscope.tutor.Judgement;

/** The routes of {@link Reviews}. */
record ReviewRoutes(Reviews reviews) {
    JsonObject review(Fields request) {
        Match match = GameRoutes.linked(request.only("link", "quick"));
        Review review = reviews.review(match, request.flag("quick") ? Reviews.FIRST_LOOK : Reviews.USUAL_TIME);
        ReviewView view = new ReviewView(review, match);
        Optional<Review.Entry> turningPoint = view.retry();
        return ReviewJson.of(review, match)
                .put("unproved", view.unproved())
                .put("retryMove", turningPoint.map(Review.Entry::number).orElse(null))
                .put(
                        "retry",
                        turningPoint
                                .map(entry -> Wire.position(match.game().rules(), entry.board()))
                                .orElse(null))
                .put("retryPrompt", turningPoint.map(Reviews::retryPrompt).orElse(null));
    }

    JsonObject retry(Fields request) {
        Match match = GameRoutes.linked(request.only("link", "move", "take"));
        Reviews.Retry retry = reviews.retry(match, request.integer("move"), Wire.take(request), Reviews.USUAL_TIME);
        return Json.object()
                .put("position", Wire.position(match.game().rules(), retry.board()))
                .put(
                        "result",
                        retry.judgement()
                                .map(judgement -> Wire.result(judgement.result()))
                                .orElse("shown"))
                .put("finished", retry.finished())
                .put("text", retry.text())
                .putEach("shown", retry.shown(), move -> Wire.shown(match.game().rules(), move))
                .put("status", sentences(retry.text(), retry.finished() ? "" : say("Try again.")))
                .put("unproved", retry.judgement().map(Wire::unproved).orElse(0))
                .put(
                        "refutation",
                        retry.judgement()
                                .flatMap(Judgement::refutation)
                                .map(Move::take)
                                .orElse(null));
    }
}
