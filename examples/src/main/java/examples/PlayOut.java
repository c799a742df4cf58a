package examples;

import org.nimscope.play.Game;
import org.nimscope.play.Level;
import org.nimscope.play.Opponent;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.solver.Solver;

/** Plays out the game from Last Year at Marienbad, which the second player wins. */
public final class PlayOut {
    private PlayOut() {}

    public static void main(String[] args) {
        Opponent perfect = Level.PERFECT.opponent(new Solver(), 0);
        Game game = Game.of(Rules.PLAIN.withMisere(true), Board.of(1, 3, 5, 7));
        while (!game.isOver()) {
            Move move = perfect.reply(game).move();
            System.out.println(game.board() + ": " + game.toMove() + " takes " + move);
            game = game.play(move);
        }
        System.out.println(game.winner().orElseThrow() + " wins");
    }
}
