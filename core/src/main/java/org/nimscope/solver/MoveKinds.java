package org.nimscope.solver;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.theorem.MoveSearch;

/**
 * Moves that differ only in which of some equal heaps they take from are of one <em>kind</em>. A table offers just the
 * first of each kind, which among equal heaps takes no less from a later one. This counts or lists the others.
 */
final class MoveKinds {
    /** By size, the places of the heaps. */
    private final Map<Long, List<Integer>> groups = new TreeMap<>();

    MoveKinds(Board board) {
        for (int place = 0; place < board.size(); place++) {
            groups.computeIfAbsent(board.heap(place), size -> new ArrayList<>()).add(place);
        }
    }

    /** Returns how many moves a kind has, given its first. */
    BigInteger size(Move first) {
        BigInteger moves = BigInteger.ONE;
        for (List<Integer> group : groups.values()) {
            // Each take could come from any of the heaps so far, but equal takes have no order.
            for (int i = 1, repeats = 1; i < group.size(); i++) {
                repeats = first.from(group.get(i)) == first.from(group.get(i - 1)) ? repeats + 1 : 1;
                moves = moves.multiply(BigInteger.valueOf(i + 1L)).divide(BigInteger.valueOf(repeats));
            }
        }
        return moves;
    }

    /** Returns the search for every move of the kinds that another search finds. */
    MoveSearch everyMove(MoveSearch firsts) {
        return (stop, wantsMore) -> firsts.offer(stop, first -> {
            long[] take = first.take();
            while (wantsMore.test(Move.of(take)) && !stop.getAsBoolean()) {
                // Like an odometer: a group that has been through all its orders starts again, and the next one turns.
                if (groups.values().stream().noneMatch(group -> nextOrder(take, group))) {
                    return true;
                }
            }
            return false;
        });
    }

    /** Puts a group's takes in their next order, as a dictionary has them. After the last it goes back to the first. */
    private static boolean nextOrder(long[] take, List<Integer> group) {
        int rising = group.size() - 2;
        while (rising >= 0 && take[group.get(rising)] >= take[group.get(rising + 1)]) {
            rising--;
        }
        for (int low = rising + 1, high = group.size() - 1; low < high; low++, high--) {
            swap(take, group.get(low), group.get(high));
        }
        for (int later = rising + 1; rising >= 0 && later < group.size(); later++) {
            if (take[group.get(later)] > take[group.get(rising)]) {
                swap(take, group.get(rising), group.get(later));
                return true;
            }
        }
        return false;
    }

    private static void swap(long[] take, int one, int other) {
        long kept = take[one];
        take[one] = take[other];
        take[other] = kept;
    }
}
