package org.nimscope.router;

import org.nimscope.api.Growth;
import org.nimscope.api.Invention;
import org.nimscope.api.Sequences;
import org.nimscope.json.Fields;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.notation.Code;
import org.nimscope.notation.InventionLink;
import org.nimscope.rules.HeapRule;
import org.nimscope.rules.HeapSum;

/** The routes of the page on which a game is invented: what the game is, and then its values a step at a time. */
record InventRoutes(Sequences sequences) {
    /** Reads a game from its link, its ticks or what was typed. It solves nothing, so it answers at once. */
    static JsonObject choose(Fields request) {
        Invention game = invention(request.only("link", "typed", "digits", "address"));
        HeapRule rule = game.rule();
        String link = InventionLink.write(rule);
        return Json.object()
                .put("link", link)
                .put("code", Code.of(link))
                .put("warning", Wire.warning(request))
                .put("game", rule.id())
                .put("title", game.title())
                .put("digits", game.digits())
                .put("rulesText", HeapSum.of(rule).toString())
                .put(
                        "play",
                        game.board()
                                .map(board ->
                                        Json.object().put("game", rule.id()).put("heaps", board.heaps())));
    }

    private static Invention invention(Fields request) {
        if (request.has("digits")) {
            return Invention.ticked(request.wholes("digits"));
        }
        return request.has("typed")
                ? Invention.typed(request.text("typed"))
                : new Invention(InventionLink.read(request.text("link")));
    }

    JsonObject values(Fields request) {
        Growth growth =
                sequences.grow(InventionLink.read(request.only("link", "from").text("link")), request.whole("from"));
        return Json.object()
                .put("values", growth.values())
                .put("period", growth.period().map(SolutionJson::of))
                .put("more", growth.more())
                .put("periodText", growth.headline())
                .putTexts("summary", growth.summary());
    }
}
