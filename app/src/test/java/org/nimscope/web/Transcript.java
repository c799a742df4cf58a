package org.nimscope.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nimscope.api.Engine;
import org.nimscope.router.Router;
import org.nimscope.router.SiteSettings;
import org.nimscope.site.Catalogues;
import org.nimscope.solver.Solver;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Requests, with the JVM's answers. They lean on what the browser's Java library does in its own way: seeded numbers,
 * patterns, and numbers as text. None depends on the clock.
 */
final class Transcript {
    record Exchange(String route, String body, Router.Response response) {}

    private static final List<String> RULES = List.of(
            "'misere':false",
            "'misere':true",
            "'maxTake':3,'maxHeaps':2",
            "'maxTake':1,'maxHeaps':2",
            "'maxTake':2,'maxHeaps':3,'misere':true");

    private static final List<String> GAMES = List.of(
            "'game':'kayles'",
            "'game':'grundy','misere':true",
            "'game':['take:2,5-7','lasker']",
            "'game':'squares+4.0156'",
            "'game':'wythoff'",
            "'game':'staircase','misere':true");

    private final Router router =
            new Router(new Engine(Solver.builder().threads(1).build()), SiteSettings.USUAL, new Catalogues());
    private final List<Exchange> exchanges = new ArrayList<>();

    private static List<Exchange> recorded;

    /** It takes seconds to record, so the tests share one. */
    static List<Exchange> ofEveryRoute() {
        if (recorded == null) {
            recorded = List.copyOf(recordEveryRoute().exchanges);
        }
        return recorded;
    }

    private static Transcript recordEveryRoute() {
        Transcript transcript = new Transcript();
        RULES.forEach(transcript::boards);
        RULES.forEach(transcript::drill);
        for (int seed = 0; seed < 3; seed++) {
            for (String level : List.of("easy", "medium", "hard", "perfect", "1955")) {
                transcript.game("'heaps':[3,5,6,7],'maxTake':3,'maxHeaps':2,'level':'" + level + "','seed':" + seed);
            }
            transcript.game("'preset':'1970','level':'1970','seed':" + seed);
            transcript.ask(
                    "game/new", "'preset':'1955','players':'two-players','seed':" + (seed * 987_654_321_987L - 5));
        }
        transcript.ask("game/resign", "'link':'v=1&heaps=5,6,7&moves=A1,B1'");
        for (String shade : List.of("grundy", "remoteness")) {
            transcript.ask("map", "'heaps':[1,2,3],'maxTake':3,'across':0,'up':1,'side':6,'shade':'" + shade + "'");
        }
        GAMES.forEach(transcript::otherGame);
        transcript.visitor();
        transcript.hugeHeaps();
        transcript.inventions();
        transcript.kept();
        transcript.course();
        transcript.setWork();
        transcript.consoles();
        transcript.oddText();
        transcript.router.routes().forEach(route -> transcript.ask(route, "'misspelt':1"));
        assertThat(transcript.exchanges.stream()
                        .filter(each -> each.response().status() == 200)
                        .map(Exchange::route)
                        .distinct())
                .as("the routes that gave an answer; a new route needs a request here")
                .containsAll(transcript.router.routes());
        return transcript;
    }

    private void otherGame(String rules) {
        String board = "'heaps':[9,5]," + rules;
        JsonNode leaves =
                ask("solve", board + ",'explain':true,'all':true,'values':true").get("leaves");
        ask("tutor", board);
        ask("judge", board + ",'leaves':" + leaves);
        ask("preview", board + ",'leaves':" + leaves);
        ask(
                "drill/answer",
                link(ask("drill/view", link(ask("drill/new", rules + ",'count':3,'seed':12")) + ",'seed':1")));
        JsonNode game = ask("game/new", board + ",'level':'medium','players':'computer-first','seed':3");
        while (game.get("winner").isNull()) {
            game = ask(
                    "game/reply",
                    link(game.get("computerToMove").asBoolean() ? game : ask("game/hand-over", link(game))));
        }
        ask("game/review", link(game));
        ask("map", board + ",'across':0,'up':1,'side':4,'shade':'grundy'");
    }

