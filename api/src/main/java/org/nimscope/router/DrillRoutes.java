package org.nimscope.router;

import static org.nimscope.words.Words.say;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.nimscope.api.DrillView;
import org.nimscope.api.DrillView.Feedback;
import org.nimscope.api.Drills;
import org.nimscope.json.Fields;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.notation.DrillLink;
import org.nimscope.notation.HandIns;
import org.nimscope.notation.RuleFields;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Ruleset;
import org.nimscope.setwork.Help;
import org.nimscope.setwork.Mark;
import org.nimscope.setwork.Names;
import org.nimscope.setwork.Result;
import org.nimscope.setwork.Sheet;
import org.nimscope.setwork.Work;
import org.nimscope.tutor.Drill;
import org.nimscope.words.Labels;

/** The routes of {@link Drills}. A drill's link goes in, and a view of the drill with its new link comes out. */
record DrillRoutes(Drills drills) {
    /** A whole set with its answers, for a caller that keeps the score itself. */
    JsonObject puzzles(Fields request) {
        Ruleset rules = RuleFields.read(request.only(RuleFields.and("count", "seed")));
        long seed = Wire.seed(request);
        return Json.object()
                .put("seed", seed)
                .put("rulesText", rules.toString())
                .putEach(
                        "puzzles",
                        drills.puzzles(rules, Drill.Kind.RISING, count(request), seed),
                        puzzle -> Json.object()
                                .put("position", PositionJson.of(rules, puzzle.board()))
                                .put("answer", puzzle.answer()));
    }

    JsonObject start(Fields request) {
        request.only(RuleFields.and("count", "seed", "heapCount", "largest"));
        return dealt(RuleFields.read(request), kind(request), count(request), request);
    }

    /** Deals another set with the options of a link's. */
    JsonObject again(Fields request) {
        Sheet last = linked(request.only("link", "seed"));
        return dealt(last.work().rules(), last.kind(), last.work().boards().size(), request);
    }

    private JsonObject dealt(Ruleset rules, Drill.Kind kind, int count, Fields request) {
        Work work = new Work(rules, drills.deal(rules, kind, count, Wire.seed(request)), true, "");
        return json(drills.view(owned(Sheet.blank(work, kind), request)));
    }

    /** Deals the kind of boards that a request asks for. */
    List<Board> deal(Fields request) {
        return drills.deal(RuleFields.read(request), kind(request), count(request), Wire.seed(request));
    }

    static Drill.Kind kind(Fields request) {
        return new Drill.Kind(optional(request, "heapCount"), optional(request, "largest"));
    }

    JsonObject view(Fields request) {
        Sheet linked = linked(request.only("link", "kept", "seed"));
        List<String> links = request.has("kept") ? request.texts("kept") : List.of();
        List<Sheet> kept = links.stream()
                .flatMap(link -> Wire.readable(link, DrillLink::read).stream())
                .toList();
        Sheet latest = Drills.latest(linked, kept);
        return json(drills.view(owned(latest, request))).put("resumed", latest.isBegun() && !linked.isBegun());
    }

    /** An attempt gets its id the first time that it is seen. A seed makes even that repeatable. */
    private static Sheet owned(Sheet sheet, Fields request) {
        return sheet.ownedBy(newId(request));
    }

    static long newId(Fields request) {
        return request.has("seed") ? Math.abs(request.whole("seed") / 2) + 1 : Drills.newId();
    }

    JsonObject answer(Fields request) {
        Sheet sheet = owned(linked(request.only("link", "take", "leaves", "cut")), request);
        Work work = sheet.work();
        return json(drills.view(
                sheet.answer(Wire.move(request, work.rules(), work.boards().get(sheet.at())))));
    }

    JsonObject help(Fields request) {
        String name = request.only("link", "kind").text("kind");
        Help kind = Labels.find(Help.values(), name)
                .orElseThrow(() -> new BadInputException(say("\"kind\" must be hint, why or table")));
        return json(drills.view(linked(request).withHelp(kind)));
    }

    JsonObject next(Fields request) {
        return json(drills.view(linked(request.only("link")).next()));
    }

    JsonObject handIn(Fields request) {
        Result result = new Result(request.only("link", "name", "address").text("name"), linked(request));
        return Json.object()
                .put("link", DrillLink.write(result))
                .put(
                        "fileName",
                        Names.forFile(result.name() + " "
                                        + result.sheet().work().shownTitle()) + ".txt")
                .put("warning", Wire.warning(request))
                .put("file", HandIns.file(result))
                .put(
                        "text",
                        say(
                                "Give your teacher the link, the code or the file. Each holds your name, your answers and the help that you took."));
    }

    private static OptionalInt optional(Fields request, String name) {
        return request.has(name) ? OptionalInt.of(request.integer(name)) : OptionalInt.empty();
    }

    private static int count(Fields request) {
        return DrillLink.checkFits(request.integer("count", Drills.USUAL_COUNT));
    }

    static Sheet linked(Fields request) {
        return DrillLink.read(request.text("link"));
    }

    static JsonObject json(DrillView view) {
        Sheet sheet = view.sheet();
        Optional<Feedback> feedback = view.feedback();
        return Json.object()
                .put("link", DrillLink.write(sheet))
                .put("work", DrillLink.write(Sheet.blank(sheet.work(), sheet.kind())))
                .put("attempt", sheet.id())
                .put("begun", sheet.isBegun())
                .put("heapCount", boxed(sheet.kind().heaps()))
                .put("largest", boxed(sheet.kind().largest()))
                .put("notice", view.notice())
                .put("title", sheet.work().shownTitle())
                .put("isSetWork", !sheet.work().title().isEmpty())
                .put("rulesText", view.rules().toString())
                .put("number", view.number())
                .put("count", view.count())
                .put("position", PositionJson.of(view.rules(), view.board()))
                .put("state", Labels.of(view.state()))
                .put("prompt", view.prompt())
                .put("helpAllowed", sheet.work().helpAllowed())
                .put("helpOpen", sheet.work().helpAllowed() || sheet.isAnswered())
                .putTexts("helpTaken", namesOf(sheet.helpOn(sheet.at())))
                .putTexts(
                        "marks", view.marks().stream().map(DrillRoutes::nameOf).toList())
                .put("right", view.tally().right())
                .put("withHelp", view.tally().withHelp())
                .put("asked", view.tally().answered())
                .put("scoreText", view.tally().text())
                .put("result", feedback.map(Feedback::result).map(Labels::of))
                .put("text", feedback.map(Feedback::text))
                .putEach("shown", feedback.map(Feedback::shown).orElse(List.of()), PositionJson::shown)
                .put("status", view.status());
    }

    static List<String> namesOf(Set<Help> kinds) {
        return kinds.stream().sorted().map(Labels::of).toList();
    }

    private static Optional<Integer> boxed(OptionalInt number) {
        return number.stream().boxed().findFirst();
    }

    static String nameOf(Mark mark) {
        return mark == Mark.RIGHT_WITH_HELP ? "helped" : Labels.of(mark);
    }
}
