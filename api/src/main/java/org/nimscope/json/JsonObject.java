package org.nimscope.json;

import com.grack.nanojson.JsonWriter;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A JSON object being written, in the order of its fields, each of which is put once. It takes JSON's own kinds of value and
 * no others, so that renaming something in Java cannot change what goes over the wire. A null value is written as null.
 */
public final class JsonObject {
    private static final String NULL = "null";

    /** All but the closing brace. A file may have millions of answers, so no field is kept apart to be joined later. */
    private final StringBuilder json = new StringBuilder(128).append('{');

    private final boolean inLines;

    JsonObject(boolean inLines) {
        this.inLines = inLines;
    }

    public JsonObject put(String name, @Nullable String text) {
        begin(name);
        quote(text);
        return this;
    }

    /** The number must be a whole one. */
    public JsonObject put(String name, @Nullable Number number) {
        begin(name).append(number);
        return this;
    }

    /** As for a {@code Number}, with no object made for each of a million answers. */
    public JsonObject put(String name, long number) {
        begin(name).append(number);
        return this;
    }

    public JsonObject put(String name, @Nullable Boolean flag) {
        begin(name).append(flag);
        return this;
    }

    public JsonObject put(String name, long @Nullable [] numbers) {
        begin(name);
        row(numbers);
        return this;
    }

    public JsonObject put(String name, @Nullable JsonObject object) {
        begin(name).append(object);
        return this;
    }

    public JsonObject putTexts(String name, List<String> texts) {
        return putList(name, texts, this::quote);
    }

    public JsonObject putFlags(String name, List<Boolean> flags) {
        return putList(name, flags, json::append);
    }

    public JsonObject putNumbers(String name, List<? extends Number> numbers) {
        return putList(name, numbers, json::append);
    }

    public JsonObject putRows(String name, @Nullable List<long[]> rows) {
        return rows == null ? put(name, (long[]) null) : putList(name, rows, this::row);
    }

    /** Puts a list that has an object for each item. */
    public <T> JsonObject putEach(String name, List<T> items, Function<T, JsonObject> write) {
        return putList(name, items, item -> json.append(write.apply(item)));
    }

    @Override
    public String toString() {
        int open = json.length();
        String whole = json.append(inLines ? "\n}\n" : "}").toString();
        json.setLength(open);
        return whole;
    }

    private StringBuilder begin(String name) {
        if (json.length() > 1) {
            json.append(',');
        }
        if (inLines) {
            json.append("\n  ");
        }
        quote(name);
        return inLines ? json.append(": ") : json.append(':');
    }

    private <T> JsonObject putList(String name, List<T> items, Consumer<T> write) {
        begin(name).append('[');
        String separator = "";
        for (T item : items) {
            json.append(separator);
            write.accept(item);
            separator = ",";
        }
        json.append(']');
        return this;
    }

    private void row(long @Nullable [] numbers) {
        if (numbers == null) {
            json.append(NULL);
            return;
        }
        json.append('[');
        for (int i = 0; i < numbers.length; i++) {
            (i == 0 ? json : json.append(',')).append(numbers[i]);
        }
        json.append(']');
    }

    /** Only text that may need escaping goes to the library, whose 10 KB buffer for each call would triple a batch's time. */
    private void quote(@Nullable String text) {
        if (text == null) {
            json.append(NULL);
            return;
        }
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if (character < ' ' || character > '~' || character == '"' || character == '\\' || character == '<') {
                json.append(JsonWriter.string(text));
                return;
            }
        }
        json.append('"').append(text).append('"');
    }
}
