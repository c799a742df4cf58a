package org.nimscope.web;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nimscope.formats.Fields;
import org.nimscope.formats.GameLink;
import org.nimscope.formats.Heaps;
import org.nimscope.formats.Json;
import org.nimscope.formats.ReviewJson;
import org.nimscope.match.Match;
import org.nimscope.match.Preset;
import org.nimscope.match.Seats;
import org.nimscope.play.Game;
import org.nimscope.play.Level;
import org.nimscope.play.Opponent;
import org.nimscope.play.Side;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.tutor.Review;

/** A game's link goes in, and a view of the game with its new link comes out. */
record GameRoutes(Desk desk, Rules openingRules) {
    private static final int MOST_MOVES = 5_000;
    private static final Duration REVIEW_TIME = Duration.ofSeconds(4);

    Object start(Fields request) {
        request.only("preset", "heaps", "maxTake", "maxHeaps", "misere", "level", "players", "seed");
        long seed = seed(request);
        Game game;
        if (request.has("heaps")) {
            request.only("heaps", "maxTake", "maxHeaps", "misere", "level", "players", "seed");
            game = Game.of(
                    request.rules(),
                    request.isText("heaps")
                            ? Heaps.parse(List.of(request.text("heaps")))
                            : Board.of(request.wholes("heaps")));
        } else {
            request.only("preset", "level", "players", "seed");
            game = request.has("preset")
                    ? Preset.named(request.text("preset")).game(seed)
                    : Game.of(openingRules, Preset.FOCAL.game(seed).start());
        }
        Match.checkSize(game.start());
        Level level = request.has("level") ? Level.named(request.text("level")) : Level.PERFECT;
        Seats seats = request.has("players")
                ? Seats.named(request.text("players"))
                : desk.on(
                        game.rules(),
                        game.board(),
                        Desk.REPLY_TIME,
                        budget -> Preset.winningSeats(desk.solver(), game, budget));
        return view(Match.of(game, seats, level, seed));
    }

    static long seed(Fields request) {
        return request.has("seed") ? request.whole("seed") : Match.newSeed();
    }

    static Match linked(Fields request) {
        return withinLimits(GameLink.read(request.only("link").text("link")));
    }

    static Object move(Fields request) {
        Match match = GameLink.read(request.only("link", "take").text("link"));
        if (match.computerToMove()) {
            throw new BadInputException("it is the computer's turn; ask for its reply");
        }
        return view(match.play(Move.of(request.wholes("take"))));
    }

    Object reply(Fields request) {
        Match match = linked(request);
        if (!match.computerToMove()) {
            throw new BadInputException("it is not the computer's turn");
        }
        Opponent.Reply reply = desk.reply(match.level(), match.seed(), match.game());
        Map<String, @Nullable Object> view = view(match.play(reply.move()));
        view.put("take", reply.move().take());
        view.put("guess", reply.guess());
        return view;
    }

    Object review(Fields request) {
        Match match = linked(request);
        Game game = match.game();
        Review review =
                desk.about(game.rules(), game.start(), REVIEW_TIME, time -> Review.of(desk.solver(), game, time));
        Map<String, @Nullable Object> json = ReviewJson.of(review, match);
        json.put(
                "retry",
                review.turningPoint()
                        .map(entry -> position(game.rules(), entry.board()))
                        .orElse(null));
        return json;
    }

    static Map<String, @Nullable Object> view(Match match) {
        Game game = withinLimits(match).game();
        List<Move> moves = game.moves();
        Seats seats = match.seats();
        return Json.object(
                "link", GameLink.write(match),
                "position", position(game.rules(), game.board()),
                "start", game.start().heaps(),
                "rulesText", game.rules().toString(),
                "players", seats.label(),
                "level", match.level().label(),
                "toMove", seats.nameOf(game.toMove()),
                "computerToMove", match.computerToMove(),
                "result", match.result().orElse(null),
                "canUndo", match.canUndo(),
                "canRedo", !match.undone().isEmpty(),
                "moves",
                        IntStream.range(0, moves.size())
                                .mapToObj(i -> seats.does(Side.ofMove(i), "take") + " " + moves.get(i))
                                .toList());
    }

    /** A board with its rules, and the most that can be taken from each heap, so that the page need not work that out. */
    static Object position(Rules rules, Board board) {
        // No heap of a game is larger, so a larger cap is no cap; and JavaScript could not hold it exactly.
        Long cap = rules.maxTake() <= Match.LARGEST_HEAP ? Long.valueOf(rules.maxTake()) : null;
        return Json.object(
                "heaps", board.heaps(),
                "most",
                        Arrays.stream(board.heaps())
                                .map(heap -> Math.min(heap, rules.maxTake()))
                                .toArray(),
                "rules", Json.object("maxTake", cap, "maxHeaps", rules.maxHeaps(), "misere", rules.misere()));
    }

    private static Match withinLimits(Match match) {
        if (match.game().length() + match.undone().size() > MOST_MOVES) {
            throw new BadInputException("a game in the browser has at most 5,000 moves; go on with it in the terminal");
        }
        return match;
    }
}
