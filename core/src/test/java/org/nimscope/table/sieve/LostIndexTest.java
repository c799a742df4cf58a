package org.nimscope.table.sieve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.nimscope.rules.Samples;
import org.nimscope.table.Filler;
import org.nimscope.table.Memory;
import org.nimscope.table.Shape;

/** With five heaps and m = 4 a move keeps one heap, so a set's number is that heap's size. */
class LostIndexTest {
    private static final Shape SHAPE = Filler.shape(Samples.even(5, 127));
    private static final long BLOCK_BYTES = 4 << 20;

    private final List<Long> requests = new ArrayList<>();
    private final LostIndex index = new LostIndex(SHAPE, 4, new KeptSets(SHAPE, 4), new Memory() {
        @Override
        public boolean take(long bytes) {
            return requests.add(bytes);
        }

        @Override
        public void giveBack(long bytes) {}
    });

    /** No thread can be stopped while it makes an array, so a huge one would overrun a time limit. */
    @Test
    void itGrowsInSmallStepsAndUsesThemAgainOnceCleared() {
        long[][] boards = boards(300_000, 127);
        assertHolds(boards);
        assertThat(requests).allMatch(bytes -> bytes <= BLOCK_BYTES).contains(BLOCK_BYTES, BLOCK_BYTES);
        requests.clear();
        index.clear();
        assertHolds(boards);
        assertThat(requests).isEmpty();
    }

    @Test
    void aListMayBeLongerThanABlock() {
        assertHolds(boards(700_000, 2));
        assertThat(requests).anyMatch(bytes -> bytes > BLOCK_BYTES);
        index.clear();
        assertHolds(boards(300_000, 127));
    }

    private static long[][] boards(int count, int largest) {
        SplittableRandom random = new SplittableRandom(count);
        long[][] boards = new long[count][];
        Arrays.setAll(boards, i -> random.longs(5, 0, largest + 1).sorted().toArray());
        return boards;
    }

    /** Files the boards, and expects each, in order and without one heap, under each size that it has. */
    private void assertHolds(long[][] boards) {
        Arrays.stream(boards).mapToLong(HeapBytes::of).forEach(index::add);
        long[] counts = new long[index.heads.length];
        long wrong = 0;
        for (long[] board : boards) {
            for (int kept = 0; kept < board.length; kept++) {
                int size = (int) board[kept];
                if (kept == 0 || board[kept - 1] != size) {
                    long[] others = Arrays.copyOf(board, board.length - 1);
                    System.arraycopy(board, kept + 1, others, kept, others.length - kept);
                    wrong += at(size, ++counts[size]) == HeapBytes.of(others) ? 0 : 1;
                }
            }
        }
        assertThat(wrong).isZero();
        for (int size = 0; size < counts.length; size++) {
            assertThat(at(size, 0)).isEqualTo(counts[size]);
        }
    }

    private long at(int set, long offset) {
        return index.blockOf(index.heads[set])[LostIndex.positionOf(index.heads[set]) + (int) offset];
    }
}
