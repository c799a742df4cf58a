package org.nimscope.json;

import static org.nimscope.words.Words.later;
import static org.nimscope.words.Words.say;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.BadInputException;
import org.nimscope.words.UserText;

/** A JSON object whose fields are read strictly: nothing is coerced, so 1.5 is not 1 and "1" is not either. */
public final class Fields {
    private final Map<?, ?> object;

    Fields(@Nullable Object parsed, String what) {
        if (!(parsed instanceof Map<?, ?> map)) {
            throw new BadInputException(say("{what} must be a JSON object, in {braces}", what, "{ }"));
        }
        object = map;
    }

    /** Refuses any other field, which is most likely a misspelt one. */
    public Fields only(String... names) {
        for (Object name : object.keySet()) {
            if (!List.of(names).contains(name.toString())) {
                throw new BadInputException(say(
                        "unknown field {name}; the fields are {names}",
                        UserText.quote(name.toString()),
                        String.join(", ", names)));
            }
        }
        return this;
    }

    public List<String> names() {
        return object.keySet().stream().map(Object::toString).toList();
    }

    public Fields without(String name) {
        Map<?, ?> rest = new LinkedHashMap<>(object);
        rest.remove(name);
        return new Fields(rest, name);
    }

    /** Returns whether a field is there and not null. */
    public boolean has(String name) {
        return object.get(name) != null;
    }

    public boolean isText(String name) {
        return object.get(name) instanceof String;
    }

    public boolean isList(String name) {
        return object.get(name) instanceof List;
    }

    public long whole(String name) {
        return ((Number) field(name, Fields::isWhole, later("a whole number"))).longValue();
    }

    public int integer(String name) {
        return ((Number) field(name, Fields::isInteger, later("a whole number below 2^31"))).intValue();
    }

    public int integer(String name, int usual) {
        return has(name) ? integer(name) : usual;
    }

    /** An absent flag is false. */
    public boolean flag(String name) {
        return flag(name, false);
    }

    public boolean flag(String name, boolean usual) {
        return has(name) ? (Boolean) field(name, value -> value instanceof Boolean, later("true or false")) : usual;
    }

    public String text(String name) {
        return (String) field(name, value -> value instanceof String, later("a string"));
    }

    public Optional<String> optionalText(String name) {
        return has(name) ? Optional.of(text(name)) : Optional.empty();
    }

    public long[] wholes(String name) {
        return list(name, Fields::isWhole, later("a list of whole numbers")).stream()
                .mapToLong(item -> ((Number) item).longValue())
                .toArray();
    }

    public List<String> texts(String name) {
        return list(name, item -> item instanceof String, later("a list of strings")).stream()
                .map(Object::toString)
                .toList();
    }

    public Fields object(String name) {
        return new Fields(field(name, value -> value instanceof Map, later("an object")), name);
    }

    private Object field(String name, Predicate<Object> fits, String kind) {
        Object value = object.get(name);
        if (value == null || !fits.test(value)) {
            throw new BadInputException(
                    object.containsKey(name)
                            ? say("\"{name}\" must be {kind}", name, say(kind))
                            : say("\"{name}\" is missing; it must be {kind}", name, say(kind)));
        }
        return value;
    }

    private List<?> list(String name, Predicate<Object> fits, String kind) {
        return (List<?>) field(
                name, value -> value instanceof List<?> items && items.stream().allMatch(fits), kind);
    }

    /** The parser makes a BigInteger of anything from 9 * 10^18, a little of which still fits a long. */
    private static boolean isWhole(Object value) {
        return value instanceof Integer
                || value instanceof Long
                || (value instanceof BigInteger large && large.bitLength() < Long.SIZE);
    }

    private static boolean isInteger(Object value) {
        return isWhole(value) && ((Number) value).longValue() == ((Number) value).intValue();
    }
}