    private void inventions() {
        for (String game : List.of("'typed':'{1; 3 4}'", "'typed':'Grundy'", "'digits':[4,0,7]", "'typed':'1000'")) {
            ask("invent/values", link(ask("invent/choose", game)) + ",'from':0");
        }
    }

    private void hugeHeaps() {
        for (String game : List.of("kayles", "take:2-5", "lasker", "wythoff", "staircase")) {
            ask("solve", "'heaps':[1000000000000000000,618033988749894900],'explain':true,'game':'" + game + "'");
        }
        ask("sequence", "'game':'.156'");
        ask("sequence", "'game':'grundy','upTo':3000");
    }

    private void visitor() {
        JsonNode sent =
                ask("game/send", "'link':'v=1&heaps=5,6,7&players=two-players&moves=A1','address':'file:///S:/'");
        JsonNode map = ask("map/choose", "'game':" + sent.get("code"));
        ask("map/choose", link(map) + ",'x':3,'y':40,'across':0,'shade':'grundy','overlay':true");
        ask("map", "'heaps':[1,2,3],'across':0,'up':1,'side':3,'shade':'grundy','csv':true");
        ask("game/from-map", "'map':" + map.get("link") + "," + link(sent));
        for (String text : List.of(
                "See %23" + sent.get("code").stringValue() + "**",
                "(#v=1&amp;keys=1%0A).",
                "NIM1eo",
                ".",
                "9".repeat(5_000))) {
            ask("link", "'text':'" + text + "'");
        }
        ask(
                "welcome",
                "'finished':'v=1&heaps=2&level=easy&moves=A2','course':'v=1&lesson=copying','game':"
                        + sent.get("link"));
        ask("preview", "'heaps':[5,6],'typed':'\uFF21\uFF13'");
    }

    private void kept() {
        JsonNode drill =
                ask("drill/answer", link(ask("drill/view", link(ask("work/new", "'count':2,'seed':5")) + ",'seed':6")));
        String kept =
                "'now':1798000000000,'kept':{'play.game':'v=1&heaps=5,6&moves=A1,B1,A1,B1','play.wins':'v=1&easy=2',"
                        + "'game.1.x':3,'attempt.1.a':{" + link(drill) + ",'since':1797000000000}}";
        ask("kept/game", kept + ",'link':'v=1&heaps=5,6&moves=A1,B1'");
        ask("kept/game", kept + ",'link':'v=1&heaps=3','greet':true");
        ask("kept/game", kept + ",'from':'v=1&heaps=3','link':'v=1&heaps=3&moves=A3'");
        ask("kept/drill", kept + ",'seed':7," + link(ask("kept/last-drill", kept)));
        ask("kept/list", kept);
        ask("kept/next-pupil", kept);
    }

    private void boards(String rules) {
        for (String heaps : List.of("[1,1,1,4]", "[5,6,7]", "[4,4,8,8]", "[2,3,5,7,9]")) {
            String board = "'heaps':" + heaps + "," + rules;
            JsonNode take = ask("solve", board + ",'explain':true").get("take");
            ask("solve", board + ",'all':true,'values':true");
            ask("map", board + ",'across':0,'up':2,'side':5,'shade':'remoteness'");
            ask("tutor", board);
            ask("judge", board);
            ask("judge", board + ",'take':" + take);
            ask("preview", board + ",'take':" + take);
            ask("map", board + ",'across':0,'up':2,'side':9");
        }
    }

    private void drill(String rules) {
        ask("drill", rules + ",'count':6,'seed':11");
        JsonNode drill = ask("drill/new", rules + ",'count':3,'seed':12");
        for (String verb : List.of("answer", "next", "answer", "view")) {
            drill = ask("drill/" + verb, link(drill));
        }
        ask("drill/again", link(drill) + ",'seed':13");
    }

