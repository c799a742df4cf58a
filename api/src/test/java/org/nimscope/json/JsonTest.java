package org.nimscope.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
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
    void whatATerminalWouldObeyIsEscaped() {
        assertThat(Json.object().put("name", "a\u009b\u202e")).hasToString("{\"name\":\"a\\u009b\\u202e\"}");
    }
}
