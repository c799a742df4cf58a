package org.nimscope.notation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.nimscope.words.Words.say;

import java.net.URLDecoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.words.UserText;

/** The {@code name=value} parts of a versioned link. */
final class LinkParts {
    private final Map<String, String> parts = new HashMap<>();

    LinkParts(String link, int version, List<String> names) {
        // Mail and chat programs like to escape the commas.
        for (String part : link.replaceAll("(?i)%2C", ",").split("&", -1)) {
            String[] sides = part.split("=", 2);
            if (sides.length < 2 || parts.put(sides[0], sides[1]) != null) {
                throw damaged(part);
            }
        }
        if (!parts.containsKey("v")) {
            throw damaged("v");
        }
        GameRecord.checkVersion(number("v", version), version);
        for (String name : parts.keySet()) {
            if (!name.equals("v") && !names.contains(name)) {
                throw damaged(name);
            }
        }
    }

    String text(String name, String otherwise) {
        return parts.getOrDefault(name, otherwise);
    }

    boolean has(String name) {
        return parts.containsKey(name);
    }

    /** Reads what {@link #writeText} wrote, or any other URL-encoding. */
    String decodedText(String name) {
        return decoded(text(name, ""));
    }

    static String decoded(String text) {
        try {
            return URLDecoder.decode(text, UTF_8);
        } catch (IllegalArgumentException brokenEscape) {
            throw new BadInputException(FoundLink.damagedText());
        }
    }

    /** Returns the part for a user's text inside a {@link Code}, where little needs escaping. Empty text needs none. */
    static String writeText(String name, String text) {
        return text.isEmpty()
                ? ""
                : "&" + name + "="
                        + text.replace("%", "%25").replace("&", "%26").replace("+", "%2B");
    }

    OptionalInt optionalInteger(String name) {
        return has(name) ? OptionalInt.of(integer(name, 0)) : OptionalInt.empty();
    }

    List<String> list(String name) {
        String items = signs(name);
        return items.isEmpty() ? List.of() : List.of(items.split(",", -1));
    }

    long number(String name, long otherwise) {
        try {
            return Long.parseLong(text(name, String.valueOf(otherwise)));
        } catch (NumberFormatException notANumber) {
            throw damaged(name);
        }
    }

    int integer(String name, int otherwise) {
        long number = number(name, otherwise);
        if (number != (int) number) {
            throw damaged(name);
        }
        return (int) number;
    }

    /** Reads what {@link #write} wrote. */
    Ruleset rules() {
        return RuleFields.read(Rules.PLAIN, reader());
    }

    private RuleFields.Reader reader() {
        return new RuleFields.Reader(this::has, name -> number(name, 0), this::flag, this::signs);
    }

    /** Returns a part that holds no user's text. Mail and chat programs may have escaped the signs of a game or a split. */
    String signs(String name) {
        String text = text(name, "");
        // Nearly none has an escape, and a markbook reads thousands of links.
        return text.indexOf('%') < 0
                ? text
                : text.replaceAll("(?i)%2B", "+").replaceAll("(?i)%3A", ":").replaceAll("(?i)%3D", "=");
    }

    /** Returns the parts for some rules, each after an {@code &}. What is as in plain Nim needs none. */
    static String write(Ruleset rules) {
        Map<String, @Nullable Object> plain = RuleFields.of(Rules.PLAIN);
        return RuleFields.of(rules).entrySet().stream()
                .filter(field -> !Objects.equals(field.getValue(), plain.get(field.getKey())))
                .map(field ->
                        "&" + field.getKey() + "=" + (field.getValue() instanceof Boolean ? "1" : field.getValue()))
                .collect(Collectors.joining());
    }

    /** Returns the part for a list, after an {@code &}. An empty list needs none. */
    static String write(String name, List<?> items) {
        // Spaces would end the link in a message, and a move reads as well without them.
        return items.isEmpty()
                ? ""
                : items.stream()
                        .map(item -> item.toString().replace(" ", ""))
                        .collect(Collectors.joining(",", "&" + name + "=", ""));
    }

    List<Long> numbers(String name) {
        try {
            return list(name).stream().map(Long::valueOf).toList();
        } catch (NumberFormatException notANumber) {
            throw damaged(name);
        }
    }

    boolean flag(String name, boolean otherwise) {
        return parts.containsKey(name) ? flag(name) : otherwise;
    }

    boolean flag(String name) {
        return choice(name, List.of(false, true));
    }

    /** The choice at the index that a part gives; the first, if it is absent. */
    <T> T choice(String name, List<T> choices) {
        int index = integer(name, 0);
        if (index < 0 || index >= choices.size()) {
            throw damaged(name);
        }
        return choices.get(index);
    }

    static BadInputException damaged(String part) {
        return new BadInputException(say("the link is damaged at {part}; copy it again, whole", UserText.quote(part)));
    }
}