    /** The human takes one piece a turn. */
    private void game(String setup) {
        JsonNode game = ask("game/new", setup);
        ask("game/hand-over", link(game));
        ask("game/change", link(game) + ",'level':'easy','tutor':false");
        while (game.get("result").isNull()) {
            game = game.get("computerToMove").booleanValue()
                    ? ask("game/reply", link(game))
                    : ask("game/move", link(game) + ",'take':" + onePiece(game.at("/position/heaps")));
        }
        ask("game/review", link(game));
        ask("game/retry", link(game) + ",'move':1");
        ask("game/rematch", link(game));
        ask("game/view", link(ask("game/redo", link(ask("game/undo", link(game))))));
        send("game/open", ask("game/record", link(game)).get("record").stringValue());
    }

    private String bestMove(JsonNode position) {
        String rules = position.get("rules").toString().replaceAll("[{}]", "");
        JsonNode solved = ask("solve", rules + ",'heaps':" + position.get("heaps"));
        return solved.has("leaves") ? "'leaves':" + solved.get("leaves") : "'take':" + solved.get("take");
    }

    private static String onePiece(JsonNode heaps) {
        int[] take = new int[heaps.size()];
        take[
                IntStream.range(0, take.length)
                        .filter(i -> heaps.get(i).intValue() > 0)
                        .findFirst()
                        .orElseThrow()] = 1;
        return Arrays.toString(take);
    }

    private void course() {
        String start = "'state':'v=1&lesson=one-heap&seed=8'";
        for (JsonNode lesson : ask("course/view", start).get("lessons")) {
            JsonNode view = ask("course/open", start + ",'lesson':" + lesson.get("id"));
            ask("course/hint", state(view));
            ask("course/retry", state(view));
            for (int turns = 0; turns < 4 && !view.get("stage").stringValue().matches("won|lost"); turns++) {
                boolean slips = turns == 1 && !view.at("/position/rules").has("game");
                view = switch (view.get("stage").stringValue()) {
                    case "choosing" -> ask("course/choose", state(view) + ",'first':'you'");
                    case "marking" ->
                        ask(
                                "course/mark",
                                state(view) + ",'answer':"
                                        + (view.at("/chart/answers").isEmpty() ? 14 + turns : turns % 2));
                    default ->
                        ask(
                                "course/move",
                                state(view) + ","
                                        + (slips
                                                ? "'take':" + onePiece(view.at("/position/heaps"))
                                                : bestMove(view.get("position"))));
                };
            }
            ask("course/next", state(view));
        }
    }

    private void setWork() {
        JsonNode work = ask("work/new", "'count':2,'seed':5,'title':'Ann\u00e9e 7 & <b>'");
        ask("work/view", link(work));
        ask("work/new", "'boards':'1. 1 2\\n3,4,5 # two\\n5,0;6,0'");
        ask("work/new", "'boards':'5;#NV;7'");
        work = ask("drill/view", link(work) + ",'seed':6");
        JsonNode answered = ask("drill/answer", link(ask("drill/help", link(work) + ",'kind':'hint'")));
        List<String> results = Stream.of(
                        "Zo\u00eb",
                        "=1+1; \u674e \ud83d\ude00",
                        "zo\u00cb",
                        "a*b~c %41",
                        "\u00c9mile",
                        "E\u0301mile",
                        "Eva",
                        "O\u2019Neill",
                        "\u0141ucja",
                        "Ann Marie",
                        "Anna",
                        "\u092a\u094d\u0930\u093f\u092f\u093e",
                        "\u042f\u043d")
                .map(name -> ask("drill/hand-in", link(answered) + ",'name':'" + name + "'")
                        .get("file")
                        .toString())
                .toList();
        ask("work/mark", "'texts':[" + String.join(",", results).replace("'", "\\u0027") + ",'see #v=1&name=%ZZ']");
        String mail = "Content-Transfer-Encoding: base64\\n\\n"
                + Base64.getEncoder().encodeToString(results.get(0).getBytes(UTF_8));
        JsonNode read = ask(
                "work/read", "'texts':['" + mail + "','" + " ".repeat(5_000) + "v=1&name=" + "a".repeat(5_000) + "']");
        ask("work/correct", "'link':" + read.at("/works/0/results/0") + ",'name':'B','removed':true");
        markbook(results, work);
    }

