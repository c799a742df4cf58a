package org.nimscope.notation;

import java.util.List;
import java.util.Optional;
import org.nimscope.match.Match;
import org.nimscope.match.Score;
import org.nimscope.match.Seating;
import org.nimscope.match.Seats;
import org.nimscope.match.Settings;
import org.nimscope.notation.StoredMatch.Resigned;
import org.nimscope.play.Game;
import org.nimscope.play.Level;
import org.nimscope.play.Side;

/**
 * A game as the part of a page's address after the {@code #}, such as {@code v=1&heaps=5,6,7&moves=A4,B1}. It is sent
 * as a {@link Code}. Beside what a record holds, it has how the first move was settled, and which side this device plays.
 */
public final class GameLink {
    private static final List<String> NAMES = List.of(RuleFields.and(
            "heaps",
            "players",
            "level",
            "seed",
            "tutor",
            "score",
            "moves",
            "undone",
            "guesses",
            "handovers",
            "levels",
            "resigned",
            "seating",
            "here"));

    /** Links hold indexes into these three lists, so their order is part of the format. */
    private static final List<Seating> SEATINGS =
            List.of(Seating.AS_ASKED, Seating.WINNING_SIDE, Seating.WINNING_SIDE_UNKNOWN);

    private static final List<Optional<Side>> SIDES =
            List.of(Optional.empty(), Optional.of(Side.FIRST), Optional.of(Side.SECOND));
    private static final List<Resigned> RESIGNED = List.of(Resigned.NO, Resigned.IN_TURN, Resigned.OUT_OF_TURN);

    private GameLink() {}

    public static String write(Match match) {
        StoredMatch stored = StoredMatch.of(match);
        Settings settings = match.settings();
        Score score = settings.earlier();
        String linkOnly =
                index("seating", SEATINGS, settings.opening().seating()) + index("here", SIDES, settings.here());
        return "v=" + Math.max(stored.version(match), linkOnly.isEmpty() ? 1 : StoredMatch.TWO_DEVICES_VERSION)
                + "&heaps=" + match.game().start().toString().replace(' ', ',')
                + LinkParts.write(match.game().ruleset())
                + "&players=" + match.seats().label()
                + "&level=" + match.level().label()
                + "&seed=" + match.seed()
                + linkOnly
                + (settings.tutor() ? "" : "&tutor=0")
                + (score.equals(Score.NONE) ? "" : "&score=" + score.home() + "," + score.away())
                + LinkParts.write("moves", stored.moves())
                + LinkParts.write("undone", stored.undone())
                + LinkParts.write("guesses", stored.guesses())
                + LinkParts.write("handovers", stored.handovers())
                + LinkParts.write("levels", stored.levels())
                + index("resigned", RESIGNED, stored.resigned());
    }

    private static <T> String index(String name, List<T> choices, T chosen) {
        return choices.indexOf(chosen) == 0 ? "" : "&" + name + "=" + choices.indexOf(chosen);
    }

    /** Tells, far more quickly than by reading it, whether a link from {@link #write} may be of a match with a seed. */
    public static boolean mayHaveSeed(String written, long seed) {
        return written.contains("&seed=" + seed);
    }

    /** Reads the first link or code in a text. */
    public static Match read(String text) {
        LinkParts parts = new LinkParts(Links.partsIn(text), StoredMatch.NEWEST_VERSION, NAMES);
        Game start = Game.of(parts.rules(), Heaps.parse(parts.list("heaps")));
        Seats seats = Seats.named(parts.text("players", Seats.HUMAN_FIRST.label()));
        Settings settings = Settings.of(
                        seats, Level.named(parts.text("level", Level.PERFECT.label())), parts.number("seed", 0))
                .withTutor(parts.flag("tutor", true))
                .withEarlier(StoredMatch.score(parts.numbers("score")))
                .withOpening(new Settings.Opening(seats, parts.choice("seating", SEATINGS)))
                .withHere(parts.choice("here", SIDES));
        return new StoredMatch(
                        parts.list("moves"),
                        parts.list("undone"),
                        parts.numbers("guesses"),
                        parts.list("handovers"),
                        parts.list("levels"),
                        parts.choice("resigned", RESIGNED))
                .replay(start, settings);
    }
}
