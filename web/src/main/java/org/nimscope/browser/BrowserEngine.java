package org.nimscope.browser;

import java.time.Duration;
import java.util.Optional;
import org.nimscope.api.Engine;
import org.nimscope.api.Scheduler;
import org.nimscope.json.Fields;
import org.nimscope.json.Json;
import org.nimscope.notation.RuleFields;
import org.nimscope.router.Languages;
import org.nimscope.router.Router;
import org.nimscope.router.SiteSettings;
import org.nimscope.rules.Board;
import org.nimscope.solver.Solver;
import org.nimscope.words.Catalogue;
import org.nimscope.words.Words;
import org.teavm.jso.JSExport;

/** What js/engine/worker.js calls. It has one thread, and is asked one thing at a time. */
public final class BrowserEngine {
    /** For tables, in each open page. Phones close a page that takes much more. */
    private static final long MEMORY = 512L << 20;

    private static final Engine ENGINE =
            new Engine(Solver.withoutThreadsOrFiles(MEMORY), Scheduler.AT_ONCE, new BrowserAlphabet());

    /** The page's language, which is the only one that its engine needs. */
    private static Catalogue spoken = Catalogue.ENGLISH;

    private static final Languages LANGUAGES =
            tag -> Optional.of(spoken).filter(catalogue -> catalogue.language().equals(tag));
    private static Router router = new Router(ENGINE, SiteSettings.USUAL, LANGUAGES);

    private BrowserEngine() {}

    /** Takes the settings of the site, or of the server, that the page came from. */
    @JSExport
    public static void configure(String settings) {
        router = new Router(ENGINE, SiteSettings.read(settings), LANGUAGES);
    }

    /** Takes the catalogue for all later answers. */
    @JSExport
    public static void speak(String catalogue) {
        spoken = Languages.read(catalogue);
    }

    /** Returns <code>{"status": 200, "json": {...}}</code>. */
    @JSExport
    public static String answer(String route, String body) {
        Router.Response response = Words.in(spoken, () -> router.answer(route, body));
        return "{\"status\":" + response.status() + ",\"json\":" + response.json() + "}";
    }

    /** Thinks for a while about an answer's {@code thinkAhead}, and returns whether there is more to do. */
    @JSExport
    public static boolean thinkAhead(String position, int milliseconds) {
        Fields fields = Json.read(position, "the position");
        return ENGINE.boards()
                .thinkAhead(
                        RuleFields.readNim(fields), Board.of(fields.wholes("heaps")), Duration.ofMillis(milliseconds));
    }
}
