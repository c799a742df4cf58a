package org.nimscope.router;

import static org.assertj.core.api.Assertions.assertThat;

import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimscope.api.Engine;
import org.nimscope.rules.Rules;
import org.nimscope.solver.Solver;

class RouterTest {
    private final Router router = new Router(new Engine(new Solver()), SiteSettings.USUAL, tag -> Optional.empty());

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            solve      | {                              | cut short
            solve      | {'heaps':[1,                   | cut short
            solve      | {'heaps':[1]} x                | not valid JSON at line 1
            solve      | {'heaps':[1],}                 | not valid JSON
            solve      | ``                             | must be a JSON object
            solve      | null                           | must be a JSON object
            solve      | []                             | must be a JSON object
            solve      | {}                             | is missing
            solve      | {'heaps':[1],'heaps':[2]}      | twice
            solve      | {'heaps':[1.5]}                | whole numbers
            solve      | {'heaps':[1.0]}                | whole numbers
            solve      | {'heaps':['1']}                | whole numbers
            solve      | {'heaps':[null]}               | whole numbers
            solve      | {'heaps':[9223372036854775808]} | whole numbers
            solve      | {'heaps':[-1]}                 | 0 to 10^18
            solve      | {'heaps':[1],'misere':1}       | true or false
            solve      | {'heaps':[1],'maxtake':1}      | unknown field
            solve      | {'heaps':[1],'maxTake':0}      | max take
            solve      | {'heaps':[1],'maxHeaps':4294967297} | not 4294967297
            tutor      | {'heaps':[1000]}               | at most 999
            map        | {'heaps':[1,2],'across':0,'up':0,'side':8} | two different heaps
            drill      | {'count':51}                   | 1 to 50
            game/move  | {'link':'v=1&heaps=1,2','take':[2,0]} | has only 1
            game/reply | {'link':'v=1&heaps=1,2'}       | not the computer
            game/retry | {'link':'v=1&heaps=1,2','move':1} | no move 1
            whirlwind  | {'amount':100}                 | 0 to 99
            """)
    void aBadRequestGetsItsCause(String route, String body, String cause) {
        Router.Response response = router.answer(route, body.replace('\'', '"'));
        assertThat(response.status()).isEqualTo(400);
        assertThat(response.json()).startsWith("{\"error\":").contains(cause);
    }

    @Test
    void refusesWhatIsPastItsLimits() {
        assertThat(router.answer("solve", "{\"heaps\":[" + "1,".repeat(10_000) + "1]}")
                        .json())
                .contains("10,000 heaps");
        assertThat(router.answer("solve", "{\"heaps\":" + "[".repeat(100_000)).json())
                .contains("too deeply");
        assertThat(router.answer("solve", "{\"heaps\":[" + "9".repeat(100_000) + "]}")
                        .json())
                .contains("too large");
        assertThat(router.answer("solve", " ".repeat(Router.LONGEST_REQUEST + 1))
                        .status())
                .isEqualTo(413);
        assertThat(router.answer("nothing", "{}").status()).isEqualTo(404);
    }

    @ParameterizedTest
    @CsvSource({"99, true", "4, false"})
    void theConsoleSaysWhetherTheMachineGuessed(int size, boolean guess) throws JsonParserException {
        String link = "v=2&step=3&n=3&m=2&groups=" + (size + ",").repeat(7) + 2;
        assertThat(ask("whirlwind", "{'link':'" + link + "','press':true}").getBoolean("guess", null))
                .isEqualTo(guess);
    }

    @Test
    void mapsVerdictsAndNimSums() throws JsonParserException {
        JsonObject plain = ask("map", "{'heaps':[0,0],'across':0,'up':1,'side':3}");
        assertThat(plain.getArray("rows")).containsExactly("lww", "wlw", "wwl");
        assertThat(plain.getArray("nimSums")).hasToString("[[0, 1, 2], [1, 0, 3], [2, 3, 0]]");
        JsonObject general = ask("map", "{'heaps':[1,1,0,0],'maxTake':3,'maxHeaps':2,'across':2,'up':3,'side':5}");
        assertThat(general.getArray("rows").getString(4).charAt(1)).isEqualTo('W');
        assertThat(general.isNull("nimSums")).isTrue();
    }

    @Test
    void aRematchOf1955DealsTheNextSeedsBoard() throws JsonParserException {
        JsonObject first = ask("game/new", "{'preset':'1955','seed':4,'players':'two-players'}");
        JsonObject next = ask("game/new", "{'preset':'1955','seed':5,'players':'two-players'}");
        assertThat(ask("game/rematch", linkOf(first, "")).getArray("start"))
                .isEqualTo(next.getArray("start"))
                .isNotEqualTo(first.getArray("start"));
    }

    @Test
    void aRematchOfAnyOtherGameKeepsItsBoardAndSeats() throws JsonParserException {
        JsonObject rematch = ask("game/rematch", "{'link':'v=1&heaps=1,2,3&moves=A1'}");
        assertThat(rematch.getArray("start")).containsExactly(1, 2, 3);
        assertThat(rematch.getString("turn")).isEqualTo("you");
    }

    @Test
    void saysWhetherTheWinningSideIsProved() throws JsonParserException {
        assertThat(ask("game/new", "{'heaps':[1,2,3]}"))
                .containsEntry("turn", "computer")
                .containsEntry("sideProved", true)
                .containsEntry("notice", null);
        JsonObject beyondProof =
                ask("game/new", "{'heaps':[941,937,944,939,946,933,942,945,901,902,907,911],'maxTake':3,'maxHeaps':2}");
        assertThat(beyondProof).containsEntry("turn", "you").containsEntry("sideProved", false);
        assertThat(beyondProof.getString("notice")).contains("may be losing");
    }

    @Test
    void aRetryGoesOnUntilItIsRightOrTheAnswerIsShown() throws JsonParserException {
        String game = "{'link':'v=1&heaps=1,2&moves=A1,B2','move':1";
        assertThat(ask("game/retry", game + ",'take':[0,2]}"))
                .containsEntry("result", "wrong")
                .containsEntry("finished", false);
        assertThat(ask("game/retry", game + ",'take':[0,1]}"))
                .containsEntry("result", "right")
                .containsEntry("finished", true);
        assertThat(ask("game/retry", game + "}").getString("text")).contains("1 from B");
    }

    @Test
    void aDrillKeepsItsScoreInItsLink() throws JsonParserException {
        JsonObject drill = ask("drill/new", "{'count':2,'seed':7}");
        // The first board of a set is always won.
        drill = ask("drill/answer", linkOf(drill, ""));
        assertThat(drill).containsEntry("state", "answered").containsEntry("result", "wrong");
        assertThat(router.answer("drill/answer", linkOf(drill, "").replace('\'', '"'))
                        .status())
                .isEqualTo(400);
        drill = ask("drill/next", linkOf(drill, ""));
        JsonObject solved =
                ask("solve", "{'heaps':" + drill.getObject("position").getArray("heaps") + "}");
        drill = ask(
                "drill/answer",
                linkOf(drill, solved.getString("outcome").equals("win") ? ",'take':" + solved.getArray("take") : ""));
        assertThat(ask("drill/view", linkOf(drill, "")))
                .containsEntry("state", "finished")
                .containsEntry("right", 1)
                .containsEntry("asked", 2);
    }

    @Test
    void settingsSurviveTheirJourneyToTheWorker() {
        SiteSettings settings = new SiteSettings(true, new Rules(3, 2, true));
        assertThat(SiteSettings.read(settings.toJson().toString())).isEqualTo(settings);
    }

    private static String linkOf(JsonObject view, String more) {
        return "{'link':'" + view.getString("link") + "'" + more + "}";
    }

    private JsonObject ask(String route, String body) throws JsonParserException {
        Router.Response response = router.answer(route, body.replace('\'', '"'));
        assertThat(response.status()).as(response.json()).isEqualTo(200);
        return JsonParser.object().from(response.json());
    }
}
