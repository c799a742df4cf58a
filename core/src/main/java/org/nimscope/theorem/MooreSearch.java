package org.nimscope.theorem;

import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;

/**
 * Finds the moves that leave no heap above the max take and pass Moore's test. It picks the bits of the
 * result column by column, from the highest, and gives up on a choice as soon as a heap would leave its range or too
 * many heaps would change.
 */
final class MooreSearch {
    /** The search recurses once for each bit of each heap, and is hopeless long before the stack is. */
    private static final int MOST_BITS = 1_500;

    private static final int STEPS_BETWEEN_POLLS = 1 << 10;

    private final Rules rules;
    private final Board board;
    private final BooleanSupplier stop;
    private final Predicate<Move> wantsMore;
    private final int[] places;
    private final long[] left;
    private int steps;
    private boolean ended;

    private MooreSearch(Rules rules, Board board, BooleanSupplier stop, Predicate<Move> wantsMore) {
        this.rules = rules;
        this.board = board;
        this.stop = stop;
        this.wantsMore = wantsMore;
        places = IntStream.range(0, board.size()).filter(i -> board.heap(i) > 0).toArray();
        left = new long[places.length];
    }

    /** Returns the search for the moves onto boards that Moore's theorem proves lost. */
    static MoveSearch from(Rules rules, Board board) {
        return (stop, wantsMore) -> run(rules, board, stop, wantsMore);
    }

    private static boolean run(Rules rules, Board board, BooleanSupplier stop, Predicate<Move> wantsMore) {
        MooreSearch search = new MooreSearch(rules, board, stop, wantsMore);
        long top = Long.highestOneBit(Math.min(board.largest(), rules.maxTake()));
        int mustChange = 0;
        for (int place : search.places) {
            if (board.heap(place) - rules.maxTake() > rules.maxTake()) {
                return true;
            }
            mustChange += board.heap(place) > rules.maxTake() ? 1 : 0;
        }
        if ((long) search.places.length * (Long.numberOfTrailingZeros(top) + 1) > MOST_BITS) {
            return false;
        }
        if (mustChange <= rules.maxHeaps()) {
            search.choose(top, 0, 0, mustChange);
        }
        return !search.ended;
    }

    private void choose(long bit, int heap, int ones, int changed) {
        if (++steps % STEPS_BETWEEN_POLLS == 0 && stop.getAsBoolean()) {
            ended = true;
        }
        if (ended) {
            return;
        }
        // In misère play a result of single pieces alone is lost with one piece over.
        int wanted = rules.misere() && bit == 1 && onlySingles() ? 1 : 0;
        int missing = Math.floorMod(wanted - ones, rules.maxHeaps() + 1);
        if (missing > left.length - heap) {
            return;
        }
        if (heap == left.length) {
            if (bit > 1) {
                choose(bit >>> 1, 0, 0, changed);
            } else if (changed > 0) {
                offer();
            }
            return;
        }
        long size = board.heap(places[heap]);
        long above = left[heap];
        boolean intact = size <= rules.maxTake() && above == (size & -2 * bit);
        for (long value = above | bit; value >= above; value -= bit) {
            boolean inRange = value <= Math.min(size, rules.maxTake()) && size - (value + bit - 1) <= rules.maxTake();
            int nowChanged = changed + (intact && value != (size & -bit) ? 1 : 0);
            if (inRange && nowChanged <= rules.maxHeaps()) {
                left[heap] = value;
                choose(bit, heap + 1, ones + (value > above ? 1 : 0), nowChanged);
                left[heap] = above;
            }
        }
    }

    private boolean onlySingles() {
        return Moore.highestBit(left) <= 1;
    }

    private void offer() {
        long[] take = new long[board.size()];
        for (int i = 0; i < places.length; i++) {
            take[places[i]] = board.heap(places[i]) - left[i];
        }
        ended = !wantsMore.test(Move.of(take));
    }
}
