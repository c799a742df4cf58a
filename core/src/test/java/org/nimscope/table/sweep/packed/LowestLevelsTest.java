package org.nimscope.table.sweep.packed;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.nimscope.table.Bits;
import org.nimscope.table.Shape;

/** Small tables hardly reach the compiled sweep, so this gives it large blocks with made-up costs from above. */
class LowestLevelsTest {
    @Property(tries = 60, seed = "567")
    void theCompiledSweepFollowsTheRecurrence(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        long[] limits = {random.nextInt(1, 15), random.nextInt(1, 25), random.nextInt(1, 25), 200, 200, 200, 200, 200};
        Shape shape = Shape.under(limits, Long.MAX_VALUE).orElseThrow();
        int maxTake = random.nextInt(1, 9);
        int maxHeaps = random.nextInt(1, 9);
        int length = 1 + random.nextInt((int) shape.blockSize(3));
        int rarity = random.nextInt(2, 300);
        int[] costs =
                random.ints(length, 0, rarity * maxHeaps).map(cost -> cost + 1).toArray();
        long[] expected = byDefinition(shape, maxTake, maxHeaps, costs.clone());

        Planes sparse = planes(shape, maxTake, maxHeaps, costs);
        TripleSweep triples = new TripleSweep(shape, maxTake, maxHeaps);
        assertThat(triples.takes(length)).isTrue();
        triples.sweep(sparse, length);
        assertThat(sparse.lost).isEqualTo(expected);
    }

    /** Five heaps lie above the block, so a higher cost cannot occur and is made infinite. */
    private static int cost(int drawn) {
        return drawn > 5 ? Integer.MAX_VALUE / 2 : drawn;
    }

    private static Planes planes(Shape shape, int maxTake, int maxHeaps, int[] costs) {
        Planes planes = new Planes(shape, 3, maxTake, maxHeaps, null);
        for (int plane = planes.fewestChanges; plane <= planes.mostChanges; plane++) {
            for (int rank = 0; rank < costs.length; rank++) {
                planes.plane(plane)[rank / 64] |= (cost(costs[rank]) <= plane ? 1L : 0) << rank;
            }
        }
        return planes;
    }

    private static long[] byDefinition(Shape shape, int maxTake, int maxHeaps, int[] costs) {
        long[] lost = Bits.allocate(shape.blockSize(3));
        long[] board = new long[3];
        for (int rank = 0; rank < costs.length; rank++) {
            shape.unrank(3, rank, board);
            boolean won = false;
            for (long a = 0; a <= Math.min(maxTake, board[0]); a++) {
                for (long b = 0; b <= Math.min(maxTake, board[1]); b++) {
                    for (long c = 0; c <= Math.min(maxTake, board[2]); c++) {
                        long[] left = {board[0] - a, board[1] - b, board[2] - c};
                        Arrays.sort(left);
                        long target = left[0] + shape.starts(2)[(int) left[1]] + shape.starts(3)[(int) left[2]];
                        won |= cost(costs[(int) target]) + Long.signum(a) + Long.signum(b) + Long.signum(c) <= maxHeaps;
                    }
                }
            }
            if (!won) {
                costs[rank] = 0;
                lost[rank / 64] |= 1L << rank;
            }
        }
        return lost;
    }
}
