package org.nimscope.json;

import static java.nio.charset.StandardCharsets.UTF_8;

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
        byte[] bytes = begin(name).room(LONGEST_NUMBER);
        length = writeDigits(number, bytes, length);
        return this;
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

    /** Writes the object as a line of UTF-8 and empties it, so that one object can serve for a million lines. */
    public void drainTo(OutputStream out) throws IOException {
        add('}').add('\n');
        out.write(json, 0, length);
        length = 1;
    }

    @Override
    public String toString() {
        return new String(json, 0, length, UTF_8) + (inLines ? "\n}\n" : "}");
    }

    private JsonObject begin(String name) {
        if (inLines) {
            return addAsIs(length > 1 ? ",\n  " : "\n  ").quote(name).addAsIs(": ");
        }
        byte[] field = Quoted.of(name).asField;
        return add(field, length > 1 ? 0 : 1, field.length);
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
        byte[] bytes = room(numbers.length * (LONGEST_NUMBER + 1) + 2);
        int end = length;
        bytes[end++] = '[';
        for (long number : numbers) {
            end = writeDigits(number, bytes, end);
            bytes[end++] = ',';
        }
        length = numbers.length == 0 ? end : end - 1;
        return add(']');
    }

    private JsonObject quote(@Nullable String text) {
        if (text == null) {
            return addAsIs(null);
        }
        byte[] field = Quoted.of(text).asField;
        return add(field, 1, field.length - 1);
    }

    /** Returns where the number ends. Nearly all are heaps or values of up to 999, which need no loop. */
    public static int writeDigits(long number, byte[] bytes, int start) {
        if (number < 0 || number > 999) {
            byte[] digits = Long.toString(number).getBytes(UTF_8);
            System.arraycopy(digits, 0, bytes, start, digits.length);
            return start + digits.length;
        }
        int small = (int) number;
        int end = start;
        // The sign bit says whether a digit counts. A leading zero does not, and the next digit takes its place.
        bytes[end] = (byte) ('0' + small / 100);
        end += (99 - small) >>> 31;
        bytes[end] = (byte) ('0' + small / 10 % 10);
        end += (9 - small) >>> 31;
        bytes[end] = (byte) ('0' + small % 10);
        return end + 1;
    }

    private JsonObject add(char punctuation) {
        room(1)[length++] = (byte) punctuation;
        return this;
    }

    /** Adds something whose own text is already JSON, as null's is. */
    private JsonObject addAsIs(@Nullable Object value) {
        byte[] bytes = String.valueOf(value).getBytes(UTF_8);
        return add(bytes, 0, bytes.length);
    }

    private JsonObject add(byte[] bytes, int from, int to) {
        System.arraycopy(bytes, from, room(to - from), length, to - from);
        length += to - from;
        return this;
    }

    private byte[] room(int more) {
        if (length + more > json.length) {
            json = Arrays.copyOf(json, Math.max(length + more, 2 * json.length));
        }
        return json;
    }
}
