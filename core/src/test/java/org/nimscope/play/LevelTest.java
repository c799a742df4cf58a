package org.nimscope.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimscope.match.Preset;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Solver;

class LevelTest {
    private final Solver solver = new Solver();

    private static Side winner(Game game, Opponent first, Opponent second) {
        while (!game.isOver()) {
            game = game.play(
                    (game.toMove() == Side.FIRST ? first : second).reply(game).move());
        }
        return game.winner().orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({"MEDIUM, EASY", "HARD, MEDIUM", "PERFECT, HARD"})
    void eachLevelBeatsTheOneBelow(Level stronger, Level weaker) {
        for (Preset preset : Preset.values()) {
            int won = 0;
            for (int seed = 0; seed < 200; seed++) {
                Opponent strong = stronger.opponent(solver, seed, Budget.DEFAULT);
                Opponent weak = weaker.opponent(solver, seed + 1000, Budget.DEFAULT);
                Game game = preset.game(1);
                won += (seed % 2 == 0
                                ? winner(game, strong, weak) == Side.FIRST
                                : winner(game, weak, strong) == Side.SECOND)
                        ? 1
                        : 0;
            }
            assertThat(won).as(preset.label()).isGreaterThan(112);
        }
    }

    @Test
    void aChildWhoOnlySeesTheLastMoveOftenBeatsEasy() {
        Opponent child = game -> {
            int heap = IntStream.range(0, 3)
                    .filter(i -> game.board().heap(i) > 0)
                    .findFirst()
                    .orElseThrow();
            return new Opponent.Reply(
                    Move.single(
                            game.board(),
                            heap,
                            game.board().liveHeaps() == 1 ? game.board().heap(heap) : 1),
                    false);
        };
        long won = IntStream.range(0, 100)
                .filter(seed -> winner(Preset.FOCAL.game(0), child, Level.EASY.opponent(solver, seed)) == Side.FIRST)
                .count();
        assertThat(won).isGreaterThan(60);
    }

    @Test
    void guessesBeatTheResidueRuleAtFullSize() {
        Solver tableless = Solver.builder().memory(0).build();
        Opponent ours = Level.PERFECT.opponent(tableless, 0, Budget.DEFAULT);
        Opponent theirs = Level.WHIRLWIND.opponent(tableless, 0);
        int won = 0;
        for (int seed = 0; seed < 20; seed++) {
            Game game = Game.of(
                    new Rules(9, 3, false),
                    Board.of(new SplittableRandom(seed).longs(8, 20, 100).toArray()));
            won += (seed % 2 == 0
                            ? winner(game, ours, theirs) == Side.FIRST
                            : winner(game, theirs, ours) == Side.SECOND)
                    ? 1
                    : 0;
        }
        assertThat(won).isGreaterThanOrEqualTo(18);
    }

    @Test
    void historicOpponentsRefuseRulesThatTheyDoNotFit() {
        assertThatThrownBy(() -> Level.FOCAL.check(Rules.PLAIN.withMaxTake(3))).hasMessageContaining("plain Nim only");
        assertThatThrownBy(() -> Level.WHIRLWIND.check(Rules.PLAIN.withMisere(true)))
                .hasMessageContaining("misere");
    }
}
