package org.nimscope.router;

import java.util.List;
import java.util.stream.LongStream;
import org.nimscope.api.BoardView;
import org.nimscope.api.RulesText;
import org.nimscope.api.ShownMove;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.notation.RuleFields;
import org.nimscope.play.Game;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Ruleset;
import org.nimscope.words.Labels;
import org.nimscope.words.Span;

/** A board with its rules and its legal moves, and the moves that a page acts out on it. */
final class PositionJson {
    private PositionJson() {}

    static JsonObject of(Ruleset rules, Board board) {
        return of(Game.of(rules, board));
    }

    static JsonObject of(Game game) {
        BoardView view = BoardView.of(game);
        return Json.object()
                .put("heaps", game.board().heaps())
                .put(
                        "most",
                        view.places().stream().mapToLong(PositionJson::most).toArray())
                .put("rules", Wire.rules(RuleFields.startingAt(game.ruleset(), game.board())))
                .put("layout", Labels.of(view.layout()))
                .putEach("rows", view.rows(), PositionJson::row)
                .putEach("places", view.places(), PositionJson::place)
                .putRows("together", pairs(view.together()))
                .put("rulesText", RulesText.aboveTheRows(game.ruleset()));
    }

    private static long most(BoardView.Place place) {
        return LongStream.concat(
                        place.takes().stream().mapToLong(Span::most),
                        place.cuts().stream().mapToLong(BoardView.Cuts::take))
                .max()
                .orElse(0);
    }

    private static JsonObject row(BoardView.Row row) {
        return Json.object()
                .put("size", row.size())
                .put("look", Labels.of(row.look()))
                .put("ruleText", row.rule());
    }

    private static JsonObject place(BoardView.Place place) {
        List<long[]> cuts = place.cuts().stream()
                .map(each -> new long[] {
                    each.take(), each.before().least(), each.before().most()
                })
                .toList();
        return Json.object()
                .put("row", place.row())
                .put("offset", place.offset())
                .putRows("takes", pairs(place.takes()))
                .putRows("cuts", cuts);
    }

    private static List<long[]> pairs(List<Span> spans) {
        return spans.stream()
                .map(span -> new long[] {span.least(), span.most()})
                .toList();
    }

    /** Adds a move, in the fields that {@link Wire#move} reads. */
    static JsonObject withMove(JsonObject json, Move move) {
        return json.put("take", move.take()).put("cut", move.sides().map(sides ->
                new long[] {sides.heap(), sides.stays(), sides.goes()}));
    }

    static JsonObject shown(ShownMove move) {
        return withMove(Json.object().put("player", move.byPupil() ? "you" : "computer"), move.move())
                .put("position", of(move.after()))
                .put("text", move.text());
    }
}
