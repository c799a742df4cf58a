package org.nimscope.batch;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.nimscope.heapgame.HeapGames;
import org.nimscope.notation.RuleFields;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.words.UserText;

/** Columns that are named for the rule flags; and rules that a file gives in any other way, which would be ignored. */
final class RuleColumns {
    /** A spreadsheet saves TRUE and FALSE in its own language. */
    private static final String YES = "(?iu)1|1[.,]0|x|y|yes|true|mis[eè]re|wahr|vrai|verdadero|verdadeiro|vero|waar";

    private static final String NO = "(?i)0|0[.,]0|n|no|false|normal|falsch|faux|falso|onwaar";
    private static final Pattern MISERE = Pattern.compile("(?i)\\bmis.re\\b|_misere|misere_|last.{0,9}loses");

    private static final Pattern NORMAL = Pattern.compile("(?i)(?<![a-z])normal|last.{0,9}wins");

    /** A limit on a move, as in "cap 3", "max_remove 3", "take up to 3" or "n=3". */
    private static final Pattern LIMIT = Pattern.compile("(?i)(^(max|limit)|\\b(max.?(take|heaps|remove)|cap|[kmn] ?=)"
            + "|\\b(take|remove)( from)? (at most|up to|1 ?(-|to|or|,.{0,9}or)))\\W{0,3}(?<most>\\d++)");

    /** Names that could hardly be anything but a game's, as "officers" and "squares" could. */
    private static final Pattern GAME = Pattern.compile(
            "(?i)\\b(kayles|wythoff|take:\\d|grundy.?s game|lasker.?s nim|staircase nim|dawson.?s.chess)");

    private RuleColumns() {}

    /**
     * Returns whether the cells of a column headed "game" are meant as games, even if misspelt, and not as labels. A
     * spreadsheet's 4.0 is a code only among others like it, and not among 1.0, 2.0 and 3.0.
     */
    static boolean areGames(List<String> cells) {
        List<String> filled = cells.stream().filter(cell -> !cell.isBlank()).toList();
        return !filled.isEmpty()
                && (filled.stream().allMatch(cell -> cell.matches("[04]?[.,]\\d++"))
                        || filled.stream()
                                .anyMatch(cell -> cell.matches("(?i)take\\W*+\\d.*")
                                        || (!cell.matches("\\d*+[.,]0") && isGame(cell))));
    }

    private static boolean isGame(String cell) {
        try {
            HeapGames.named(cell, false);
            return true;
        } catch (BadInputException noGame) {
            return false;
        }
    }

    static boolean isRule(String heading) {
        return RuleFields.NIM_NAMES.stream().map(RuleColumns::columnOf).anyMatch(nameOf(heading)::equals);
    }

    private static String columnOf(String field) {
        return field.toLowerCase(Locale.ROOT).replace("max", "max-");
    }

    /** Takes --max-take, max_take, max take and maxTake alike. */
    static String nameOf(String heading) {
        return columnOf(heading.replace('è', 'e').replaceAll("[-_. ]", ""));
    }

    static Map<String, String> cellsOf(Ruleset rules) {
        Map<String, String> cells = new LinkedHashMap<>();
        RuleFields.of(rules).forEach((field, value) -> cells.put(columnOf(field), cellOf(value)));
        return cells;
    }

    /** Where the game changes from row to row, each row has every column, and leaves those of other games empty. */
    static Map<String, String> everyCellOf(Ruleset rules) {
        Map<String, String> cells = new LinkedHashMap<>(Map.of(RuleFields.GAME, rules.id()));
        RuleFields.NIM_NAMES.forEach(field -> cells.put(columnOf(field), ""));
        cells.putAll(cellsOf(rules));
        return cells;
    }

    private static String cellOf(@Nullable Object value) {
        return value instanceof Boolean flag ? (flag ? "yes" : "no") : value == null ? "none" : value.toString();
    }

    /** Returns a row's rules. An empty cell leaves the rule as the flags have it. */
    static Ruleset over(Ruleset flags, Map<String, String> row, boolean namesGames) {
        UnaryOperator<String> cell = field -> UserText.plainWidth(row.getOrDefault(columnOf(field), ""));
        return RuleFields.read(
                flags,
                new RuleFields.Reader(
                        field -> !cell.apply(field).isEmpty() && (namesGames || !field.equals(RuleFields.GAME)),
                        field -> number(field, cell.apply(field)),
                        field -> flag(cell.apply(field)),
                        cell));
    }

    private static long number(String field, String cell) {
        if (field.equals(RuleFields.MAX_TAKE) && cell.matches("(?i)none|no cap|any|all|inf|unlimited")) {
            return Rules.NO_CAP;
        }
        if (!cell.matches("(1?\\d{1,18})([.,]0)?")) {
            throw new BadInputException(columnOf(field) + " takes a whole number, not " + UserText.quote(cell));
        }
        return Long.parseLong(cell.split("[.,]", -1)[0]);
    }

    private static boolean flag(String cell) {
        if (!cell.matches(YES) && !cell.matches(NO)) {
            throw new BadInputException("misere takes yes or no, not " + UserText.quote(cell));
        }
        return cell.matches(YES);
    }

    /** Returns the flag for a rule that a label seems to give, or null if the flags agree with it. */
    static @Nullable String missingFlag(String heading, String cell, Ruleset flags) {
        String words = heading + " " + cell;
        if (MISERE.matcher(heading).find() || NORMAL.matcher(heading).find()) {
            // The cell answers the heading's question.
            words = cell.matches(MISERE.matcher(heading).find() ? YES : NO) ? "misere" : "normal";
        }

        return cell.isEmpty()
                ? null
                : flags.misere() && NORMAL.matcher(words).find() ? "no --misere" : missingFlag(words, flags);
    }

    /** Returns the flag for a rule that some words seem to give, unless the flags have given one. */
    static @Nullable String missingFlag(String words, Ruleset flags) {
        Matcher limit = LIMIT.matcher(words);
        boolean isPlainNim = flags instanceof Rules nim && !nim.hasCap() && nim.maxHeaps() == 1;
        if (isPlainNim && GAME.matcher(words).find()) {
            return "--game";
        }
        if (isPlainNim && limit.find()) {
            return (limit.group().matches("(?i).*(heaps|from).*|[km] ?=.*") ? "--max-heaps " : "--max-take ")
                    + limit.group("most");
        }
        return !flags.misere() && MISERE.matcher(words).find() ? "--misere" : null;
    }
}
