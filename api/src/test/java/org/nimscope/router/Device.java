package org.nimscope.router;

import com.grack.nanojson.JsonObject;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A browser's storage, which changes only as the router's answers say. Its clock stands still. */
final class Device {
    final Map<String, Object> stored = new TreeMap<>();
    private final Asker asker;

    Device(Asker asker) {
        this.asker = asker;
    }

    JsonObject ask(String verb, Object... fields) {
        JsonObject answer = asker.ask(
                "kept/" + verb,
                Stream.concat(Stream.of("kept", stored, "now", 1_800_000_000_000L), Stream.of(fields))
                        .toArray());
        JsonObject changes = answer.getObject("changes");
        for (Object each : changes.getArray("write")) {
            stored.put(((JsonObject) each).getString("name"), ((JsonObject) each).get("value"));
        }
        changes.getArray("remove").forEach(stored::remove);
        changes.getArray("carriedOver").forEach(stored::remove);
        return answer;
    }

    /** Returns one field of each item on the list, the latest first. */
    List<Object> listed(String field) {
        return Asker.each(ask("list"), "items", field);
    }

    static List<Object> offers(JsonObject game) {
        return game.get("greeting") == null ? List.of() : Asker.each(game.getObject("greeting"), "offers", "label");
    }
}
