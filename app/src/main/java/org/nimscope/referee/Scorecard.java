package org.nimscope.referee;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.nimscope.advice.Review;
import org.nimscope.api.MarkedMove;
import org.nimscope.rules.Board;

/** How one player has done. Its size does not grow with the number of games. */
public final class Scorecard {
    private static final int MOST_KEPT_FAULTS = 5;

    private static final Comparator<MarkedMove> SMALLEST_FIRST = Comparator.<MarkedMove>comparingLong(
                    marked -> Arrays.stream(marked.board().heaps()).sum())
            .thenComparingInt(marked -> marked.board().liveHeaps());

    final String name;
    final int[] winsAgainst;
    final List<Fault> faults = new ArrayList<>();
    private final Map<Review.Mark, Long> marks = new EnumMap<>(Review.Mark.class);
    int games;
    int forfeits;
    int winsByForfeit;

    /** The smallest board on which it threw a win away, since that is the easiest to debug. */
    Optional<MarkedMove> smallestSlip = Optional.empty();

    record Fault(int game, Board board, Forfeit forfeit) {}

    Scorecard(String name, int players) {
        this.name = name;
        winsAgainst = new int[players];
    }

    int wins() {
        return Arrays.stream(winsAgainst).sum();
    }

    long moves(Review.Mark mark) {
        return marks.getOrDefault(mark, 0L);
    }

    /** A forfeit throws a game away too. Else a program that never moves would look flawless. */
    long threwAway() {
        return moves(Review.Mark.THREW_AWAY) + forfeits;
    }

    void count(MarkedMove marked) {
        marks.merge(marked.mark(), 1L, Long::sum);
        if (marked.mark() == Review.Mark.THREW_AWAY
                && smallestSlip
                        .map(slip -> SMALLEST_FIRST.compare(marked, slip) < 0)
                        .orElse(true)) {
            smallestSlip = Optional.of(marked);
        }
    }

    /** The first few are kept, and the first of each kind. */
    void count(Fault fault) {
        forfeits++;
        if (faults.size() < MOST_KEPT_FAULTS
                || faults.stream().noneMatch(kept -> kept.forfeit.kind == fault.forfeit.kind)) {
            faults.add(fault);
        }
    }
}
