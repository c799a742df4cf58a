package org.nimscope.whirlwind;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.nimscope.play.Game;
import org.nimscope.play.Level;
import org.nimscope.play.Opponent;
import org.nimscope.rules.Samples;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Solver;

class ConsoleTest {
    private final Opponent engine = Level.PERFECT.opponent(new Solver(), 0, Budget.DEFAULT);
    private Console console;

    private Console.Press press(Switches switches) {
        Console.Press press = console.press(switches, engine);
        console = press.console();
        return press;
    }

    private Console.Press remove(int group, int amount) {
        return press(new Switches(0, 0, group, 0).withAmount(amount));
    }

    private void begin(boolean tape, int n, int m, String groups) {
        console = Console.loaded(tape);
        press(new Switches(n, m, 0, 0));
        Arrays.stream(Arrays.copyOf(Samples.parse(groups).heaps(), 8)).forEach(size -> remove(0, (int) size));
    }

    @ParameterizedTest
    @CsvSource({
        "1, 0012, a digit goes up to",
        "1, 10000, above 99",
        "2, 4, more than n",
        "0, 1, already reduced",
        "0, 0, already reduced",
        "10, 1, left MIR is above 7"
    })
    void theMemosWrongMovesChangeNothing(String left, String right, String rule) {
        for (boolean tape : new boolean[] {false, true}) {
            begin(tape, 3, 2, "5 2 7 1");
            Console before = remove(0, 1).console();
            Console.Press press = press(new Switches(0, 0, Integer.parseInt(left, 8), Integer.parseInt(right, 8)));
            assertThat(press.typed()).contains(Console.WRONG_MOVE);
            assertThat(press.remark()).contains(rule);
            assertThat(console).isEqualTo(before);
        }
    }

    @Test
    void onlyTheTapeLetsAGroupBeOverdrawn() {
        begin(false, 3, 2, "5 2");
        assertThat(remove(1, 3).remark()).contains("group B holds only 2");
        begin(true, 3, 2, "5 2");
        assertThat(remove(1, 3).console().groups().heap(1)).isZero();
    }

    @Test
    void aPassIsAllowedOnTheFirstTurnOnly() {
        begin(false, 3, 2, "9 9 9 9");
        for (int presses = 0; presses < 4; presses++) {
            assertThat(remove(0, 0).typed()).isEmpty();
        }
        assertThat(remove(0, 0).typed()).contains(Console.WRONG_MOVE);
    }

    @ParameterizedTest
    @CsvSource({"100, 1", "1, 9", "0, 1", "1, 0"})
    void rulesOutsideTheMemoAreRefused(int n, int m) {
        console = Console.loaded(false);
        assertThat(press(new Switches(n, m, 0, 0)).refused()).isTrue();
        assertThat(console).isEqualTo(Console.loaded(false));
    }

    @Test
    void eightEmptyGroupsReturnToStepOne() {
        begin(false, 3, 2, "0");
        assertThat(console).isEqualTo(Console.loaded(false));
    }

    @Test
    void eitherWinIsTypedAndANewGameFollows() {
        begin(false, 3, 1, "3");
        remove(0, 3);
        assertThat(remove(0, 0).typed()).contains(Console.HUMAN_WON);
        begin(false, 3, 1, "3");
        remove(0, 1);
        assertThat(remove(0, 0).typed()).contains(Console.MACHINE_WON);
        assertThat(console.step()).isEqualTo(Console.Step.READ_RULES);
    }

    @ParameterizedTest
    @CsvSource({
        "4, 2, 2 3 4 0 0 0 0 0, 3 3 3 0 0 0 0 0",
        "34, 6, 43 42 47 19 21 51 47 4, 38 42 42 7 7 42 42 4",
        "3, 2, 0 0 11 12 6 10 8 1, 0 0 10 12 6 10 8 0"
    })
    void theTapeMakesItsRecordedMoves(int n, int m, String before, String after) {
        assertThat(Tape.move(n, m, Samples.parse(before))).contains(Samples.parse(after));
    }

    @Test
    void withNoRemovalsTheTapeMissesItsOwnWin() {
        begin(true, 3, 0, "1");
        assertThat(remove(0, 0).typed()).isEmpty();
        Console.Press last = remove(0, 0);
        assertThat(last.typed()).contains(Console.HUMAN_WON);
        assertThat(last.remark()).startsWith("You took nothing");
    }

    @Test
    void guidanceForeseesARefusal() {
        assertThat(Guidance.of(Console.loaded(false), Switches.CLEAR).nextPress())
                .contains("be refused");
        assertThat(Guidance.of(Console.loaded(true), Switches.CLEAR).nextPress())
                .contains("read n = 0");
    }

    @Test
    void whoeverTakesTheLastPieceEarlyIsToldToFinishWithZeros() {
        begin(false, 3, 3, "2");
        remove(0, 2);
        Guidance guidance = Guidance.of(console, Switches.CLEAR);
        assertThat(guidance.brief())
                .contains("finish the turn with zeros", "such as B")
                .isEqualTo(guidance.task());
        remove(1, 0);
        remove(1, 0);
        assertThat(remove(1, 0).typed()).contains(Console.HUMAN_WON);
    }

    @ParameterizedTest
    @EnumSource
    void theVisitorCanWinEveryReadyGame(ReadyGame ready) {
        console = Console.loaded(false);
        ready.presses().forEach(this::press);
        Game game = console.game().orElseThrow();
        assertThat(new Solver().solve(game.rules(), game.board()).outcome()).isEqualTo(Outcome.WIN);
        assertThat(ReadyGame.isUntouched(console)).isTrue();
        assertThat(press(ready.firstRemoval()).typed()).isEmpty();
        assertThat(ReadyGame.isUntouched(console)).isFalse();
    }

    @Test
    void theTapeBelievesItsReadyGameLostForTheVisitor() {
        console = Console.loaded(true);
        ReadyGame.BEAT_THE_TAPE.presses().forEach(this::press);
        assertThat(Tape.move(console.n(), console.m(), console.groups())).isEmpty();
    }

    @Test
    void guidanceReadsTheSwitchesInDecimal() {
        begin(false, 30, 2, "50 50");
        Switches switches = new Switches(0, 0, 1, Integer.parseInt("0211", 8));
        assertThat(switches.decimal()).contains(29);
        assertThat(Guidance.of(console, switches).nextPress()).isEqualTo("The next press will remove 29 from group B.");
    }
}
