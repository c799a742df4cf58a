package org.nimscope.verify;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;

/**
 * Holds every board to the rule of {@link OneBoard}, without trying whole moves. Let cost(p, x) be the fewest heaps above
 * place p that must change to turn board x into a claimed one. Then
 *
 * <pre>
 * cost(p - 1, x) = the least of cost(p, x), and 1 + cost(p, x with the heap at p lowered by 1 to max take)
 * </pre>
 *
 * and x has a move into the set if, leaving x itself out, that comes to max heaps or less at the bottom. Lowering the
 * heap at p leaves those above it alone, so a place keeps costs only for the boards that share those. At the top the
 * costs are the claim itself. So each <em>slice</em>, the boards with one size of largest heap, can be checked by itself.
 */
final class EveryBoard {
    static final int BOARDS_A_POLL = 1 << 12;

    private final Claim claim;
    private final Numbering numbering;
    private final int top;
    private final char tooMany;

    /** By largest heap: the slice's claimed boards, as far as they have been asked for. Shared by all threads. */
    private final Map<Integer, BitSet> claimed;

    EveryBoard(Claim claim, Numbering numbering) {
        this.claim = claim;
        this.numbering = numbering;
        top = numbering.places;
        tooMany = (char) (Math.min(claim.rules().maxHeaps(), top) + 1);
        claimed = new ConcurrentHashMap<>();
    }

    /** Returns about the memory that checking a slice takes, with so many threads at slices like it. */
    double bytes(int largest, int threads) {
        double costs = IntStream.range(0, top)
                .mapToDouble(place -> numbering.boardsUpTo(place, largest))
                .sum();
        return numbering.boardsUpTo(top - 1, largest) >= Integer.MAX_VALUE / 2
                ? Double.POSITIVE_INFINITY
                : costs * Character.BYTES * threads + numbering.boardsUpTo(top, largest) / 8.0;
    }

    /**
     * Checks a slice in order, and returns the number of the first board that it has not found sound: one that breaks
     * the rule, or the one at which it was stopped, or the first of the next slice.
     *
     * @param goOn told now and then how many more boards are sound
     */
    long check(int largest, LongPredicate goOn) {
        BitSet[] slices = new BitSet[(int) Math.min(largest, claim.rules().maxTake()) + 1];
        Arrays.setAll(slices, lower -> claimed.computeIfAbsent(largest - lower, this::claimedIn));
        char[][] costs = new char[top][];
        Arrays.setAll(costs, place -> new char[(int) numbering.boardsUpTo(place, largest)]);
        int[] heaps = new int[top + 1];
        heaps[top] = largest;
        // For each place below the top, the board's number among those that share its heaps above that place.
        int[] numbers = new int[top];
        for (int inSlice = 0; inSlice < costs[top - 1].length; inSlice++) {
            boolean listed = slices[0].get(inSlice);
            for (int place = 1; place < top; place++) {
                numbers[place] = numbers[place - 1] + (int) numbering.before(place, heaps[place]);
            }
            int cost = tooMany;
            for (int place = top; place >= 1; place--) {
                if (place < top) {
                    costs[place][numbers[place]] = listed ? 0 : (char) cost;
                }
                cost = Math.min(cost, 1 + leastAfterLowering(place, heaps, numbers, costs, slices));
            }
            boolean lost = cost == tooMany && !(largest == 0 && claim.rules().misere());
            if (lost != listed || (inSlice % BOARDS_A_POLL == BOARDS_A_POLL - 1 && !goOn.test(BOARDS_A_POLL))) {
                return numbering.before(top, largest) + inSlice;
            }
            stepOn(heaps);
        }
        return numbering.boardsUpTo(top, largest);
    }

    private int leastAfterLowering(int place, int[] heaps, int[] numbers, char[][] costs, BitSet[] slices) {
        int least = tooMany;
        // The lowered heap sinks to this place, and each heap that it passes moves up one and adds to the number anew.
        int sunkTo = place;
        long passed = 0;
        for (int size = heaps[place] - 1;
                size >= 0 && heaps[place] - size <= claim.rules().maxTake();
                size--) {
            for (; heaps[sunkTo - 1] > size; sunkTo--) {
                passed += sunkTo == top ? 0 : numbering.before(sunkTo, heaps[sunkTo - 1]);
            }
            int number = (int) (passed + numbers[sunkTo - 1] + (sunkTo == top ? 0 : numbering.before(sunkTo, size)));
            if (place < top) {
                least = Math.min(least, costs[place][number]);
            } else if (slices[heaps[top] - Math.max(size, heaps[top - 1])].get(number)) {
                return 0;
            }
        }
        return least;
    }

    private void stepOn(int[] heaps) {
        int place = 1;
        for (; place < top && heaps[place] == Math.min(heaps[place + 1], numbering.limits[place]); place++) {
            heaps[place] = 0;
        }
        heaps[place]++;
    }

    private BitSet claimedIn(int largest) {
        BitSet slice = new BitSet();
        long start = numbering.before(top, largest);
        long end = numbering.boardsUpTo(top, largest);
        for (long number = claim.firstLost(start, end); number < end; number = claim.firstLost(number + 1, end)) {
            slice.set((int) (number - start));
        }
        return slice;
    }
}
