package org.nimscope.formats;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.BadInputException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.json.JsonMapper;

/** Whole JSON documents. Loading this costs a third of a second, so quick commands use {@link JsonLines} instead. */
public final class Json {
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .disable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
            .build();

    private Json() {}

    /** Writes maps, lists, arrays and records. */
    public static String write(Object value) {
        return MAPPER.writeValueAsString(value);
    }

    /** Reads a document that must be one object. */
    public static Fields read(String text, String what) {
        try {
            return new Fields(MAPPER.readTree(text), what);
        } catch (JacksonException broken) {
            TokenStreamLocation at = broken.getLocation();
            String place = at == null || at.getLineNr() < 1
                    ? ""
                    : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
            String fault = broken instanceof UnexpectedEndOfInputException
                            || String.valueOf(broken.getOriginalMessage()).contains("end-of-input")
                    ? " is cut short"
                    : " is not valid JSON";
            throw new BadInputException(what + fault + place);
        }
    }

    /** Returns an object with these names and values, in this order. A value may be null. */
    public static Map<String, @Nullable Object> object(@Nullable Object... namesAndValues) {
        Map<String, @Nullable Object> object = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            object.put(String.valueOf(namesAndValues[i]), namesAndValues[i + 1]);
        }
        return object;
    }
}
