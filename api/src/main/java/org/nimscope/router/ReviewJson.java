package org.nimscope.router;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.nimscope.advice.Review;
import org.nimscope.api.ReviewView;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.match.Match;
import org.nimscope.match.Player;
import org.nimscope.play.Side;
import org.nimscope.rules.Move;
import org.nimscope.rules.Ruleset;
import org.nimscope.words.Labels;

/** A review, as {@code review --json} and the route {@code game/review} both give it. */
public final class ReviewJson {
    private ReviewJson() {}

    public static JsonObject of(ReviewView view) {
        Review review = view.review();
        Match match = view.match();
        List<Integer> points =
                IntStream.range(0, review.standings().size()).boxed().toList();
        return Json.object()
                .put("result", match.result())
                .put("summary", view.summary())
                .put("turningPoint", review.turningPoint().map(Review.Entry::number))
                .putEach(
                        "moves",
                        review.entries(),
                        entry -> entry(entry, match).put("outlook", view.outlook(entry.number())))
                .putEach("chart", points, point -> point(view, point));
    }

    private static JsonObject point(ReviewView view, int point) {
        Review.Standing standing = view.review().standings().get(point);
        return Json.object()
                .put("move", point)
                .put("side", standing.winner().map(side -> side == Side.FIRST ? 1 : 2))
                .put("leader", view.leader(point).map(Player::title))
                .put("movesLeft", standing.movesLeft())
                .put("text", view.caption(point));
    }

    private static JsonObject entry(Review.Entry entry, Match match) {
        JsonObject json = Json.object()
                .put("number", entry.number())
                .put("player", match.playerOf(entry.number() - 1).title())
                .put("heaps", entry.board().heaps())
                .put("take", entry.move().take())
                .put("takeText", entry.move().toString())
                .put("mark", Labels.of(entry.mark()))
                .put("markText", entry.mark().phrase())
                .put("better", entry.better().map(Move::take))
                .put("betterText", entry.better().map(Move::toString));
        Ruleset rules = match.game().ruleset();
        Leaves.put(json, "leaves", rules, entry.board(), Optional.of(entry.move()));
        return Leaves.put(json, "betterLeaves", rules, entry.board(), entry.better());
    }
}
