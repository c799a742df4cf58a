package org.nimscope.notation;

import static org.nimscope.words.Words.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimscope.json.Fields;
import org.nimscope.json.JsonObject;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;

/** The rules as named fields. JSON, links and board files all take them apart and put them together here. */
public final class RuleFields {
    public static final String MAX_TAKE = "maxTake";
    public static final String MAX_HEAPS = "maxHeaps";
    public static final String MISERE = "misere";
    public static final List<String> NAMES = List.of(MAX_TAKE, MAX_HEAPS, MISERE);

    private RuleFields() {}

    /** Returns each field's number or flag. No cap is null. */
    public static Map<String, @Nullable Object> of(Ruleset rules) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put(MAX_TAKE, ((Rules) rules).hasCap() ? Long.valueOf(((Rules) rules).maxTake()) : null);
        fields.put(MAX_HEAPS, ((Rules) rules).maxHeaps());
        fields.put(MISERE, rules.misere());
        return fields;
    }

    /** Reads rules through a format's own way to read a number and a flag. What it has not is as in {@code usual}. */
    public static Rules read(
            Ruleset usual, Predicate<String> has, ToLongFunction<String> number, Predicate<String> flag) {
        long maxTake = has.test(MAX_TAKE) ? number.applyAsLong(MAX_TAKE) : ((Rules) usual).maxTake();
        long maxHeaps = has.test(MAX_HEAPS) ? number.applyAsLong(MAX_HEAPS) : ((Rules) usual).maxHeaps();
        if (maxHeaps != (int) maxHeaps) {
            throw new BadInputException(say("max heaps must be 1 to 1,000,000, not {number}", maxHeaps));
        }
        return new Rules(maxTake, (int) maxHeaps, has.test(MISERE) ? flag.test(MISERE) : usual.misere());
    }

    public static Rules read(Fields json) {
        return read(Rules.PLAIN, json::has, json::whole, json::flag);
    }

    /** Returns some names of fields, and the rules' too. */
    public static String[] and(String... others) {
        return Stream.concat(Stream.of(others), NAMES.stream()).toArray(String[]::new);
    }

    public static JsonObject write(JsonObject json, Ruleset rules) {
        of(rules).forEach((name, value) -> json.put(name, Optional.ofNullable(value)));
        return json;
    }
}
