package examples;

import org.nimscope.play.Game;
import org.nimscope.play.Level;
import org.nimscope.play.Opponent;
import org.nimscope.play.Side;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.solver.Solver;

/** An opponent that takes all it can from the largest heap, and how it fares against the built-in ones. */
public final class OwnOpponent implements Opponent {
    private static final int GAMES = 100;

    private OwnOpponent() {}

    @Override
    public Reply reply(Game game) {
        Board board = game.board();
        int heap = 0;
        while (board.heap(heap) < board.largest()) {
            heap++;
        }
        return new Reply(
                Move.single(board, heap, Math.min(board.largest(), game.rules().maxTake())), true);
    }

    public static void main(String[] args) {
        Solver solver = new Solver();
        Opponent greedy = new OwnOpponent();
        for (Level level : new Level[] {Level.EASY, Level.PERFECT}) {
            int wins = 0;
            for (int seed = 0; seed < GAMES; seed++) {
                Opponent rival = level.opponent(solver, seed);
                Game game = Game.of(Rules.PLAIN, Board.of(5, 6, 7));
                while (!game.isOver()) {
                    game = game.play((game.toMove() == Side.FIRST ? greedy : rival)
                            .reply(game)
                            .move());
                }
                wins += game.winner().orElseThrow() == Side.FIRST ? 1 : 0;
            }
            System.out.println("Greedy wins " + wins + " of " + GAMES + " against " + level.label());
        }
    }
}
