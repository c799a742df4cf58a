package org.nimscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConsoleCommandsTest extends CommandTest {
    @ParameterizedTest
    @ValueSource(strings = {"1/1/4/", "1\r/1\r/4\r/", "\uFEFF1/1/4/"})
    void focalEchoesPipedKeysOntoItsPaper(String keys) {
        assertThat(run("focal", keys).succeeded().out()).isEqualTo("""

                TO GO FIRST TYPE 1, OTHERWISE TYPE 0 :1

                 COL 1  COL 2  COL 3
                     5      6      7
                TYPE 1, 2, OR 3 FOR THE COLUMN:1

                TYPE THE NUMBER OF COINS YOU WISH TO REMOVE:4

                 COL 1  COL 2  COL 3
                     0      6      7
                TYPE 1, 2, OR 3 FOR THE COLUMN:
                """);
    }

    @Test
    void whirlwindPrintsOnlyTheScopeAndTheTypewriter() {
        Run run = run(
                        "whirlwind",
                        "ff2=3 ff3=1 press right=0002 press right=0" + " press".repeat(7)
                                + "/right=0003 press right=0002 press press")
                .succeeded();
        assertThat(run.out()).isEqualTo("scope: 0 0 0 0 0 0 0 0\n" + "scope: 2 0 0 0 0 0 0 0\n".repeat(9) + """
                typewriter: Your move is illegal. Please try another move.
                scope: 0 0 0 0 0 0 0 0
                scope: 0 0 0 0 0 0 0 0
                typewriter: Congratulations, you have won the game.
                """);
    }

    @ParameterizedTest
    @CsvSource({"ff2=8 press, not octal", "push press, 'push'", "left=100000 press, five columns"})
    void whirlwindSkipsTheRestOfABadLine(String line, String cause) {
        Run run = run("whirlwind", line + "/ff2=1 ff3=1 press");
        run.refused(cause);
        assertThat(run.out()).hasLineCount(1);
    }
}
