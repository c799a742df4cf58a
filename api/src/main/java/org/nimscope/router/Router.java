package org.nimscope.router;

import static org.nimscope.words.Words.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nimscope.api.Course;
import org.nimscope.api.Engine;
import org.nimscope.json.Fields;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.match.Match;
import org.nimscope.rules.BadInputException;
import org.nimscope.words.UserText;
import org.nimscope.words.Words;

/** From a route and JSON text to a status and JSON text. No request changes anything, so any may be repeated. */
public final class Router {
    public static final int LONGEST_REQUEST = 256 * 1024;

    /** The one route that takes a file's text in place of a request. */
    public static final String OPEN_RECORD = "game/open";

    /** A page's own engine takes a mail with a photo in it, or a year's register. The server holds these to its limit too. */
    private static final int LONGEST_COLLECTION = 64 << 20;

    private static final List<String> COLLECTIONS = List.of(
            "work/read",
            "work/mark",
            "register/view",
            "register/pupil",
            "register/csv",
            "register/class",
            "register/without-class");

    private static final String LANGUAGE = "language";

    private final Languages languages;
    private final Map<String, Function<String, JsonObject>> routes = new LinkedHashMap<>();

    /** The status is one of HTTP's: 200, or a refusal whose JSON has an {@code error}. */
    public record Response(int status, String json) {
        public static Response refusal(int status, @Nullable String reason) {
            return new Response(status, Json.object().put("error", reason).toString());
        }
    }

    public Router(Engine engine, SiteSettings settings, Languages languages) {
        this.languages = languages;
        routes.put("settings", ignored -> settings.toJson());

        BoardRoutes boards = new BoardRoutes(engine.boards());
        add("solve", boards::solve);
        add("tutor", boards::tutor);
        add("preview", boards::preview);
        add("judge", boards::judge);
        add("sequence", request -> SequenceJson.answer(engine.sequences(), request));
        InventRoutes inventions = new InventRoutes(engine.sequences());
        add("invent/choose", InventRoutes::choose);
        add("invent/values", inventions::values);
        MapRoutes maps = new MapRoutes(engine.boards());
        add("map", maps::map);
        add("map/choose", maps::choose);
        add("link", VisitorRoutes::link);
        add("welcome", VisitorRoutes::welcome);

        GameRoutes games = new GameRoutes(engine.games(), settings.openingRules());
        add("game/new", games::start);
        add("game/rematch", games::rematch);
        add("game/view", games::view);
        add("game/move", games::move);
        add("game/reply", games::reply);
        add("game/undo", GameRoutes.step(Match::undo));
        add("game/redo", GameRoutes.step(Match::redo));
        add("game/resign", GameRoutes.step(Match::resign));
        add("game/change", games::change);
        add("game/hand-over", GameRoutes.step(Match::handOver));
        add("game/from-map", games::fromMap);
        if (!settings.kiosk()) {
            add("game/send", games::send);
            add("game/record", games::record);
            routes.put(OPEN_RECORD, games::open);
        }

        ReviewRoutes reviews = new ReviewRoutes(engine.reviews());
        add("game/review", reviews::review);
        add("game/retry", reviews::retry);

        DrillRoutes drills = new DrillRoutes(engine.drills());
        add("drill", drills::puzzles);
        add("drill/new", drills::start);
        add("drill/again", drills::again);
        add("drill/view", drills::view);
        add("drill/answer", drills::answer);
        add("drill/help", drills::help);
        add("drill/next", drills::next);
        add("drill/hand-in", drills::handIn);

        KeptRoutes kept = new KeptRoutes(engine.drills());
        add("kept/game", kept::game);
        add("kept/drill", kept::drill);
        add("kept/last-drill", kept::lastDrill);
        add("kept/list", kept::list);
        add("kept/next-pupil", kept::nextPupil);

        SetWorkRoutes setWork = new SetWorkRoutes(engine.setWork(), drills);
        add("work/new", setWork::create);
        add("work/view", setWork::view);
        add("work/read", setWork::read);
        add("work/mark", setWork::mark);
        add("work/correct", setWork::correct);
        add("qr", QrRoutes::encode);

        RegisterRoutes register = new RegisterRoutes(engine.markbooks());
        add("register/view", register::view);
        add("register/pupil", register::pupil);
        add("register/csv", register::csv);
        add("register/class", register::classList);
        add("register/without-class", register::withoutClass);
        add("register/assign", register::assign);
        add("register/date", register::date);

        CourseRoutes course = new CourseRoutes(engine.course());
        add("course/view", course::view);
        add("course/open", course::open);
        add("course/choose", course::choose);
        add("course/move", course::move);
        add("course/mark", course::mark);
        add("course/hint", course.step(Course::hint));
        add("course/retry", course.step(Course::retry));
        add("course/next", course.step(Course::next));

        ConsoleRoutes consoles = new ConsoleRoutes(engine.consoles());
        add("whirlwind", consoles::whirlwind);
        add("focal", consoles::focal);
    }

    private void add(String route, Function<Fields, JsonObject> answer) {
        routes.put(route, text -> answer.apply(request(text).without(LANGUAGE)));
    }

    private static Fields request(String body) {
        return Json.read(body, say("the request"));
    }

    public List<String> routes() {
        return List.copyOf(routes.keySet());
    }

    /** Bad input gets a refusal. Anything else that goes wrong is thrown, for the front to report in its own way. */
    public Response answer(String route, String body) {
        Function<String, JsonObject> answer = routes.get(route);
        if (answer == null) {
            return Response.refusal(404, say("there is no route {route}", UserText.quote(route)));
        }
        if (body.length()
                > (COLLECTIONS.contains(route) || route.startsWith("kept/") ? LONGEST_COLLECTION : LONGEST_REQUEST)) {
            return tooLong(route);
        }
        return refusing(() -> {
            Supplier<Response> work =
                    () -> refusing(() -> new Response(200, answer.apply(body).toString()));
            // Most bodies name no language, and need not be read twice.
            Fields asked = body.contains('"' + LANGUAGE + '"') ? request(body) : null;
            return asked != null && asked.has(LANGUAGE)
                    ? Words.in(languages.named(asked.text(LANGUAGE)), work)
                    : work.get();
        });
    }

    private static Response refusing(Supplier<Response> work) {
        try {
            return work.get();
        } catch (BadInputException bad) {
            return Response.refusal(400, bad.getMessage());
        }
    }

    public static Response tooLong(String route) {
        return Response.refusal(
                413,
                route.equals(OPEN_RECORD)
                        ? say("that file is too large to be a saved game")
                        : say("a request holds at most 256 KiB"));
    }
}
