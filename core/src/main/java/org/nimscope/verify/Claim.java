package org.nimscope.verify;

import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;

/**
 * A set of boards, all at or below some limits, that is said to be exactly the lost ones there. Boards are sorted, and
 * numbered from 0 in the <em>table's order</em>: by their largest heap, then their next largest, and so on.
 */
public interface Claim {
    /** Returns the rules. */
    Rules rules();

    /** Returns the largest board. */
    Board limits();

    /** Returns the first number from {@code from} on whose board is in the set, or {@code to} if none is before that. */
    long firstLost(long from, long to);

    /**
     * Returns the claim that just these boards are lost. They and their heaps may come in any order, and empty heaps may
     * be left out.
     *
     * @param pastLimits hears of each board that is not at or below the limits, which is no part of the claim
     * @throws org.nimscope.rules.BadInputException if there are too many boards under the limits to number
     */
    static Claim of(Rules rules, Board limits, Stream<Board> lost, Consumer<Board> pastLimits) {
        Numbering numbering = new Numbering(limits);
        LongStream.Builder numbers = LongStream.builder();
        lost.forEachOrdered(
                board -> numbering.numberOf(board).ifPresentOrElse(numbers, () -> pastLimits.accept(board)));
        return new ListedClaim(rules, limits, numbers.build().sorted().toArray());
    }
}
