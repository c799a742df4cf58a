package org.nimscope.formats;

import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nimscope.match.Match;
import org.nimscope.match.Seats;
import org.nimscope.rules.Move;
import org.nimscope.tutor.Review;

/** A review, as {@code review --json} and the web API both give it. */
public final class ReviewJson {
    private ReviewJson() {}

    public static Map<String, @Nullable Object> of(Review review, Match match) {
        return Json.object(
                "result", match.result().orElse(null),
                "summary", review.summary(match.seats()),
                "turningPoint", review.turningPoint().map(Review.Entry::number).orElse(null),
                "moves",
                        review.entries().stream()
                                .map(entry -> entry(entry, match.seats()))
                                .toList());
    }

    private static Map<String, @Nullable Object> entry(Review.Entry entry, Seats seats) {
        return Json.object(
                "number", entry.number(),
                "player", seats.nameOf(entry.side()),
                "heaps", entry.board().heaps(),
                "take", entry.move().take(),
                "takeText", entry.move().toString(),
                "mark", entry.mark().name().toLowerCase(Locale.ROOT).replace('_', '-'),
                "markText", entry.mark().phrase(),
                "better", entry.better().map(Move::take).orElse(null),
                "betterText", entry.better().map(Move::toString).orElse(null));
    }
}
