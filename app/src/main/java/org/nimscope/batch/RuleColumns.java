package org.nimscope.batch;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.nimscope.notation.Heaps;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.words.UserText;

/** Columns that are named for the rule flags. */
final class RuleColumns {
    static final String MAX_TAKE = "max-take";
    static final String MAX_HEAPS = "max-heaps";
    static final String MISERE = "misere";
    static final List<String> NAMES = List.of(MAX_TAKE, MAX_HEAPS, MISERE);

    /** A spreadsheet saves TRUE and FALSE in its own language. */
    private static final String YES = "1|1[.,]0|x|y|yes|true|mis[eè]re|wahr|vrai|verdadero|verdadeiro|vero|waar";

    private static final String NO = "0|0[.,]0|n|no|false|normal|falsch|faux|falso|onwaar";

    private RuleColumns() {}

    static boolean isRule(String heading) {
        return NAMES.contains(nameOf(heading));
    }

    /** Takes --max-take, max_take, max take and maxtake alike. */
    static String nameOf(String heading) {
        return heading.replace('è', 'e').replaceAll("[-_. ]", "").replaceFirst("^max", "max-");
    }

    /** Returns a row's rules. An empty cell leaves the rule as the flags have it. */
    static Rules over(Rules flags, Map<String, String> row) {
        Rules rules = flags;
        String take = row.getOrDefault(MAX_TAKE, "");
        if (!take.isEmpty()) {
            rules = rules.withMaxTake(
                    take.matches("(?i)none|no cap|any|all|inf|unlimited")
                            ? Rules.NO_CAP
                            : number(MAX_TAKE, take, Board.MAX_HEAP));
        }
        String heaps = row.getOrDefault(MAX_HEAPS, "");
        if (!heaps.isEmpty()) {
            rules = rules.withMaxHeaps((int) number(MAX_HEAPS, heaps, Board.MAX_SIZE));
        }
        String misere = UserText.plainWidth(row.getOrDefault(MISERE, "")).toLowerCase(Locale.ROOT);
        if (misere.isEmpty()) {
            return rules;
        }
        if (!misere.matches(YES) && !misere.matches(NO)) {
            throw new BadInputException("misere takes yes or no, not " + UserText.quote(misere));
        }
        return rules.withMisere(misere.matches(YES));
    }

    private static long number(String name, String cell, long most) {
        try {
            long number = Heaps.size(UserText.plainWidth(cell));
            if (number >= 1 && number <= most) {
                return number;
            }
        } catch (BadInputException notWhole) {
            // Its message speaks of heaps.
        }
        throw new BadInputException(name + " takes a whole number from 1 to " + most + ", not " + UserText.quote(cell));
    }
}
