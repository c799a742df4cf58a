package org.nimscope.router;

import java.util.stream.IntStream;
import org.nimscope.advice.Review;
import org.nimscope.api.ReviewView;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.match.Match;
import org.nimscope.match.Player;
import org.nimscope.play.Side;
import org.nimscope.rules.Move;

/** A review, as {@code review --json} and the route {@code game/review} both give it. */
public final class ReviewJson {
    private ReviewJson() {}

    public static JsonObject of(Review review, Match match) {
        ReviewView view = new ReviewView(review, match);
        return Json.object()
                .put("result", match.result().orElse(null))
                .put("summary", view.summary())
                .put(
                        "turningPoint",
                        review.turningPoint().map(Review.Entry::number).orElse(null))
                .putEach(
                        "moves",
                        review.entries(),
                        entry -> entry(entry, match).put("outlook", view.outlook(entry.number())))
                .putEach(
                        "chart",
                        IntStream.range(0, review.standings().size()).boxed().toList(),
                        point -> point(view, point));
    }

    private static JsonObject point(ReviewView view, int point) {
        Review.Standing standing = view.review().standings().get(point);
        return Json.object()
                .put("move", point)
                .put(
                        "side",
                        standing.winner()
                                .map(side -> side == Side.FIRST ? 1 : 2)
                                .orElse(null))
                .put("leader", view.leader(point).map(Player::title).orElse(null))
                .put("movesLeft", standing.movesLeft().orElse(null))
                .put("text", view.caption(point));
    }

    private static JsonObject entry(Review.Entry entry, Match match) {
        return Json.object()
                .put("number", entry.number())
                .put("player", match.playerOf(entry.number() - 1).title())
                .put("heaps", entry.board().heaps())
                .put("take", entry.move().take())
                .put("takeText", entry.move().toString())
                .put("mark", nameOf(entry.mark()))
                .put("markText", entry.mark().phrase())
                .put("better", entry.better().map(Move::take).orElse(null))
                .put("betterText", entry.better().map(Move::toString).orElse(null));
    }

    public static String nameOf(Review.Mark mark) {
        return switch (mark) {
            case KEPT_WIN -> "kept-win";
            case THREW_AWAY -> "threw-away";
            case ALREADY_LOST -> "already-lost";
            case UNPROVED -> "unproved";
        };
    }
}
