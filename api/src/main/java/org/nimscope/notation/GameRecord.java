package org.nimscope.notation;

import static org.nimscope.words.Words.later;
import static org.nimscope.words.Words.say;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.nimscope.json.Fields;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.match.Match;
import org.nimscope.match.Score;
import org.nimscope.match.Seats;
import org.nimscope.match.Settings;
import org.nimscope.notation.StoredMatch.Resigned;
import org.nimscope.play.Game;
import org.nimscope.play.Level;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;

/** A saved game: small, versioned JSON that holds the start and the moves. */
public final class GameRecord {
    private static final String NOT_A_RECORD =
            later("this is not a nimscope game record; choose a game that nimscope saved");
    private static final String FORMAT = "nimscope-game";

    /** Links have no such version, since they hold no caption. */
    private static final int CAPTION_VERSION = 6;

    private GameRecord() {}

    /** Who played a refereed game, the first mover first, and why it was forfeited, if it was. */
    public record Caption(String first, String second, Optional<String> forfeit) {
        public JsonObject addTo(JsonObject json) {
            return json.putTexts("names", List.of(first, second)).put("forfeit", forfeit.orElse(null));
        }
    }

    /** All that a record holds. */
    public record Saved(Match match, Optional<Caption> caption) {}

    public static String write(Match match) {
        return write(new Saved(match, Optional.empty()));
    }

    public static String write(Saved saved) {
        Match match = saved.match();
        Game game = match.game();
        StoredMatch stored = StoredMatch.of(match);
        int version = saved.caption().isPresent() ? CAPTION_VERSION : stored.version(match);
        Settings settings = match.settings();
        JsonObject record = Json.objectInLines()
                .put("format", FORMAT)
                .put("version", version)
                .put("heaps", game.start().heaps());
        RuleFields.write(record, game.ruleset())
                .put("players", match.seats().label())
                .put("level", match.level().label())
                .put("seed", match.seed())
                .putTexts("moves", stored.moves())
                .putTexts("undone", stored.undone());
        if (version > 1) {
            Score score = settings.earlier();
            record.putNumbers("guesses", stored.guesses())
                    .putTexts("handovers", stored.handovers())
                    .put("resigned", match.resigned())
                    .put("tutor", settings.tutor())
                    .putNumbers("score", List.of(score.home(), score.away()));
        }
        if (stored.resigned() == Resigned.OUT_OF_TURN) {
            record.put("outOfTurn", true);
        }
        if (!stored.levels().isEmpty()) {
            record.putTexts("levels", stored.levels());
        }
        saved.caption().ifPresent(caption -> caption.addTo(record));
        return record.toString();
    }

    public static Match read(String text) {
        return readAll(text).match();
    }

    public static Saved readAll(String text) {
        if (!text.stripLeading().startsWith("{")) {
            throw new BadInputException(say(NOT_A_RECORD));
        }
        Fields record = Json.read(text, say("the record")).without("language");
        if (!record.has("format") || !record.text("format").equals(FORMAT)) {
            throw new BadInputException(say(NOT_A_RECORD));
        }
        checkVersion(record.whole("version"), CAPTION_VERSION);
        record.only(RuleFields.and(
                "format",
                "version",
                "heaps",
                "players",
                "level",
                "seed",
                "moves",
                "undone",
                "guesses",
                "handovers",
                "levels",
                "resigned",
                "outOfTurn",
                "tutor",
                "score",
                "names",
                "forfeit"));
        Game start = Game.of(RuleFields.read(record), Board.of(record.wholes("heaps")));
        Settings settings = Settings.of(
                        Seats.named(record.text("players")),
                        Level.named(record.text("level")),
                        record.has("seed") ? record.whole("seed") : 0)
                .withTutor(record.flag("tutor", true))
                .withEarlier(StoredMatch.score(numbers(record, "score")));
        Resigned resigned = record.flag("outOfTurn") ? Resigned.OUT_OF_TURN : Resigned.IN_TURN;
        Match match = new StoredMatch(
                        record.texts("moves"),
                        texts(record, "undone"),
                        numbers(record, "guesses"),
                        texts(record, "handovers"),
                        texts(record, "levels"),
                        record.flag("resigned") ? resigned : Resigned.NO)
                .replay(start, settings);
        List<String> names = texts(record, "names");
        return new Saved(
                match,
                names.size() == 2
                        ? Optional.of(new Caption(names.get(0), names.get(1), record.optionalText("forfeit")))
                        : Optional.empty());
    }

    private static List<String> texts(Fields record, String name) {
        return record.has(name) ? record.texts(name) : List.of();
    }

    private static List<Long> numbers(Fields record, String name) {
        return record.has(name) ? Arrays.stream(record.wholes(name)).boxed().toList() : List.of();
    }

    /** Every version from 1 to the newest is read. */
    static void checkVersion(long found, int newest) {
        if (found < 1) {
            throw new BadInputException(say("it has version {version}, which no nimscope writes", found));
        }
        if (found > newest) {
            throw new BadInputException(say(
                    "it has version {version}, and this nimscope reads up to version {newest}; use a newer nimscope",
                    found,
                    newest));
        }
    }
}
