package org.nimscope.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
}
