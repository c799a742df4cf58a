package org.nimscope.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.nimscope.api.Boards;
import org.nimscope.api.Engine;
import org.nimscope.api.Question;
import org.nimscope.api.Solution;
import org.nimscope.chance.Dice;
import org.nimscope.router.SolutionJson;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.solver.Solver;

class BareAnswersTest {
    @Test
    void theQuickLineIsTheUsualOne() {
        Dice dice = Dice.splitMix(21);
        Boards boards = new Engine(new Solver()).boards();
        ByteArrayOutputStream written = new ByteArrayOutputStream();
        JsonLines lines = new JsonLines(written);
        for (int i = 0; i < 2000; i++) {
            boolean huge = i % 4 == 0;
            Rules rules =
                    new Rules(huge ? Rules.NO_CAP : 1 + dice.nextInt(4), 1 + dice.nextInt(2), dice.nextInt(2) == 0);
            Board board = Board.of(dice.longs(1 + dice.nextInt(huge ? 105 : 5), 0, huge ? Board.MAX_HEAP : 10));
            Solution solution = boards.solve(rules, board, new Question(Set.of(), Duration.ofMinutes(1)));
            written.reset();
            lines.write(solution, Map.of(), null);
            assertThat(written.toString(UTF_8)).isEqualTo(SolutionJson.of(solution, Map.of()) + "\n");
        }
    }
}
