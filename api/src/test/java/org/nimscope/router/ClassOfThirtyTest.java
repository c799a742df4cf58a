package org.nimscope.router;

import static org.assertj.core.api.Assertions.assertThat;

import com.grack.nanojson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A whole class hands in over two days. The first pupil of each day is called Sam, and they answer alike. */
class ClassOfThirtyTest {
    private static final int PUPILS_A_DAY = 15;

    private final Asker asker = new Asker();
    private final Object work =
            asker.ask("work/new", "boards", "1 2\n3 3", "title", "Year 7").get("link");
    private final List<String> expected = new ArrayList<>();

    @Test
    void thirtyPupilsEndAsThirtyRightRowsHoweverTheirResultsCome() {
        String quotedInAReply = String.join("\n", day(0)).replaceAll("(.{60})", "$1\n> ");
        assertThat(mark(quotedInAReply).getString("summary")).contains("15 pupils");

        List<String> tuesday = day(PUPILS_A_DAY);
        String csv = mark(quotedInAReply, tuesday.get(0), String.join(" ".repeat(1_000), tuesday))
                .getString("csv");
        assertThat(csv.lines().skip(1).map(row -> row.replace("\"", "").replaceFirst("^([^,]*,\\d).*", "$1")))
                .hasSize(30)
                .containsExactlyInAnyOrderElementsOf(expected);
        assertThat(mark(csv).getString("csv")).isEqualTo(csv);
    }

    private List<String> day(int first) {
        List<String> results = new ArrayList<>();
        for (int pupil = first; pupil < first + PUPILS_A_DAY; pupil++) {
            String name = pupil == first ? "Sam" : "Pupil " + pupil;
            boolean findsTheMove = pupil % 3 == 0;
            JsonObject sheet =
                    asker.ask("drill/answer", "link", work, "take", findsTheMove ? List.of(0, 1) : List.of(1, 0));
            sheet = asker.ask("drill/next", "link", sheet.get("link"));
            sheet = asker.ask("drill/answer", "link", sheet.get("link"), "take", null);
            JsonObject result = asker.ask("drill/hand-in", "link", sheet.get("link"), "name", name);
            results.add("https://school.example/nim/teach.html#" + result.get("link"));
            expected.add(name + (findsTheMove ? ",2" : ",1"));
        }
        return results;
    }

    private JsonObject mark(String... texts) {
        return asker.ask("work/mark", "texts", List.of(texts));
    }
}
