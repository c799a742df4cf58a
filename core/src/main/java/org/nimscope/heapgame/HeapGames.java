package org.nimscope.heapgame;

import static org.nimscope.words.Words.say;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.HeapRule;
import org.nimscope.rules.HeapSum;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.words.UserText;

/**
 * The games that nimscope knows, by the names that {@code --game} takes.
 *
 * <pre>{@code
 * Ruleset kayles = HeapGames.named("kayles", false);
 * Ruleset sum = HeapSum.of(HeapGames.heapRule("take:1,3,4"), HeapGames.heapRule("0.137"));
 * }</pre>
 */
public final class HeapGames {
    private static final List<HeapRule> HEAP_RULES = List.of(
            new NimHeap(),
            new OctalGame("kayles", "077"),
            new OctalGame("dawsons-kayles", "007"),
            new OctalGame("dawsons-chess", "0137"),
            new OctalGame("officers", "06"),
            new Squares(),
            new GrundysGame(),
            new LaskersNim());

    /** Enough for any code or list of amounts that anyone has studied. */
    private static final int LONGEST_NAME = 10_000;

    private HeapGames() {}

    private static List<Ruleset> wholeGames(boolean misere) {
        return List.of(new Wythoff(misere), new Staircase(misere));
    }

    /** Returns the name of every game that has one. Take games and octal codes are written out instead. */
    public static List<String> names() {
        return Stream.concat(
                        HEAP_RULES.stream().map(HeapRule::id),
                        wholeGames(false).stream().map(Ruleset::id))
                .toList();
    }

    /**
     * Returns the game with an {@link Ruleset#id}: a name, a take game such as {@code take:1,3,4}, an octal code such as
     * {@code 0.137}, or one of those for each heap with {@code +} between them. Nim alone is a {@link Rules}.
     *
     * @throws BadInputException if there is no such game
     */
    public static Ruleset named(String id, boolean misere) {
        String name = tidy(id);
        for (Ruleset game : wholeGames(misere)) {
            if (game.id().equals(name)) {
                return game;
            }
        }
        List<HeapRule> rules = Stream.of(id.split("[" + HeapSum.PLUS + "]", -1))
                .map(HeapGames::heapRule)
                .toList();
        return rules.stream().allMatch(NimHeap.class::isInstance)
                ? Rules.PLAIN.withMisere(misere)
                : new HeapSum(rules, misere);
    }

    /**
     * Returns the rule for one heap that has an {@link HeapRule#id}.
     *
     * @throws BadInputException if there is none, or that game is not played heap by heap
     */
    public static HeapRule heapRule(String id) {
        String name = tidy(id);
        if (name.length() > LONGEST_NAME) {
            throw new BadInputException(say("a game is written in at most 10,000 characters"));
        }
        // Amounts without the word are no code, and get the refusal that shows a take game.
        if (name.startsWith("take") || (name.matches("\\d++[,-][\\d,-]++") && !name.matches("[04],\\d++"))) {
            return TakeGame.read(name);
        }
        if (!name.isEmpty() && "0123456789.,".indexOf(name.charAt(0)) >= 0) {
            return OctalGame.read(name);
        }
        if (wholeGames(false).stream().anyMatch(game -> game.id().equals(name))) {
            throw new BadInputException(say(
                    "{game} is played on the whole board, so it cannot be the rule of one heap; choose a game such as kayles",
                    name));
        }
        return HEAP_RULES.stream()
                .filter(rule -> rule.id().equals(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException(say(
                        "there is no game {game}; give a take game such as take:1,3,4, an octal code such as 0.137, or one of these: {names}",
                        UserText.quote(id),
                        String.join(", ", names()))));
    }

    /** Returns a rule's octal code, such as {@code 0.77}, if it has one that can be given as a name. */
    public static Optional<String> octalCode(HeapRule rule) {
        if (rule instanceof TakeGame game) {
            return game.octalCode(LONGEST_NAME);
        }
        return rule instanceof OctalGame game ? Optional.of(OctalGame.codeOf(game.digits())) : Optional.empty();
    }

    /** People write "Dawson's Kayles" and "take: {1, 3, 4}". */
    private static String tidy(String id) {
        String name = UserText.plainWidth(id).strip().toLowerCase(Locale.ROOT).replace('\u2013', '-');
        for (String mark : List.of("'", "\u2019", "{", "}")) {
            name = name.replace(mark, "");
        }
        return name.startsWith("take")
                ? name.replace(", ", ",").replace(": ", ":")
                : name.replace(' ', '-').replace('_', '-');
    }
}