    private void markbook(List<String> results, JsonNode work) {
        ask("qr", "'text':'https://school.example/#\u00e9'");
        JsonNode list =
                ask("register/class", "'title':'7A','list':'Nr;Nom;Pr\u00e9nom\\n1;Marie;Ann\\n2;;ZOE\\n3;;Lucja'");
        ask("register/class", "'title':'7A','list':'1. Sam\\nsam <s@school.example>'");
        String ofClass = "'class':" + list.get("class");
        JsonNode read = ask("work/read", "'texts':[" + String.join(",", results).replace("'", "\\u0027") + "]");
        List<JsonNode> codes = new ArrayList<>(List.of(
                list.get("link"),
                ask("register/assign", ofClass + ",'edit':1,'typed':'Eva','pupil':'Lucja'")
                        .get("link"),
                ask("register/date", "'edit':2,'time':1798000000000,'work':" + work.get("work"))
                        .get("link")));
        read.at("/works/0/results").forEach(codes::add);
        String register = "'codes':" + codes + "," + ofClass;
        ask("register/view", register);
        ask("register/pupil", register + ",'row':2");
        ask("register/pupil", register + ",'row':3");
        ask("register/without-class", register);
        ask("register/csv", register + ",'semicolons':true");
    }

    private static String state(JsonNode view) {
        return "'state':" + view.get("state");
    }

    private void consoles() {
        for (boolean tape : List.of(false, true)) {
            JsonNode console = ask("whirlwind", "'tape':" + tape + ",'switches':{'ff2':3,'ff3':2},'press':true");
            for (int press = 0; press < 24; press++) {
                console = ask(
                        "whirlwind",
                        link(console) + ",'switches':{'left':" + press % 8 + "},'amount':" + press * 3 % 5
                                + ",'press':true");
            }
        }
        for (String keys : List.of("0/1/5/2/3/YES/", "1/1.5/A/2 1E1,3/.5/2_1/-1/", "0.5/1/1/")) {
            ask("focal", link(ask("focal", "'keys':'" + keys.replace("/", "\\n") + "'")) + ",'keys':'*. '");
        }
    }

    private void oddText() {
        for (String heaps : List.of(
                "5;6;7",
                "[5, 6]",
                "1e2 3.0",
                "1,000,250",
                "1.200",
                "2,5;1",
                "\u22121",
                "1.5E+3",
                "1e30",
                "5\u00a06",
                "\u0665",
                "x\u202e",
                "")) {
            ask("game/new", "'seed':1,'heaps':'" + heaps + "'");
        }
        for (String move : List.of(
                "a 3",
                "3 from B",
                "take 2 pieces from heap 3",
                "1 3",
                "A1.5",
                "Z1",
                "A1A1",
                "A99999999999999999999",
                "\u0130")) {
            ask("game/view", "'link':'v=1&heaps=5%2c6%2C7&moves=" + move + "'");
        }
        for (String link : List.of(
                "",
                "v=2",
                "v=1&heaps=1&seed=99999999999999999999",
                "v=1&heaps=1&seed=+4",
                "v=1&heaps=1&seed=-",
                "v=1&heaps=1&level=HARD")) {
            ask("game/view", "'link':'" + link + "'");
        }
        for (String heaps : List.of(
                "[1000000000000000000,999999999999999999]",
                "[9223372036854775807]",
                "[1e999]",
                "[1.0]",
                "[1",
                "[01]")) {
            ask("solve", "'explain':true,'heaps':" + heaps);
        }
    }

    private static String link(JsonNode view) {
        return "'link':" + view.get("link");
    }

    private JsonNode ask(String route, String fields) {
        return send(route, "{" + fields.replace('\'', '"') + "}");
    }

    private JsonNode send(String route, String body) {
        Router.Response response = router.answer(route, body);
        exchanges.add(new Exchange(route, body, response));
        return JsonMapper.shared().readTree(response.json());
    }
}
