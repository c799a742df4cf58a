package org.nimscope.referee;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nimscope.advice.Review;
import org.nimscope.api.MarkedMove;
import org.nimscope.notation.MoveNotation;
import org.nimscope.process.LastWords;
import org.nimscope.words.UserText;

/** A tournament's result for people: a table, best first, and then what each player could mend. */
public final class StandingsText {
    static final int SHOWN_ERROR_LINES = 6;
    private static final String ROW = "%3s %6s %6s %10s %8s %9s %10s %8s  %s";

    private StandingsText() {}

    public static List<String> of(Standings standings) {
        List<Scorecard> cards = standings.players();
        List<Integer> ranked = IntStream.range(0, cards.size())
                .boxed()
                .sorted(Comparator.comparingInt(player -> -cards.get(player).wins()))
                .toList();
        List<String> lines = new ArrayList<>();
        lines.add(standings.rules().toString());
        lines.add((standings.complete() ? "Games: " : "Stopped early. Games finished: ") + standings.games()
                + ". Seed: " + standings.seed() + ".");
        lines.add("");
        lines.add(String.format(
                Locale.ROOT,
                ROW,
                "",
                "Games",
                "Wins",
                "by forfeit",
                "Forfeits",
                "Kept win",
                "Threw away",
                "Unproved",
                "Player"));
        ranked.forEach(player -> lines.add(row(player, cards.get(player))));
        if (cards.size() > 2) {
            lines.addAll(crossTable(cards, ranked));
        }
        ranked.forEach(player -> lines.addAll(toMend(standings, player)));
        return lines;
    }

    private static String row(int player, Scorecard card) {
        return String.format(
                Locale.ROOT,
                ROW,
                player + 1,
                card.games,
                card.wins(),
                card.winsByForfeit,
                card.forfeits,
                card.moves(Review.Mark.KEPT_WIN),
                card.threwAway(),
                card.moves(Review.Mark.UNPROVED),
                UserText.printable(card.name));
    }

    private static List<String> crossTable(List<Scorecard> cards, List<Integer> ranked) {
        int widest = cards.stream()
                .flatMapToInt(card -> Arrays.stream(card.winsAgainst))
                .reduce(cards.size(), Math::max);
        String cell = "%" + (String.valueOf(widest).length() + 2) + "s";
        Function<Function<Integer, Object>, String> cells = content -> ranked.stream()
                .map(other -> String.format(Locale.ROOT, cell, content.apply(other)))
                .collect(Collectors.joining());
        List<String> lines = new ArrayList<>(
                List.of("", "Wins of each row against each column:", "   " + cells.apply(other -> other + 1)));
        for (int player : ranked) {
            lines.add(String.format(Locale.ROOT, "%3d", player + 1)
                    + cells.apply(other -> other == player ? "-" : (Object) cards.get(player).winsAgainst[other]));
        }
        return lines;
    }

    private static List<String> toMend(Standings standings, int player) {
        Scorecard card = standings.players().get(player);
        List<String> lines = new ArrayList<>();
        card.smallestSlip.ifPresent(
                slip -> lines.add("  Smallest board on which it threw a win away: " + slip(standings, slip)));
        Set<Forfeit.Kind> shown = EnumSet.noneOf(Forfeit.Kind.class);
        for (Scorecard.Fault fault : card.faults) {
            if (shown.add(fault.forfeit().kind)) {
                lines.add("  Forfeited game " + fault.game() + ", on " + standings.describe(fault.board()) + ": "
                        + UserText.printable(String.valueOf(fault.forfeit().getMessage())));
                lines.addAll(LastWords.quoted(fault.forfeit().errors, SHOWN_ERROR_LINES));
            }
        }
        if (!lines.isEmpty()) {
            lines.addAll(0, List.of("", "Player " + (player + 1) + ", " + UserText.printable(card.name)));
        }
        return lines;
    }

    static String slip(Standings standings, MarkedMove slip) {
        return "on " + standings.describe(slip.board()) + " it played " + MoveNotation.write(slip.move()) + "; "
                + MoveNotation.write(slip.better().orElseThrow()) + " wins";
    }
}
