package org.nimscope.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimscope.play.Game;
import org.nimscope.play.Level;
import org.nimscope.play.Opponent;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Solver;

class MatchTest {
    @ParameterizedTest
    @CsvSource({
        "false, HUMAN_FIRST, You win",
        "true, HUMAN_FIRST, The computer wins",
        "true, COMPUTER_FIRST, You win",
        "true, TWO_PLAYERS, Player 2 wins"
    })
    void theLastPieceDecides(boolean misere, Seats seats, String result) {
        assertThat(Match.of(Game.of(Rules.PLAIN.withMisere(misere), Board.of(2)), seats, Level.EASY, 0)
                        .play(Move.of(2))
                        .result())
                .contains(result);
    }

    @Test
    void undoGoesBackToTheHumansTurnAndRedoReturns() {
        Match opened = Match.of(Preset.FOCAL.game(0), Seats.COMPUTER_FIRST, Level.EASY, 0)
                .play(Move.of(1, 0, 0));
        assertThat(opened.canUndo()).isFalse();
        Match later = opened.play(Move.of(0, 1, 0)).play(Move.of(0, 0, 1));
        assertThat(later.undo().game()).isEqualTo(opened.game());
        assertThat(later.undo().redo()).isEqualTo(later);
        assertThatThrownBy(() -> later.undo().play(Move.of(1, 0, 0)).redo()).hasMessage("there is no move to redo");
    }

    private static Match afterTwoMoves(Seats seats) {
        return Match.of(Preset.FOCAL.game(0), seats, Level.EASY, 0)
                .play(Move.of(1, 0, 0))
                .play(new Opponent.Reply(Move.of(0, 1, 0), true));
    }

    @Test
    void aGuessIsStillAGuessAfterUndoAndRedo() {
        assertThat(afterTwoMoves(Seats.HUMAN_FIRST).undo().redo().played())
                .extracting(Turn::guess)
                .containsExactly(false, true);
    }

    @Test
    void resigningEndsTheGameAndUndoTakesBackOnlyThat() {
        Match match = afterTwoMoves(Seats.HUMAN_FIRST);
        assertThat(match.resign().result()).contains("You resign. The computer wins");
        assertThat(match.resign().undo()).isEqualTo(match);
        assertThatThrownBy(() -> match.resign().play(Move.of(1, 0, 0))).hasMessageContaining("resigned");
        assertThatThrownBy(() -> match.play(Move.of(1, 0, 0)).resign()).hasMessageContaining("whose turn it is");
    }

    @Test
    void theScoreRunsOnAndFollowsThePlayerToTheOtherSide() {
        Match lost = afterTwoMoves(Seats.HUMAN_FIRST).resign();
        assertThat(lost.score()).isEqualTo(new Score(0, 1));
        assertThat(lost.undo().score()).isEqualTo(Score.NONE);
        Match won = Match.of(Game.of(Rules.PLAIN, Board.of(2)), lost.rematchSettings())
                .handOver()
                .play(Move.of(1))
                .play(Move.of(1));
        assertThat(won.score().text(won.seats())).isEqualTo("Score: you 1, the computer 1.");
    }

    @Test
    void movesKeepTheirPlayersWhenASideIsHandedOver() {
        Match match = afterTwoMoves(Seats.TWO_PLAYERS).handOver();
        assertThat(match.computerToMove()).isTrue();
        Match later = match.play(Move.of(0, 0, 1));
        assertThat(later.describe(0)).isEqualTo("Player 1 takes 1 from A");
        assertThat(later.describe(2)).isEqualTo("The computer takes 1 from C");
    }

    @Test
    void ponderingMakesTheTableWhileThePlayerThinks() {
        Solver solver = new Solver();
        Game game = Game.of(new Rules(3, 2, false), Board.of(1, 1, 1, 1, 4));
        Outcome outcome = org.junit.jupiter.api.Assertions.assertTimeoutPreemptively(
                Duration.ofMinutes(1),
                () -> Ponderer.during(solver, game, () -> {
                    while (solver.lookUp(game.rules(), game.board()) == Outcome.UNKNOWN) {
                        LockSupport.parkNanos(1_000_000);
                    }
                    return solver.lookUp(game.rules(), game.board());
                }));
        assertThat(outcome).isEqualTo(Outcome.LOSS);
    }
}
