package org.nimscope.search;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.nimscope.rules.Board;
import org.nimscope.rules.Cut;
import org.nimscope.rules.HeapRule;
import org.nimscope.rules.HeapSum;
import org.nimscope.table.Cause;
import org.nimscope.table.Memory;
import org.nimscope.table.Setback;

/**
 * The positions of a {@link HeapSum}: a code for each heap that still has a move, in rising order. A heap's code is its
 * size times the number of different rules, plus its rule's place among them. So 0 can stand for no heap.
 */
final class SortedHeaps implements Positions {
    /** The cuts of heaps below this are listed once and kept. A search that meets larger ones is slow anyway. */
    private static final int KEPT_BELOW = 1_024;

    /** A search that had to try more cuts of one heap than this would never end. */
    private static final int MOST_CUTS = 1 << 20;

    private final HeapSum game;
    private final List<HeapRule> rules;
    private final Memory memory;

    /** By a heap's code: for each cut, the codes of the two heaps that it leaves, the larger first. */
    private final Map<Long, long[]> cuts = new HashMap<>();

    SortedHeaps(HeapSum game, Memory memory) {
        this.game = game;
        this.memory = memory;
        rules = game.heapRules().stream().distinct().toList();
    }

    @Override
    public long[] of(Board board) {
        long[] codes = new long[board.size()];
        int live = 0;
        for (int heap = 0; heap < codes.length; heap++) {
            codes[live] = codeOf(rules.indexOf(game.ruleOf(board, heap)), board.heap(heap));
            live += codes[live] == 0 ? 0 : 1;
        }
        Arrays.sort(codes, 0, live);
        return Arrays.copyOf(codes, live);
    }

    private long codeOf(int rule, long heap) {
        if (heap >= Long.MAX_VALUE / rules.size()) {
            throw new Setback(Cause.MEMORY);
        }
        // Leaving out a heap with no move only saves time, and asking of every large heap would cost more than it
        // saves.
        return heap >= KEPT_BELOW || rules.get(rule).cuts(heap).findFirst().isPresent()
                ? heap * rules.size() + rule
                : 0;
    }

    @Override
    public void forEachOption(long[] position, Consumer<long[]> option) {
        for (int heap = 0; heap < position.length; heap++) {
            // Equal heaps have the same moves.
            if (heap == 0 || position[heap] != position[heap - 1]) {
                long[] left = cutsOf(position[heap]);
                for (int cut = 0; cut < left.length; cut += 2) {
                    option.accept(replaced(position, heap, left[cut], left[cut + 1]));
                }
            }
        }
    }

    private long[] cutsOf(long code) {
        long[] known = cuts.get(code);
        if (known != null) {
            return known;
        }
        int rule = (int) (code % rules.size());
        long heap = code / rules.size();
        List<Cut> listed = rules.get(rule).cuts(heap).limit(MOST_CUTS).toList();
        if (listed.size() == MOST_CUTS) {
            throw new Setback(Cause.MEMORY);
        }
        long[] left = new long[2 * listed.size()];
        for (int i = 0; i < listed.size(); i++) {
            long stays = codeOf(rule, listed.get(i).stays(heap));
            long goes = codeOf(rule, listed.get(i).splitOff());
            left[2 * i] = Math.max(stays, goes);
            left[2 * i + 1] = Math.min(stays, goes);
        }
        if (heap < KEPT_BELOW) {
            memory.require((long) Long.BYTES * left.length);
            cuts.put(code, left);
        }
        return left;
    }

    /** Returns a position with one heap gone, and up to two smaller ones in their places in the order. */
    private static long[] replaced(long[] position, int heap, long larger, long smaller) {
        long[] next = new long[position.length - 1 + Long.signum(larger) + Long.signum(smaller)];
        int to = next.length - (position.length - 1 - heap);
        System.arraycopy(position, heap + 1, next, to, next.length - to);
        int from = heap;
        long first = larger;
        long second = smaller;
        while (to > 0) {
            if (from > 0 && position[from - 1] >= first) {
                next[--to] = position[--from];
            } else {
                next[--to] = first;
                first = second;
                second = 0;
            }
        }
        return next;
    }
}
