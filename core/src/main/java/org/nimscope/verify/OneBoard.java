package org.nimscope.verify;

import java.util.Arrays;
import java.util.Optional;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;

/**
 * Holds one board to the rule that defines the lost set: a board is in it exactly when no move leads into it. In misère
 * play the empty board, which has no move, is outside it.
 *
 * <p>It looks for a move by choosing the board that the move leaves, from its largest heap down. Each heap of that board
 * is one that stays as it is, or else the largest one not yet used, lowered: lowered heaps never need to change order.
 * A choice is dropped as soon as no claimed board begins with it.
 */
final class OneBoard {
    private final Claim claim;
    private final Numbering numbering;
    private final long number;
    private final int[] heaps;
    private final boolean[] used;
    private final long[] take;

    OneBoard(Claim claim, Numbering numbering, long number) {
        this.claim = claim;
        this.numbering = numbering;
        this.number = number;
        heaps = numbering.boardAt(number);
        used = new boolean[heaps.length];
        take = new long[numbering.places];
    }

    /** Returns how the board breaks the rule, if it does. */
    Optional<Flaw> flaw() {
        boolean listed = claim.firstLost(number, number + 1) == number;
        boolean hasMove =
                findMove(numbering.places, Integer.MAX_VALUE, 0, claim.rules().maxHeaps());
        if (listed == (!hasMove && !(number == 0 && claim.rules().misere()))) {
            return Optional.empty();
        }
        Board board =
                Board.of(Arrays.stream(heaps, 1, heaps.length).asLongStream().toArray());
        return Optional.of(new Flaw(board, listed, hasMove ? Optional.of(Move.of(take)) : Optional.empty()));
    }

    /** Fills a place and those under it, given the heap above, the number so far and how many heaps may still change. */
    private boolean findMove(int place, int ceiling, long soFar, int changes) {
        if (place == 0) {
            return soFar != number;
        }
        int largest = heaps.length - 1;
        while (used[largest]) {
            largest--;
        }
        int same = largest;
        int mustChange = 0;
        long least = Math.max(0, heaps[largest] - claim.rules().maxTake());
        for (int size = Math.min(ceiling, heaps[largest]); size >= least; size--) {
            for (; same > 0 && (used[same] || heaps[same] > size); same--) {
                mustChange += used[same] ? 0 : 1;
            }
            if (mustChange > changes) {
                return false;
            }
            long from = soFar + numbering.before(place, size);
            long to = from + numbering.boardsUpTo(place - 1, size);
            if (claim.firstLost(from, to) < to
                    && ((same > 0 && heaps[same] == size && tryHeap(same, place, size, from, changes))
                            || (heaps[largest] > size && tryHeap(largest, place, size, from, changes - 1)))) {
                return true;
            }
        }
        return false;
    }

    private boolean tryHeap(int heap, int place, int size, long soFar, int changes) {
        used[heap] = true;
        take[heap - 1] = (long) heaps[heap] - size;
        boolean found = findMove(place - 1, size, soFar, changes);
        used[heap] = false;
        return found;
    }
}
