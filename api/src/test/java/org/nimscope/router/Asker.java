package org.nimscope.router;

import static org.assertj.core.api.Assertions.assertThat;

import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import com.grack.nanojson.JsonWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.nimscope.api.Engine;
import org.nimscope.solver.Solver;

/** Asks the router as a page does. A request is given as names and values in turn. */
final class Asker {
    private final Router router = new Router(new Engine(new Solver()), SiteSettings.USUAL, tag -> Optional.empty());

    JsonObject ask(String route, Object... fields) {
        return answer(200, route, fields);
    }

    String refusal(String route, Object... fields) {
        return answer(400, route, fields).getString("error");
    }

    /** Returns one field of each object in a list. */
    static List<Object> each(JsonObject answer, String list, String field) {
        return answer.getArray(list).stream()
                .map(item -> ((JsonObject) item).get(field))
                .toList();
    }

    private JsonObject answer(int status, String route, Object... fields) {
        Map<Object, Object> request = new HashMap<>();
        for (int i = 0; i < fields.length; i += 2) {
            request.put(fields[i], fields[i + 1]);
        }
        Router.Response response = router.answer(route, JsonWriter.string(request));
        assertThat(response.status()).as(response.json()).isEqualTo(status);
        try {
            return JsonParser.object().from(response.json());
        } catch (JsonParserException broken) {
            throw new AssertionError(broken);
        }
    }
}
