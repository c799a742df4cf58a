package org.nimscope.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class JsonTest {
    @Property(tries = 300, seed = "1955")
    void whatIsWrittenReadsBack(@ForAll String text, @ForAll long[] numbers) {
        String awkward = text + "\"\\\n</";
        for (JsonObject written : List.of(Json.object(), Json.objectInLines())) {
            written.put("text", text)
                    .put("numbers", numbers)
                    .put("inner", Json.object().putTexts(awkward, List.of(text, awkward)));
            Fields read = Json.read(written.toString(), "the sample");
            assertThat(read.text("text")).isEqualTo(text);
            assertThat(read.wholes("numbers")).isEqualTo(numbers);
            assertThat(read.object("inner").texts(awkward)).containsExactly(text, awkward);
        }
    }

    @Test
    void anOptionalIsWrittenAsItsValueOrAsNull() {
        JsonObject json = Json.object()
                .put("a", Optional.empty())
                .put("b", Optional.of("x"))
                .put("c", Optional.of(1))
                .put("d", Optional.of(true))
                .put("e", Optional.of(new long[] {1, 2}))
                .put("f", Optional.of(Json.object()));
        assertThat(json).hasToString("{'a':null,'b':'x','c':1,'d':true,'e':[1,2],'f':{}}".replace('\'', '"'));
        assertThatThrownBy(() -> json.put("g", Optional.of(Thread.State.NEW))).isInstanceOf(ClassCastException.class);
    }

    @Test
    void whatATerminalWouldObeyIsEscaped() {
        assertThat(Json.object().put("name", "a\u009b\u202e")).hasToString("{\"name\":\"a\\u009b\\u202e\"}");
    }

    @Test
    void numbersAndTextsAreWrittenAsTheyAreAndAnObjectCanBeUsedAgain() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        JsonObject json = Json.object();
        json.put("n", Long.MIN_VALUE)
                .put("row", new long[] {0, -7, 9, 10, 99, 100, 905, 999, 1000, Long.MAX_VALUE})
                .drainTo(out);
        // These two have the same hash, and so the same place among the texts that are remembered.
        json.put("Aa", "BB")
                .put("none", new long[0])
                .put("é\"", "x".repeat(300))
                .drainTo(out);
        assertThat(out.toString(UTF_8).lines())
                .containsExactly(
                        "{\"n\":-9223372036854775808,\"row\":[0,-7,9,10,99,100,905,999,1000,9223372036854775807]}",
                        "{\"Aa\":\"BB\",\"none\":[],\"é\\\"\":\"" + "x".repeat(300) + "\"}");
    }
}
