package org.nimscope.formats;

import java.util.List;
import java.util.function.Predicate;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Rules;
import tools.jackson.databind.JsonNode;

/** A JSON object whose fields are read strictly: nothing is coerced, so 1.5 is not 1 and "1" is not either. */
public final class Fields {
    private final JsonNode object;

    Fields(JsonNode object, String what) {
        if (!object.isObject()) {
            throw new BadInputException(what + " must be a JSON object, in { }");
        }
        this.object = object;
    }

    /** Refuses any other field, which is most likely a misspelt one. */
    public Fields only(String... names) {
        for (String name : object.propertyNames()) {
            if (!List.of(names).contains(name)) {
                throw new BadInputException(
                        "unknown field " + Text.quote(name) + "; the fields are " + String.join(", ", names));
            }
        }
        return this;
    }

    /** Returns whether a field is there and not null. */
    public boolean has(String name) {
        return object.hasNonNull(name);
    }

    public boolean isText(String name) {
        return object.path(name).isString();
    }

    public long whole(String name) {
        return field(name, Fields::isWhole, "a whole number").longValue();
    }

    public int integer(String name) {
        return field(name, node -> node.isIntegralNumber() && node.canConvertToInt(), "a whole number below 2^31")
                .intValue();
    }

    /** An absent flag is false. */
    public boolean flag(String name) {
        return has(name) && field(name, JsonNode::isBoolean, "true or false").booleanValue();
    }

    public String text(String name) {
        return field(name, JsonNode::isString, "a string").stringValue();
    }

    public long[] wholes(String name) {
        return field(name, node -> isList(node, Fields::isWhole), "a list of whole numbers")
                .valueStream()
                .mapToLong(JsonNode::longValue)
                .toArray();
    }

    public List<String> texts(String name) {
        return field(name, node -> isList(node, JsonNode::isString), "a list of strings")
                .valueStream()
                .map(JsonNode::stringValue)
                .toList();
    }

    public Fields object(String name) {
        return new Fields(field(name, JsonNode::isObject, "an object"), name);
    }

    /** Reads the optional fields maxTake, maxHeaps and misere. */
    public Rules rules() {
        return new Rules(
                has("maxTake") ? whole("maxTake") : Rules.NO_CAP,
                has("maxHeaps") ? integer("maxHeaps") : 1,
                flag("misere"));
    }

    private JsonNode field(String name, Predicate<JsonNode> fits, String kind) {
        JsonNode node = object.path(name);
        if (!fits.test(node)) {
            throw new BadInputException(
                    "\"" + name + (node.isMissingNode() ? "\" is missing; it must be " : "\" must be ") + kind);
        }
        return node;
    }

    private static boolean isWhole(JsonNode node) {
        return node.isIntegralNumber() && node.canConvertToLong();
    }

    private static boolean isList(JsonNode node, Predicate<JsonNode> items) {
        return node.isArray() && node.valueStream().allMatch(items);
    }
}
