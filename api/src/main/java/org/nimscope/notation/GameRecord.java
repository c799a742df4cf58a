package org.nimscope.notation;

import static org.nimscope.words.Words.later;
import static org.nimscope.words.Words.say;

import java.util.Arrays;
import java.util.List;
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

    private GameRecord() {}

    public static String write(Match match) {
        Game game = match.game();
        StoredMatch stored = StoredMatch.of(match);
        Settings settings = match.settings();
        JsonObject record = Json.objectInLines()
                .put("format", FORMAT)
                .put("version", stored.version(match))
                .put("heaps", game.start().heaps());
        RuleFields.write(record, game.ruleset())
                .put("players", match.seats().label())
                .put("level", match.level().label())
                .put("seed", match.seed())
                .putTexts("moves", stored.moves())
                .putTexts("undone", stored.undone());
        if (stored.version(match) > 1) {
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
        return record.toString();
    }

    public static Match read(String text) {
        if (!text.stripLeading().startsWith("{")) {
            throw new BadInputException(say(NOT_A_RECORD));
        }
        Fields record = Json.read(text, say("the record")).without("language");
        if (!record.has("format") || !record.text("format").equals(FORMAT)) {
            throw new BadInputException(say(NOT_A_RECORD));
        }
        checkVersion(record.whole("version"), StoredMatch.NEWEST_VERSION);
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
                "score"));
        Game start = Game.of(RuleFields.read(record), Board.of(record.wholes("heaps")));
        Settings settings = Settings.of(
                        Seats.named(record.text("players")),
                        Level.named(record.text("level")),
                        record.has("seed") ? record.whole("seed") : 0)
                .withTutor(record.flag("tutor", true))
                .withEarlier(StoredMatch.score(numbers(record, "score")));
        Resigned resigned = record.flag("outOfTurn") ? Resigned.OUT_OF_TURN : Resigned.IN_TURN;
        return new StoredMatch(
                        record.texts("moves"),
                        texts(record, "undone"),
                        numbers(record, "guesses"),
                        texts(record, "handovers"),
                        texts(record, "levels"),
                        record.flag("resigned") ? resigned : Resigned.NO)
                .replay(start, settings);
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
