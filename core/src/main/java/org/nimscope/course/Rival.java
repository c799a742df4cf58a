package org.nimscope.course;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.nimscope.chance.Dice;
import org.nimscope.match.LivelyOpponent;
import org.nimscope.play.Game;
import org.nimscope.play.Level;
import org.nimscope.rules.Board;
import org.nimscope.rules.HeapSum;
import org.nimscope.rules.Move;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Solver;
import org.nimscope.tutor.Columns;
import org.nimscope.tutor.LiveTable;
import org.nimscope.words.Xor;

/** How the computer plays in a lesson. */
public enum Rival {
    /** Never misses a win, and when lost sets what traps it can. */
    PERFECT,
    /** Never misses a win, but when lost takes one whole group, so that only one column at a time goes odd. */
    WHOLE_GROUPS,
    /** Never misses a win, but when lost raises a heap's value if it can. */
    RAISING,
    /** The 1955 program, mistakes and all. */
    WHIRLWIND;

    private static final int MOST_WINNING_MOVES = 100;

    Move move(Solver solver, Game game, long seed) {
        if (this == WHIRLWIND) {
            return Level.WHIRLWIND.opponent(solver, seed).reply(game).move();
        }
        List<Move> winning = solver.winningMoves(game.ruleset(), game.board(), MOST_WINNING_MOVES, Budget.DEFAULT)
                .moves();
        if (!winning.isEmpty()) {
            // The biggest, so that a pupil who has slipped soon sees the end and can try again.
            return winning.stream()
                    .max(Comparator.comparingLong(
                            move -> Arrays.stream(move.take()).sum()))
                    .orElseThrow();
        }
        if (this == WHOLE_GROUPS) {
            return Dice.splitMix(seed + game.length()).oneOf(wholeGroups(game.board()));
        }
        Optional<Move> raising = this == RAISING
                ? game.ruleset()
                        .moves(game.board())
                        .filter(move -> raises(solver, game, move))
                        .findFirst()
                : Optional.empty();
        return raising.orElseGet(() -> LivelyOpponent.of(Level.PERFECT, solver, seed, Budget.DEFAULT)
                .reply(game)
                .move());
    }

    /** The board is lost, so its values xor to 0. After a move they xor to the change in one heap's value. */
    private static boolean raises(Solver solver, Game game, Move move) {
        HeapSum sum = (HeapSum) game.ruleset();
        long before = LiveTable.values(solver, sum, game.board())[move.heaps().get(0)];
        return (before ^ Xor.of(LiveTable.values(solver, sum, game.play(move).board()))) > before;
    }

    private static List<Move> wholeGroups(Board board) {
        List<Move> moves = new ArrayList<>();
        for (int heap = 0; heap < board.size(); heap++) {
            for (long group : Columns.groups(board.heap(heap))) {
                moves.add(Move.single(board, heap, group));
            }
        }
        return moves;
    }
}
