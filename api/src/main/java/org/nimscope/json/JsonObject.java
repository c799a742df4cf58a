package org.nimscope.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.grack.nanojson.JsonWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A JSON object being written, in the order of its fields, each of which is put once. It takes JSON's own kinds of value and
 * no others, so that renaming something in Java cannot change what goes over the wire. A null value is written as null.
 */
public final class JsonObject {
    /** A long has a sign and up to 19 digits. */
    private static final int LONGEST_NUMBER = 20;

    private final boolean inLines;

    /** All but the closing brace, as UTF-8. A file may have millions of answers, so each goes straight into bytes. */
    private byte[] json = new byte[128];

    private int length;

    JsonObject(boolean inLines) {
        this.inLines = inLines;
        add('{');
    }

    public JsonObject put(String name, @Nullable String text) {
        return begin(name).quote(text);
    }

    public JsonObject put(String name, long number) {
        return begin(name).add(number);
    }

    /** The number must be a whole one. */
    public JsonObject put(String name, @Nullable Number number) {
        return begin(name).addAsIs(number);
    }

    public JsonObject put(String name, @Nullable Boolean flag) {
        return begin(name).addAsIs(flag);
    }

    public JsonObject put(String name, long @Nullable [] numbers) {
        return begin(name).row(numbers);
    }

    public JsonObject put(String name, @Nullable JsonObject object) {
        return begin(name).addAsIs(object);
    }

    /** The value must be of a kind that another {@code put} takes. An absent one is written as null. */
    public JsonObject put(String name, Optional<?> optional) {
        Object value = optional.orElse(null);
        if (value == null || value instanceof Number || value instanceof Boolean || value instanceof JsonObject) {
            return begin(name).addAsIs(value);
        }
        return value instanceof long[] numbers ? put(name, numbers) : put(name, (String) value);
    }

    public JsonObject putTexts(String name, List<String> texts) {
        return putList(name, texts, this::quote);
    }

    public JsonObject putFlags(String name, List<Boolean> flags) {
        return putList(name, flags, this::addAsIs);
    }

    public JsonObject putNumbers(String name, List<? extends Number> numbers) {
        return putList(name, numbers, this::addAsIs);
    }

    public JsonObject putRows(String name, @Nullable List<long[]> rows) {
        return rows == null ? begin(name).addAsIs(null) : putList(name, rows, this::row);
    }

    /** Puts a list that has an object for each item. */
    public <T> JsonObject putEach(String name, List<T> items, Function<T, JsonObject> write) {
        return putList(name, items, item -> addAsIs(write.apply(item)));
    }

    /** Writes the object as a line of UTF-8, with no copy made. */
    public void writeLine(OutputStream out) throws IOException {
        add('}').add('\n');
        out.write(json, 0, length);
        length -= 2;
    }

    @Override
    public String toString() {
        return new String(json, 0, length, UTF_8) + (inLines ? "\n}\n" : "}");
    }

    private JsonObject begin(String name) {
        if (length > 1) {
            add(',');
        }
        return inLines ? addAsIs("\n  ").quote(name).addAsIs(": ") : quote(name).add(':');
    }

    private <T> JsonObject putList(String name, List<T> items, Consumer<T> write) {
        int start = begin(name).add('[').length;
        for (T item : items) {
            if (length > start) {
                add(',');
            }
            write.accept(item);
        }
        return add(']');
    }

    private JsonObject row(long @Nullable [] numbers) {
        if (numbers == null) {
            return addAsIs(null);
        }
        add('[');
        for (int i = 0; i < numbers.length; i++) {
            (i == 0 ? this : add(',')).add(numbers[i]);
        }
        return add(']');
    }

    /** Only text that may need escaping goes to the library, whose 10 KB buffer for each call would triple a batch's time. */
    private JsonObject quote(@Nullable String text) {
        if (text == null) {
            return addAsIs(null);
        }
        byte[] bytes = room(text.length() + 2);
        int end = length;
        bytes[end++] = '"';
        for (int i = 0; i < text.length(); i++) {
            char sign = text.charAt(i);
            if (sign < ' ' || sign > '~' || sign == '"' || sign == '\\' || sign == '<') {
                return addAsIs(JsonWriter.string(text));
            }
            bytes[end++] = (byte) sign;
        }
        bytes[end++] = '"';
        length = end;
        return this;
    }

    private JsonObject add(long number) {
        if (number < 0) {
            return addAsIs(number);
        }
        byte[] bytes = room(LONGEST_NUMBER);
        int first = length++;
        for (long rest = number; rest >= 10; rest /= 10) {
            length++;
        }
        long rest = number;
        for (int at = length - 1; at >= first; at--, rest /= 10) {
            bytes[at] = (byte) ('0' + rest % 10);
        }
        return this;
    }

    private JsonObject add(char punctuation) {
        room(1)[length++] = (byte) punctuation;
        return this;
    }

    /** Adds something whose own text is already JSON, as null's is. */
    private JsonObject addAsIs(@Nullable Object value) {
        byte[] bytes = String.valueOf(value).getBytes(UTF_8);
        System.arraycopy(bytes, 0, room(bytes.length), length, bytes.length);
        length += bytes.length;
        return this;
    }

    private byte[] room(int more) {
        if (length + more > json.length) {
            json = Arrays.copyOf(json, Math.max(length + more, 2 * json.length));
        }
        return json;
    }
}
