package org.nimscope.grade;

import java.util.Arrays;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;

/** The kinds of board, each of which catches a usual mistake. A board is of one kind, and all but the last kind are won. */
public enum BoardKind {
    SMALL("small heaps"),
    ONE_HEAP("one heap"),
    EMPTY_HEAPS("empty heaps"),
    ENDING("the ending, with heaps of 1"),
    OVER_THE_CAP("heaps above the cap"),
    LARGE("large heaps"),
    LOST("lost boards");

    /** The largest heap of the examples that programs are first tried on: four binary digits. */
    static final long LARGEST_SMALL = 15;

    final String words;

    BoardKind(String words) {
        this.words = words;
    }

    static BoardKind of(Ruleset rules, Board board, boolean isLost) {
        if (isLost) {
            return LOST;
        }
        if (board.liveHeaps() == 1) {
            return ONE_HEAP;
        }
        if (board.liveHeaps() < board.size()) {
            return EMPTY_HEAPS;
        }
        if (board.largest() > largestUsual(rules)) {
            return LARGE;
        }
        // Here misère Nim parts from the usual strategy.
        if (rules instanceof Rules
                && Arrays.stream(board.heaps()).filter(heap -> heap > 1).count() <= 1) {
            return ENDING;
        }
        return rules instanceof Rules nim && board.largest() > nim.maxTake() ? OVER_THE_CAP : SMALL;
    }

    /** Returns the largest heap that does not count as large. A cap shows its pattern in three rounds of it. */
    static long largestUsual(Ruleset rules) {
        return rules instanceof Rules nim && nim.hasCap()
                ? Math.max(LARGEST_SMALL, Math.min(3 * (nim.maxTake() + 1), Board.MAX_HEAP))
                : LARGEST_SMALL;
    }
}
