package org.nimscope.router;

import static org.nimscope.words.Words.say;

import java.util.List;
import java.util.Optional;
import org.nimscope.api.GameSetup;
import org.nimscope.api.GameView;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.match.Match;
import org.nimscope.match.Player;
import org.nimscope.match.Preset;
import org.nimscope.match.Seating;
import org.nimscope.match.Seats;
import org.nimscope.match.Turn;
import org.nimscope.notation.GameLink;
import org.nimscope.play.Game;
import org.nimscope.rules.BadInputException;
import org.nimscope.words.Labels;

/** A game's view, as every route of a game gives it. */
final class GameJson {
    private static final int MOST_MOVES = 5_000;

    private GameJson() {}

    static JsonObject started(Match match) {
        Seating seating = match.settings().opening().seating();
        return of(match)
                .put(
                        "sideProved",
                        seating == Seating.AS_ASKED ? null : Boolean.valueOf(seating == Seating.WINNING_SIDE))
                .put("unproved", Wire.unproved(seating == Seating.WINNING_SIDE_UNKNOWN));
    }

    static JsonObject of(Match match) {
        Game game = withinLimits(match).game();
        GameView view = new GameView(match);
        Optional<Player> here = match.settings().here().map(match.seats()::player);
        Seats again = GameSetup.of(match).seats();
        return Json.object()
                .put("link", GameLink.write(match))
                .put("position", PositionJson.of(game))
                .put("rules", Wire.rules(game.ruleset()))
                .put("start", game.start().heaps())
                .put("rulesText", game.ruleset().toString())
                .put("players", match.seats().label())
                .put("nextPlayers", again == null ? null : again.label())
                .put("here", here.map(Labels::of).orElse("both"))
                .put("level", match.level().label())
                .put("seed", match.seed())
                .put("preset", GameSetup.presetOf(match).map(Preset::label))
                .put("toMove", match.seats().player(game.toMove()).title())
                .put("computerToMove", match.computerToMove())
                .put("friendToMove", match.friendToMove())
                .put("awaitsSending", match.awaitsSending())
                .put("turn", view.turn().map(Labels::of))
                .put("turnText", view.turnText())
                .put("winner", view.winner().map(Labels::of))
                .put("result", match.result())
                .put("notice", view.notice())
                .put("newsText", view.news())
                .put("status", view.status())
                .put("setupText", view.setupText())
                .put("canUndo", match.canUndo())
                .put("canRedo", match.canRedo())
                .put("canResign", match.canResign())
                .put("canReview", match.canReview())
                .put("tutor", match.settings().tutor())
                .putNumbers("score", List.of(match.score().home(), match.score().away()))
                .put("scoreText", view.scoreText())
                .put("lastMove", game.length() == 0 ? null : lastMove(view))
                .putFlags("guesses", match.played().stream().map(Turn::guess).toList())
                .putTexts("moves", view.moves())
                .put("thinkAhead", Wire.thinkAhead(game));
    }

    private static JsonObject lastMove(GameView view) {
        Game game = view.match().game();
        return PositionJson.withMove(Json.object(), view.match().lastTurn().move())
                .put("before", PositionJson.of(game.upTo(game.length() - 1)))
                .put("text", view.lastMove());
    }

    static Match withinLimits(Match match) {
        if (match.turns().size() > MOST_MOVES) {
            throw new BadInputException(
                    say("a game in the browser has at most 5,000 moves; go on with it in the terminal"));
        }
        return match;
    }
}
