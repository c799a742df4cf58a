package org.nimscope.course;

import java.util.regex.Pattern;

/**
 * The claims in a lesson's text. Whatever a lesson says of a board is written as {@code [kind: words]}. The pupil reads
 * the words, and LessonsTest proves them by plain search:
 *
 * <pre>
 * [lost: 1 2 3]            the board is lost under the lesson's rules
 * [wins: 4 from A]         the move wins on the challenge's board
 * [leaves: 1 2 3]          a move on the challenge's board leaves these heaps, and wins
 * [sum: 7 is 4 + 2 + 1]    the heap splits into these groups
 * [odd: fours and ones]    these columns of the challenge's board are marked, and no others
 * [values: 3, 1 and 3]     the heaps of the challenge's board have these values
 * [some-law: any words]    a general law, which the test holds under that name
 * </pre>
 */
final class Claims {
    static final Pattern CLAIM = Pattern.compile("\\[([a-z0-9-]+): ([^\\]]+)\\]");

    private Claims() {}

    /** Returns the text as the pupil reads it. */
    static String plain(String marked) {
        return CLAIM.matcher(marked).replaceAll("$2");
    }
}
