package org.nimscope.tutor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.nimscope.rules.Board;
import org.nimscope.rules.Exhaustive;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Samples;
import org.nimscope.solver.Solver;

class LiveTableTest {
    @Test
    void saysThatALosingMoveLosesAndWhatAMarkMeans() {
        assertThat(LiveTable.of(new Solver(), Rules.PLAIN, Board.of(5, 6, 7), Move.of(1, 0, 0))
                        .caption())
                .isEqualTo("A column is marked when its count is odd. This move leaves a mark, so it loses against"
                        + " best play.");
    }

    @Test
    void saysWhenMisereChangesTheMarking() {
        assertThat(LiveTable.of(new Solver(), Rules.PLAIN.withMisere(true), Board.of(1, 1, 4), Move.of(0, 0, 3))
                        .caption())
                .contains("the marking changes", "an odd number of ones", "so it wins");
    }

    @Property(tries = 200, seed = "13")
    void everyCaptionAgreesWithExhaustiveSearch(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Rules rules = Samples.rules(random);
        Board board = Samples.board(random);
        Exhaustive search = new Exhaustive(rules);
        for (Move move : search.moves(board)) {
            String caption = LiveTable.of(new Solver(), rules, board, move).caption();
            if (!caption.contains("prove nothing")) {
                assertThat(caption).contains(search.isLost(rules.apply(board, move)) ? "so it wins" : "so it loses");
            }
        }
    }
}
