package org.nimscope.router;

import java.util.Optional;
import org.nimscope.api.Welcome;
import org.nimscope.json.Fields;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.match.Wins;
import org.nimscope.notation.CourseState;
import org.nimscope.notation.DrillLink;
import org.nimscope.notation.GameLink;
import org.nimscope.notation.Links;
import org.nimscope.notation.WinsState;
import org.nimscope.words.Labels;

/** The routes that tell a page where a visitor goes: from a pasted link, or from what their device has kept. */
final class VisitorRoutes {
    private VisitorRoutes() {}

    static JsonObject link(Fields request) {
        String text = request.only("text").text("text");
        return Json.object().put("kind", Labels.of(Links.kindIn(text))).put("link", Links.alone(text));
    }

    static JsonObject welcome(Fields request) {
        request.only("wins", "finished", "game", "drill", "course");
        Wins kept = Wire.kept(request, "wins", WinsState::read).orElse(Wins.NONE);
        Welcome welcome = new Welcome(
                Wire.kept(request, "finished", GameLink::read).map(kept::with).orElse(kept),
                Wire.kept(request, "game", GameLink::read),
                Wire.kept(request, "drill", DrillLink::read),
                Wire.kept(request, "course", CourseState::read));
        return Json.object()
                .put("wins", WinsState.write(welcome.wins()))
                .put("winsText", welcome.winsText())
                .put("greetingText", welcome.greeting())
                .putEach("offers", welcome.offers(), VisitorRoutes::json)
                .put("firstGame", Json.object().put("level", welcome.level().label()))
                .put("nextStep", nextStep(welcome));
    }

    static Optional<JsonObject> nextStep(Welcome welcome) {
        JsonObject nextGame = Json.object()
                .put("preset", welcome.nextPreset().label())
                .put("level", welcome.level().label());
        return welcome.nextStep().map(label -> Wire.gameOffer(label, nextGame));
    }

    static JsonObject json(Welcome.Offer offer) {
        return Json.object()
                .put("section", Labels.of(offer.section()))
                .put("label", offer.label())
                .put("link", offer.link());
    }
}
