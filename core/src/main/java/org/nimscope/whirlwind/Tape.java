package org.nimscope.whirlwind;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.nimscope.rules.Board;

/** How the recovered tape chooses its move. It can lose won games, and can even add pieces. */
final class Tape {
    private static final int HIGHEST_BIT = 64;

    private Tape() {}

    /** Returns the groups after its move, or nothing if it believes the board lost. */
    static Optional<Board> move(int n, int m, Board groups) {
        long[] residues =
                Arrays.stream(groups.heaps()).map(size -> size % (n + 1)).toArray();
        List<Integer> all = IntStream.range(0, groups.size()).boxed().toList();
        Set<Integer> wanted = new LinkedHashSet<>();
        for (int bit = HIGHEST_BIT; bit > 0; bit /= 2) {
            List<Integer> holders = select(all, residues, bit, true);
            wanted.addAll(holders.subList(0, holders.size() % (m + 1)));
        }
        if (wanted.isEmpty()) {
            return Optional.empty();
        }
        List<Integer> chosen = wanted.stream().limit(m).toList();
        long[] left = groups.heaps();
        for (int bit = HIGHEST_BIT; bit > 0; bit /= 2) {
            int excess = select(all, residues, bit, true).size() % (m + 1);
            boolean subtracts = select(chosen, residues, bit, true).size() >= excess;
            List<Integer> changed = select(chosen, residues, bit, subtracts);
            for (int group : changed.subList(0, Math.min(changed.size(), subtracts ? excess : m + 1 - excess))) {
                left[group] += subtracts ? -bit : bit;
            }
        }
        return Optional.of(Board.of(left));
    }

    /** One piece from the first group that has any. */
    static Board stall(Board groups) {
        long[] left = groups.heaps();
        IntStream.range(0, left.length)
                .filter(group -> left[group] > 0)
                .findFirst()
                .ifPresent(group -> left[group]--);
        return Board.of(left);
    }

    private static List<Integer> select(List<Integer> groups, long[] residues, int bit, boolean having) {
        return groups.stream()
                .filter(group -> ((residues[group] & bit) != 0) == having)
                .toList();
    }
}
