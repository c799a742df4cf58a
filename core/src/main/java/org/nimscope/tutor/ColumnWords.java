package org.nimscope.tutor;

import static org.nimscope.words.Words.counted;
import static org.nimscope.words.Words.listed;
import static org.nimscope.words.Words.say;

import java.util.List;
import org.nimscope.rules.Rules;

/** How to speak of one table of columns, so that its caption and its explanation use the same words. */
record ColumnWords(Rules rules, Columns table) {
    private static final int MOST_NAMED = 6;

    String marking() {
        return rules.maxHeaps() == 1
                ? say("A column is marked when its count is odd.")
                : say("A column is marked when its count is not a multiple of {step}.", rules.maxHeaps() + 1);
    }

    /** Stands in for {@link #marking} at the end of a misère game. */
    String turnedRound() {
        return table.residues()
                ? say(
                        "No leftover is above 1 and the last piece loses, so the marking changes: now the column is marked unless"
                                + " there is {singles}.",
                        singlesWanted())
                : say(
                        "No heap is above 1 and the last piece loses, so the marking changes: now the column is marked unless"
                                + " there is {singles}.",
                        singlesWanted());
    }

    String singlesWanted() {
        int step = rules.maxHeaps() + 1;
        return rules.maxHeaps() == 1
                ? say("an odd number of ones")
                : say("a count of ones in the list 1, {second}, {third} and so on", 1 + step, 1 + 2 * step);
    }

    /** Such as "The twos and ones columns are odd." Some column must be marked. */
    String offenders() {
        List<String> names =
                table.offenders().stream().map(Columns.Column::name).toList();
        if (names.size() > MOST_NAMED) {
            return rules.maxHeaps() == 1
                    ? counted(names.size(), "{count} column is odd.", "{count} columns are odd.")
                    : counted(names.size(), "{count} column is marked.", "{count} columns are marked.");
        }
        return rules.maxHeaps() == 1
                ? counted(names.size(), "The {names} column is odd.", "The {names} columns are odd.", listed(names))
                : counted(
                        names.size(),
                        "The {names} column is marked.",
                        "The {names} columns are marked.",
                        listed(names));
    }
}
