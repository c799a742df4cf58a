package org.nimscope.play;

import java.util.stream.IntStream;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.solver.ResidueRule;

/** The two originals' choice of move. Both take one piece from the first live heap when they think themselves lost. */
final class Historic {
    private Historic() {}

    static Opponent.Reply whirlwind(Game game) {
        Rules rules = game.rules();
        boolean ruleHolds = rules.hasFormulaUpTo(game.board());
        return new Opponent.Reply(byResidues(game), !ruleHolds);
    }

    static Opponent.Reply focal(Game game) {
        // The program does not work out its opening: it just starts from 5 6 3.
        boolean opening = game.length() == 0 && game.board().equals(Board.of(5, 6, 7));
        return new Opponent.Reply(opening ? Move.of(0, 0, 4) : byResidues(game), false);
    }

    /** In plain Nim this takes from the first heap that can bring the nim-sum to 0, as the 1970 program does. */
    private static Move byResidues(Game game) {
        Board board = game.board();
        int first = IntStream.range(0, board.size())
                .filter(i -> board.heap(i) > 0)
                .findFirst()
                .orElseThrow();
        return ResidueRule.move(game.rules(), board).orElseGet(() -> Move.single(board, first, 1));
    }
}
