package org.nimscope.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimscope.rules.Board;
import org.nimscope.rules.Exhaustive;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Samples;
import org.nimscope.theorem.Parity;

class ParityTest {
    private static boolean provedLost(Rules rules, Board board) {
        return NoTables.byTheorem(rules, board) instanceof Verdict.Loss;
    }

    /**
     * This is the proof for five and six heaps. A move lowers a heap by at most 1, so the sorted parities of a board and
     * of all its results depend only on whether the smallest heap, and each gap between neighbours, is 0, odd or even.
     * Steps of 0, 1 and 2 thus stand for boards of every size.
     */
    @ParameterizedTest
    @CsvSource({"5, 2, eeeee eeooo ooeeo ooooe", "6, 3, eeeeee eeoooo ooeeoo ooooee"})
    void aBoardOfAnyClassHasALostPatternExactlyWhenNoMoveLeavesOne(int heaps, int maxHeaps, String patterns) {
        Rules rules = new Rules(1, maxHeaps, false);
        List<String> lost = List.of(patterns.split(" "));
        for (int code = 0; code < Math.pow(3, heaps); code++) {
            long[] sizes = new long[heaps];
            for (int i = 0, rest = code; i < heaps; i++, rest /= 3) {
                sizes[i] = (i == 0 ? 0 : sizes[i - 1]) + rest % 3;
            }
            Board board = Board.of(sizes);
            boolean reachesOne = new Exhaustive(rules)
                    .moves(board).stream().anyMatch(move -> lost.contains(pattern(rules.apply(board, move))));
            assertThat(lost.contains(pattern(board))).as("%s", board).isEqualTo(!reachesOne);
            assertThat(provedLost(rules, board)).as("%s", board).isEqualTo(!reachesOne);
        }
    }

    private static String pattern(Board board) {
        StringBuilder pattern = new StringBuilder();
        Arrays.stream(board.heaps()).sorted().forEach(heap -> pattern.append(heap % 2 == 0 ? 'e' : 'o'));
        return pattern.toString();
    }

    @ParameterizedTest
    @CsvSource({"4, 2", "5, 2", "5, 3", "6, 3", "6, 4", "7, 5"})
    void verdictsAndAllWinningMovesAgreeWithPlainSearch(int heaps, int maxHeaps) {
        Rules rules = new Rules(1, maxHeaps, false);
        Exhaustive search = new Exhaustive(rules);
        SplittableRandom random = new SplittableRandom(heaps);
        for (int i = 0; i < 300; i++) {
            long[] sizes = random.longs(heaps + 1, 1, 6).toArray();
            sizes[random.nextInt(sizes.length)] = 0;
            Board board = Board.of(sizes);
            List<Move> moves = new ArrayList<>();
            assertThat(new Parity().winningMoves(rules, board).offer(() -> false, moves::add))
                    .isTrue();
            assertThat(moves).as("%s", board).containsExactlyInAnyOrderElementsOf(search.winningMoves(board));
            assertThat(provedLost(rules, board)).isEqualTo(search.isLost(board));
        }
    }

    @Property(tries = 600, seed = "2015")
    void noMoveOntoAParityBoardIsMissed(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Rules rules = new Rules(1, random.nextInt(2, 6), false);
        Board board = Board.of(
                random.longs(rules.maxHeaps() + random.nextInt(3, 6), 1, 5).toArray());
        if (NoTables.byTheorem(rules, board) == null) {
            boolean exists = rules.moves(board).anyMatch(move -> provedLost(rules, rules.apply(board, move)));
            assertThat(NoTables.withinAMove(rules, board) != null)
                    .as("%s %s", rules, board)
                    .isEqualTo(exists);
        }
    }

    @Test
    void hugeHeapsNeedNoTableAndMiserePlayIsNotCovered() {
        Rules rules = new Rules(1, 2, false);
        Board board = Board.of(1000, 1001, 1003, 1005);
        assertThat(NoTables.byTheorem(rules, board))
                .isEqualTo(new Verdict.Loss(Optional.of(Move.of(0, 0, 0, 1)), Proof.PARITY));
        assertThat(NoTables.byTheorem(rules.withMisere(true), board)).isNull();
        Rules many = rules.withMaxHeaps(Board.MAX_SIZE - 2);
        Board vast = Samples.even(Board.MAX_SIZE, Board.MAX_HEAP - 1);
        assertThat(NoTables.byTheorem(many, vast).move()).contains(Move.single(vast, 0, 1));
    }
}
