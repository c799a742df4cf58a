package org.nimscope.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.javalin.Javalin;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.util.JavalinException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.nimscope.formats.Answer;
import org.nimscope.formats.Fields;
import org.nimscope.formats.GameRecord;
import org.nimscope.formats.Json;
import org.nimscope.formats.JsonLines;
import org.nimscope.match.Preset;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Rules;
import org.nimscope.solver.Solver;

/** The pages and the JSON API, with the checks that every request passes. */
public final class Server implements AutoCloseable {
    private static final int LARGEST_BODY = 256 * 1024;
    private static final int IDLE_SECONDS = 120;
    private static final Pattern LOOPBACK_HOST = Pattern.compile("(?i)(localhost|127(\\.\\d{1,3}){3}|\\[::1])(:\\d+)?");
    private static final String POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    private final Javalin javalin;

    /** Starts listening; a port of 0 picks a free one. The rules are those of the game that a visitor first sees. */
    public Server(InetAddress address, int port, boolean kiosk, Rules rules, Solver.Builder solver) {
        Map<String, Function<Fields, Object>> routes = routes(new Desk(solver), rules, kiosk);
        javalin = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.http.prefer405over404 = true;
            config.staticFiles.add("/web");
            config.routes.before(context -> guard(context, address.isLoopbackAddress()));
            for (String page : List.of("whirlwind", "focal")) {
                String html = resource("/web/" + page + ".html");
                config.routes.get(
                        "/" + page,
                        context ->
                                context.contentType("text/html; charset=utf-8").result(html));
            }
            config.routes.get("/api/settings", context -> respond(context, 200, settings(kiosk)));
            routes.forEach((path, route) -> config.routes.post(
                    "/api/" + path,
                    context -> respond(
                            context, 200, route.apply(Json.read(new String(body(context), UTF_8), "the request")))));
            if (!kiosk) {
                config.routes.post(
                        "/api/game/open",
                        context -> respond(
                                context,
                                200,
                                GameRoutes.view(GameRecord.read(new ByteArrayInputStream(body(context))))));
            }
            config.routes.exception(BadInputException.class, (bad, context) -> refuse(context, 400, bad));
            config.routes.exception(
                    HttpResponseException.class, (refusal, context) -> refuse(context, refusal.getStatus(), refusal));
            config.routes.exception(
                    Exception.class,
                    (bug, context) -> respond(
                            context,
                            500,
                            Json.object(
                                    "error", "internal error: " + bug.getClass().getSimpleName())));
        });
        try {
            javalin.start(address.getHostAddress(), port);
        } catch (JavalinException failure) {
            throw new BadInputException("cannot listen on " + address.getHostAddress() + " port " + port
                    + ": it is busy, or not this machine's to use; choose another --port, or --port 0 for a free one");
        }
    }

    private static Map<String, Function<Fields, Object>> routes(Desk desk, Rules rules, boolean kiosk) {
        TutorRoutes tutor = new TutorRoutes(desk);
        GameRoutes games = new GameRoutes(desk, rules);
        ConsoleRoutes consoles = new ConsoleRoutes(desk);
        Map<String, Function<Fields, Object>> routes = new HashMap<>();
        routes.put("solve", tutor::solve);
        routes.put("tutor", tutor::tutor);
        routes.put("preview", TutorRoutes::preview);
        routes.put("judge", tutor::judge);
        routes.put("drill", tutor::drill);
        routes.put("map", tutor::map);
        routes.put("game/new", games::start);
        routes.put("game/view", request -> GameRoutes.view(GameRoutes.linked(request)));
        routes.put("game/move", GameRoutes::move);
        routes.put("game/reply", games::reply);
        routes.put(
                "game/undo",
                request -> GameRoutes.view(GameRoutes.linked(request).undo()));
        routes.put(
                "game/redo",
                request -> GameRoutes.view(GameRoutes.linked(request).redo()));
        routes.put("game/review", games::review);
        routes.put("whirlwind", consoles::whirlwind);
        routes.put("focal", ConsoleRoutes::focal);
        if (!kiosk) {
            routes.put("game/record", request -> Json.object("record", GameRecord.write(GameRoutes.linked(request))));
        }
        return routes;
    }

    public int port() {
        return javalin.port();
    }

    @Override
    public void close() {
        javalin.stop();
    }

    private static void guard(Context context, boolean loopback) {
        context.header("Content-Security-Policy", POLICY)
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "no-referrer");
        String host = Objects.requireNonNullElse(context.header("Host"), "");
        // Another site's name pointed at 127.0.0.1 would otherwise let its pages read ours.
        if (loopback && !LOOPBACK_HOST.matcher(host).matches()) {
            throw new HttpResponseException(
                    403, "this server answers to localhost only; start it with --host to open it to others");
        }
        if ("cross-site".equals(context.header("Sec-Fetch-Site"))
                && context.path().startsWith("/api/")) {
            throw new HttpResponseException(403, "pages of other sites may not use this API");
        }
    }

    private static byte[] body(Context context) throws IOException {
        byte[] body = context.req().getInputStream().readNBytes(LARGEST_BODY + 1);
        if (body.length > LARGEST_BODY) {
            throw new HttpResponseException(413, "a request holds at most 256 KiB");
        }
        return body;
    }

    private static Object settings(boolean kiosk) {
        return Json.object(
                "kiosk", kiosk,
                "idleSeconds", IDLE_SECONDS,
                "presets",
                        Arrays.stream(Preset.values())
                                .map(preset -> Json.object("name", preset.label(), "summary", preset.summary()))
                                .toList());
    }

    private static void refuse(Context context, int status, Exception reason) {
        if (status == 503) {
            context.header("Retry-After", "1");
        }
        respond(context, status, Json.object("error", reason.getMessage()));
    }

    private static void respond(Context context, int status, Object value) {
        context.status(status)
                .contentType("application/json")
                .result(
                        value instanceof Answer answer
                                ? JsonLines.of(answer)
                                : Json.write(value).getBytes(UTF_8));
    }

    private static String resource(String name) {
        try (InputStream in = requireNonNull(Server.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
