package org.nimscope.router;

import static org.nimscope.words.Words.say;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.nimscope.api.GameSetup;
import org.nimscope.api.Games;
import org.nimscope.json.Fields;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.match.Match;
import org.nimscope.match.Preset;
import org.nimscope.match.Seats;
import org.nimscope.match.Turn;
import org.nimscope.notation.Code;
import org.nimscope.notation.GameLink;
import org.nimscope.notation.GameRecord;
import org.nimscope.notation.Heaps;
import org.nimscope.notation.MapLink;
import org.nimscope.notation.RuleFields;
import org.nimscope.play.Game;
import org.nimscope.play.Level;
import org.nimscope.play.Side;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.tutor.MapChoice;

/** The routes of {@link Games}. A game's link goes in, and a view of the game with its new link comes out. */
record GameRoutes(Games games, Rules openingRules) {
    JsonObject start(Fields request) {
        request.only(RuleFields.and("preset", "heaps", "level", "players", "seed", "tutor", "here"));
        GameSetup setup = new GameSetup(
                deal(request),
                level(request).orElse(Level.PERFECT),
                seats(request).orElse(null));
        return GameJson.started(withChoices(games.start(setup, Wire.seed(request)), request));
    }

    private GameSetup.Deal deal(Fields request) {
        if (request.has("heaps")) {
            request.only(RuleFields.and("heaps", "level", "players", "seed", "tutor", "here"));
            Board board = request.isText("heaps")
                    ? Heaps.parse(List.of(request.text("heaps")))
                    : Board.of(request.wholes("heaps"));
            return seed -> Game.of(RuleFields.read(request), board);
        }
        request.only("preset", "level", "players", "seed", "tutor", "here");
        return request.has("preset")
                ? Preset.named(request.text("preset"))::game
                : seed -> Game.of(openingRules, Preset.FOCAL.game(seed).start());
    }

    /** Starts from a map's chosen square, with the players of the game in hand as far as they can play there. */
    JsonObject fromMap(Fields request) {
        MapChoice map = MapLink.read(request.only("map", "link").text("map"));
        Match last = linked(request);
        Level level = Wire.readable(last.level().label(), label -> {
                    Level.named(label).check(map.rules());
                    return last.level();
                })
                .orElse(Level.PERFECT);
        Seats seats = last.seats() == Seats.TWO_PLAYERS ? Seats.TWO_PLAYERS : Seats.HUMAN_FIRST;
        return GameJson.started(games.start(
                new GameSetup(seed -> Game.of(map.rules(), map.board()), level, seats), last.seed() + 1));
    }

    JsonObject rematch(Fields request) {
        Match played = linked(request.only("link", "players"));
        GameSetup setup = GameSetup.of(played);
        return GameJson.started(
                games.rematch(played, seats(request).map(setup::withSeats).orElse(setup)));
    }

    JsonObject view(Fields request) {
        Match match = linked(request.only("link", "kept"));
        return GameJson.of(Wire.kept(request, "kept", GameLink::read)
                .map(kept -> Games.onThisDevice(match, kept))
                .orElse(match));
    }

    JsonObject move(Fields request) {
        Match match = linked(request.only("link", "take", "leaves", "cut"));
        return GameJson.of(games.move(
                match,
                Wire.requiredMove(request, match.game().ruleset(), match.game().board())));
    }

    JsonObject reply(Fields request) {
        Match match = games.reply(linked(request.only("link")), Games.Manner.LIVELY);
        Turn reply = match.lastTurn();
        return PositionJson.withMove(GameJson.of(match), reply.move())
                .put("guess", reply.guess())
                .put("unproved", Wire.unproved(reply.guess()));
    }

    /** Returns the route for a step that needs nothing but the game. */
    static Function<Fields, JsonObject> step(UnaryOperator<Match> step) {
        return request -> GameJson.of(step.apply(linked(request.only("link"))));
    }

    JsonObject change(Fields request) {
        Match match = linked(request.only("link", "level", "players", "tutor", "here"));
        Seats seats = seats(request).orElse(match.seats());
        return GameJson.of(withChoices(match.withPlayers(seats, level(request).orElse(match.level())), request));
    }

    private static Optional<Seats> seats(Fields request) {
        return request.optionalText("players").map(Seats::named);
    }

    private static Optional<Level> level(Fields request) {
        return request.optionalText("level").map(Level::named);
    }

    private static Match withChoices(Match match, Fields request) {
        Match tutored = request.has("tutor") ? match.withTutor(request.flag("tutor")) : match;
        if (!request.has("here")) {
            return tutored;
        }
        return tutored.withHere(
                switch (request.text("here")) {
                    case "player-1" -> Optional.of(Side.FIRST);
                    case "player-2" -> Optional.of(Side.SECOND);
                    case "both" -> Optional.empty();
                    default -> throw new BadInputException(say("\"here\" must be player-1, player-2 or both"));
                });
    }

    JsonObject send(Fields request) {
        Games.Sent sent = Games.send(linked(request.only("link", "address")));
        return GameJson.of(sent.kept())
                .put("code", Code.of(GameLink.write(sent.received())))
                .put("warning", Wire.warning(request));
    }

    JsonObject record(Fields request) {
        return Json.object().put("record", GameRecord.write(linked(request.only("link"))));
    }

    JsonObject open(String record) {
        return GameJson.of(GameRecord.read(record));
    }

    static Match linked(Fields request) {
        return GameJson.withinLimits(GameLink.read(request.text("link")));
    }
}
