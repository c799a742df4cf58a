package org.nimscope.router;

import static org.nimscope.words.Words.say;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.nimscope.api.Boards;
import org.nimscope.api.MapView;
import org.nimscope.api.Solution;
import org.nimscope.json.Fields;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.notation.GameLink;
import org.nimscope.notation.MapLink;
import org.nimscope.notation.RuleFields;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Ruleset;
import org.nimscope.tutor.LossMap;
import org.nimscope.tutor.MapChoice;
import org.nimscope.tutor.ValueMap;

/** The routes of the map: what to show, and then its squares. */
record MapRoutes(Boards boards) {
    /** Changes a map's link. It solves nothing, so it answers at once. */
    JsonObject choose(Fields request) {
        request.only("link", "game", "example", "across", "up", "side", "shade", "overlay", "x", "y");
        MapChoice map = base(request);
        map = request.has("x") ? map.withSquare(request.whole("x"), request.whole("y")) : map;
        map = request.has("across") ? map.withAcross(request.integer("across")) : map;
        map = request.has("up") ? map.withUp(request.integer("up")) : map;
        map = request.has("side") ? map.withSide(request.integer("side")) : map;
        map = map.withLook(
                request.has("shade") ? ValueMap.Shade.named(request.text("shade")) : map.shade(),
                request.flag("overlay", map.overlay()));
        return Json.object()
                .put("link", MapLink.write(map))
                .put("heaps", map.board().heaps())
                .put("rules", Wire.rules(map.rules()))
                .put("across", map.across())
                .put("up", map.up())
                .put("side", map.side())
                .putNumbers("sides", MapChoice.SIDES)
                .put("shade", map.shade().map(ValueMap.Shade::label))
                .put("overlay", map.overlay())
                .put("noGameText", MapView.whyNoGame(map));
    }

    private static MapChoice base(Fields request) {
        if (request.has("game")) {
            return MapChoice.of(GameLink.read(request.text("game")).game());
        }
        if (!request.has("example")) {
            return MapLink.read(request.text("link"));
        }
        return switch (request.text("example")) {
            case "fractal" -> MapChoice.fractal();
            case "disorder" -> MapChoice.disorder();
            case "golden-lines" -> MapChoice.goldenLines();
            default -> throw new BadInputException(say("\"example\" must be fractal, disorder or golden-lines"));
        };
    }

    JsonObject map(Fields request) {
        Board board = BoardRoutes.playableBoard(
                request.only(RuleFields.and("heaps", "across", "up", "side", "shade", "csv")));
        Ruleset rules = RuleFields.read(request);
        int across = request.integer("across");
        int up = request.integer("up");
        int side = request.integer("side");
        Optional<ValueMap.Shade> shade = request.optionalText("shade").flatMap(ValueMap.Shade::named);
        Optional<ValueMap> values = shade.map(wanted -> boards.valueMap(rules, board, across, up, side, wanted));
        LossMap map = boards.map(rules, board, across, up, side);
        MapView view = new MapView(rules, board, across, up, map);
        List<String> rows = map.rows().stream()
                .map(row -> row.stream().map(MapRoutes::letter).collect(Collectors.joining()))
                .toList();
        List<long[]> nimSums = map.rows().stream()
                .map(row -> row.stream()
                        .filter(cell -> cell.nimSum().isPresent())
                        .mapToLong(cell -> cell.nimSum().getAsLong())
                        .toArray())
                .toList();
        return Json.object()
                .put("rulesText", rules.toString())
                .put("fixedText", view.fixedHeaps())
                .put("summary", view.summary())
                .put("unproved", view.unproved())
                .putTexts("rows", rows)
                .putRows("nimSums", nimSums.get(0).length == 0 ? null : nimSums)
                .putRows("values", values.map(ValueMap::rows).orElse(null))
                .put("largestValue", values.map(ValueMap::largest))
                .put("valuesText", values.map(ValueMap::legend))
                .put("csv", request.flag("csv") ? view.csv(shade, values) : null);
    }

    private static String letter(LossMap.Cell cell) {
        String letter = Solution.nameOf(cell.outcome()).substring(0, 1);
        return cell.residueRuleWrong() ? letter.toUpperCase(Locale.ROOT) : letter;
    }
}
