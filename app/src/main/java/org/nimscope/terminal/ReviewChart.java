package org.nimscope.terminal;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nimscope.advice.Review;
import org.nimscope.api.ReviewView;
import org.nimscope.play.Side;

/**
 * A game as a chart: a row for each side, and in the row of whoever was winning, the moves that were left.
 *
 * <pre>
 * After move      0  1  2  3
 * You             5        0
 * The computer       4  1
 * </pre>
 */
record ReviewChart(Printer printer) {
    private static final int MARGIN = "The computer".length() + 2;
    private static final String NO_COUNT = "*";

    void draw(ReviewView view) {
        List<Review.Standing> standings = view.review().standings();
        if (standings.size() < 2
                || standings.stream().allMatch(standing -> standing.winner().isEmpty())) {
            return;
        }
        int cell = 1
                + standings.stream()
                        .mapToInt(standing -> count(standing).length())
                        .reduce(Math.max(2, String.valueOf(standings.size() - 1).length()), Math::max);
        int perLine = (Style.WIDTH - MARGIN) / cell;
        boolean allCounted = standings.stream()
                .allMatch(each -> each.winner().isEmpty() || each.movesLeft().isPresent());
        printer.println(
                "\nWho was winning, and in how many moves" + (allCounted ? ":" : " (" + NO_COUNT + " is not known):"));
        for (int from = 0; from < standings.size(); from += perLine) {
            List<Integer> points = IntStream.range(from, Math.min(standings.size(), from + perLine))
                    .boxed()
                    .toList();
            row("After move", cell, points.stream().map(String::valueOf).toList());
            for (Side side : Side.values()) {
                List<String> counts = points.stream()
                        .map(standings::get)
                        .map(standing -> standing.winner().equals(Optional.of(side)) ? count(standing) : "")
                        .toList();
                row(view.match().seats().player(side).title(), cell, counts);
            }
            printer.println("");
        }
    }

    private static String count(Review.Standing standing) {
        return standing.movesLeft().map(BigInteger::toString).orElse(NO_COUNT);
    }

    private void row(String name, int cell, List<String> cells) {
        String padded = cells.stream().map(text -> Style.padLeft(text, cell)).collect(Collectors.joining());
        printer.println((Style.padRight(name, MARGIN) + padded).stripTrailing());
    }
}
