package org.nimscope.json;

import static org.nimscope.words.Words.say;

import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import com.grack.nanojson.JsonReader;
import java.util.HashSet;
import java.util.Set;
import org.nimscope.rules.BadInputException;
import org.nimscope.words.UserText;

/** The way in and out of JSON text. */
public final class Json {
    /** Far more than any of our documents has, and far less than would overflow the parser's stack. */
    private static final int DEEPEST = 32;

    private Json() {}

    /** Returns an empty object to fill. */
    public static JsonObject object() {
        return new JsonObject(false);
    }

    /** Returns one that is written with a field a line, which reads better in a file than a number a line. */
    public static JsonObject objectInLines() {
        return new JsonObject(true);
    }

    /** Reads a document that must be one object. Messages call it {@code what}, such as "the request". */
    public static Fields read(String text, String what) {
        if (text.isBlank()) {
            return new Fields(null, what);
        }
        try {
            refuseWhatTheParserAllows(JsonReader.from(text), 0, what);
            return new Fields(JsonParser.any().from(text), what);
        } catch (JsonParserException broken) {
            boolean cutShort = count(text, '{') > count(text, '}')
                    && broken.getCharOffset() >= text.stripTrailing().length();
            int line = broken.getLinePosition();
            int column = broken.getCharPosition();
            throw new BadInputException(
                    cutShort
                            ? say("{what} is cut short at line {line}, column {column}", what, line, column)
                            : say("{what} is not valid JSON at line {line}, column {column}", what, line, column));
        }
    }

    private static long count(String text, char wanted) {
        return text.chars().filter(character -> character == wanted).count();
    }

    /** The parser lets a repeated field hide the first, and sets no limit on depth or on a number's length. */
    private static void refuseWhatTheParserAllows(JsonReader reader, int depth, String what)
            throws JsonParserException {
        JsonReader.Type type = reader.current();
        if (depth > DEEPEST || (type == JsonReader.Type.NUMBER && Double.isInfinite(reader.doubleVal()))) {
            throw new BadInputException(say("{what} is nested too deeply, or holds too large a number", what));
        }
        if (type == JsonReader.Type.ARRAY) {
            reader.array();
            while (reader.next()) {
                refuseWhatTheParserAllows(reader, depth + 1, what);
            }
        } else if (type == JsonReader.Type.OBJECT) {
            Set<String> names = new HashSet<>();
            reader.object();
            while (reader.next()) {
                if (!names.add(reader.key())) {
                    throw new BadInputException(
                            say("{what} has the field {name} twice", what, UserText.quote(reader.key())));
                }
                refuseWhatTheParserAllows(reader, depth + 1, what);
            }
        }
    }
}
