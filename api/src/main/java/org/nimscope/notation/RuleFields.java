package org.nimscope.notation;

import static org.nimscope.words.Words.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimscope.heapgame.HeapGames;
import org.nimscope.json.Fields;
import org.nimscope.json.JsonObject;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.HeapSum;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.words.UserText;

/** The rules as named fields. JSON, links and board files all take them apart and put them together here. */
public final class RuleFields {
    public static final String GAME = "game";
    public static final String MAX_TAKE = "maxTake";
    public static final String MAX_HEAPS = "maxHeaps";
    public static final String MISERE = "misere";
    public static final List<String> NIM_NAMES = List.of(MAX_TAKE, MAX_HEAPS, MISERE);

    private RuleFields() {}

    /** A format's own way to read a field. */
    public record Reader(
            Predicate<String> has, ToLongFunction<String> number, Predicate<String> flag, UnaryOperator<String> text) {}

    /** Returns each field's number, flag or text. No cap is null. Nim's fields are as they were before there were other games. */
    public static Map<String, @Nullable Object> of(Ruleset rules) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        if (rules instanceof Rules nim) {
            fields.put(MAX_TAKE, nim.hasCap() ? Long.valueOf(nim.maxTake()) : null);
            fields.put(MAX_HEAPS, nim.maxHeaps());
        } else {
            fields.put(GAME, rules.id());
        }
        fields.put(MISERE, rules.misere());
        return fields;
    }

    /** Reads any game's rules. What the format has not is as in {@code usual}. */
    public static Ruleset read(Ruleset usual, Reader fields) {
        boolean misere = fields.has.test(MISERE) ? fields.flag.test(MISERE) : usual.misere();
        Rules usualNim = usual instanceof Rules nim ? nim : Rules.PLAIN;
        String id = fields.has.test(GAME) ? fields.text.apply(GAME) : usual.id();
        Ruleset game = id.equals(usualNim.id()) ? usualNim : HeapGames.named(id, misere);
        if (game instanceof Rules) {
            return readNim(usualNim.withMisere(misere), fields);
        }
        if (fields.has.test(MAX_TAKE) || fields.has.test(MAX_HEAPS) || usualNim.hasCap() || usualNim.maxHeaps() > 1) {
            throw new BadInputException(say(
                    "a max take and a max heaps are for Nim alone; leave them out with {game}",
                    UserText.quote(game.id())));
        }
        return game;
    }

    private static Rules readNim(Rules usual, Reader fields) {
        long maxTake = fields.has.test(MAX_TAKE) ? fields.number.applyAsLong(MAX_TAKE) : usual.maxTake();
        long maxHeaps = fields.has.test(MAX_HEAPS) ? fields.number.applyAsLong(MAX_HEAPS) : usual.maxHeaps();
        if (maxHeaps != (int) maxHeaps) {
            throw new BadInputException(say("max heaps must be 1 to 1,000,000, not {number}", maxHeaps));
        }
        return new Rules(maxTake, (int) maxHeaps, fields.has.test(MISERE) ? fields.flag.test(MISERE) : usual.misere());
    }

    public static Ruleset read(Fields json) {
        return read(Rules.PLAIN, readerOf(json));
    }

    /** For what only Nim has, such as a site's opening game. */
    public static Rules readNim(Fields json) {
        return readNim(Rules.PLAIN, readerOf(json));
    }

    /** A sum may also be a list, with a game for each heap. */
    private static Reader readerOf(Fields json) {
        return new Reader(
                json::has,
                json::whole,
                json::flag,
                name -> json.isList(name) ? String.join(HeapSum.PLUS, json.texts(name)) : json.text(name));
    }

    /** Returns some names of fields, and those of any game's rules too. */
    public static String[] and(String... others) {
        return Stream.of(List.of(others), NIM_NAMES, List.of(GAME))
                .flatMap(List::stream)
                .toArray(String[]::new);
    }

    public static JsonObject write(JsonObject json, Ruleset rules) {
        of(rules).forEach((name, value) -> json.put(name, Optional.ofNullable(value)));
        return json;
    }

    /** Returns the rules that go with a board's bare heaps. After a split, a sum of different games has one more. */
    public static Ruleset startingAt(Ruleset rules, Board board) {
        return rules instanceof HeapSum sum ? sum.startingAt(board) : rules;
    }
}
