package org.nimscope.router;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.nimscope.api.Drills;
import org.nimscope.api.Greeting;
import org.nimscope.api.KeptDrills;
import org.nimscope.api.KeptGames;
import org.nimscope.api.KeptView;
import org.nimscope.api.Shelf;
import org.nimscope.api.Welcome;
import org.nimscope.json.Fields;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.match.Match;
import org.nimscope.match.Wins;
import org.nimscope.notation.DrillLink;
import org.nimscope.notation.GameLink;
import org.nimscope.setwork.Sheet;
import org.nimscope.words.Labels;

/** The routes of a {@link Shelf}. All that a browser has stored goes in, and each answer has the changes to make to it. */
record KeptRoutes(Drills drills) {
    JsonObject game(Fields request) {
        BrowserStore store =
                new BrowserStore(request.only("kept", "now", "link", "from", "sent", "claim", "greet", "kiosk"));
        // A kiosk cannot tell when one visitor gives way to the next, so its games go on a shelf that is thrown away.
        KeptGames games = new KeptGames(request.flag("kiosk") ? new Shelf(List.of(), 0) : store.shelf());
        Match match = GameRoutes.linked(request);

        if (request.flag("claim")) {
            games.claim(request.text("link"));
        }
        Optional<Match> from = request.optionalText("from").map(GameLink::read);
        KeptGames.Shown shown = from.map(before -> games.step(before, match, request.flag("sent")))
                .orElseGet(() -> games.open(match));
        Wins wins = from.map(before -> store.wins().after(before, match)).orElse(store.wins());
        store.keep(wins);
        Welcome welcome = new Welcome(
                wins, games.toGoOnWith(shown.item()), new KeptDrills(store.shelf()).toGoOnWith(), store.course());
        boolean hasJustEnded = from.isPresent() && match.isOver();
        return GameJson.of(shown.match())
                .put("changes", store.changes())
                .put("standing", Labels.of(shown.standing()))
                .put(
                        "greeting",
                        Greeting.above(shown, welcome, request.flag("greet") && !hasJustEnded)
                                .map(KeptRoutes::json))
                .put("winsText", welcome.winsText())
                .put("nextStep", VisitorRoutes.nextStep(welcome));
    }

    private static JsonObject json(Greeting greeting) {
        return Json.object().put("text", greeting.text()).putEach("offers", greeting.offers(), VisitorRoutes::json);
    }

    JsonObject drill(Fields request) {
        BrowserStore store = new BrowserStore(request.only("kept", "now", "link", "held", "sent", "seed"));
        KeptDrills attempts = new KeptDrills(store.shelf());
        List<Long> held = request.has("held")
                ? Arrays.stream(request.wholes("held")).boxed().toList()
                : List.of();
        KeptDrills.Shown shown = attempts.open(DrillRoutes.linked(request), held, DrillRoutes.newId(request));
        Sheet sheet = shown.sheet();
        if (request.flag("sent")) {
            attempts.handIn(sheet);
        }
        return DrillRoutes.json(drills.view(sheet))
                .put("changes", store.changes())
                .put("name", BrowserStore.nameOf(Shelf.Kind.ATTEMPT, sheet.id()))
                .put("address", DrillLink.write(KeptDrills.withoutAnswers(sheet)))
                .putEach("claims", shown.claims(), claim -> json(KeptView.ofAttempt(claim)));
    }

    JsonObject lastDrill(Fields request) {
        BrowserStore store = new BrowserStore(request.only("kept", "now", "last", "rulesChanged"));
        Optional<Sheet> sheet = new KeptDrills(store.shelf())
                .toReturnTo(Wire.kept(request, "last", DrillLink::read), request.flag("rulesChanged"));
        return Json.object().put("changes", store.changes()).put("link", sheet.map(DrillLink::write));
    }

    JsonObject list(Fields request) {
        BrowserStore store = new BrowserStore(request.only("kept", "now"));
        return Json.object()
                .put("changes", store.changes())
                .put("mostDone", Shelf.MOST_DONE)
                .putEach("items", KeptView.of(store.shelf()), KeptRoutes::json);
    }

    JsonObject nextPupil(Fields request) {
        BrowserStore store = new BrowserStore(request.only("kept", "now"));
        new KeptDrills(store.shelf()).dropBlanks();
        store.shelf().putAside();
        store.clearWinsAndCourse();
        return Json.object().put("changes", store.changes());
    }

    private static JsonObject json(KeptView view) {
        Shelf.Item item = view.item();
        return Json.object()
                .put("name", BrowserStore.nameOf(item))
                .put("kind", Labels.of(item.kind()))
                .put("link", item.link())
                .put("changed", item.changed())
                .put("stage", Labels.of(item.stage()))
                .put("aside", item.aside())
                .put("title", view.title())
                .put("rulesText", view.rules())
                .put("progressText", view.progress())
                .put("start", view.game().start().heaps())
                .put("heaps", view.piecesLeft())
                .put("openText", view.openLabel())
                .put("canReview", view.canReview());
    }
}
