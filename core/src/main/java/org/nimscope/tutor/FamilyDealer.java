package org.nimscope.tutor;

import static org.nimscope.words.Words.say;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.nimscope.chance.Dice;
import org.nimscope.match.Match;
import org.nimscope.match.Reach;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Solver;

/**
 * Deals a drill's board in a game other than Nim. Small heaps may have no move there, and a winning move may add a heap,
 * so it deals again until a board has a move and the outcome that is wanted.
 *
 * @param cap the largest heap that a teacher allows
 */
record FamilyDealer(Solver solver, Ruleset rules, int heaps, OptionalInt cap) {
    /** About one board in eight is lost, so this many all but always hold one. */
    private static final int TRIES = 40;

    /** A game whose least move is large gets room for about so many more such moves in a heap. */
    private static final int LEAST_MOVES_A_HEAP = 3;

    Drill.Puzzle puzzle(long usualLargest, Outcome wanted, Dice dice) {
        long least = leastWithAMove();
        long largest = cap.isPresent()
                ? Math.max(least, usualLargest)
                : Math.min(Match.LARGEST_HEAP, usualLargest + LEAST_MOVES_A_HEAP * (least - 1));
        Drill.Puzzle puzzle = null;
        for (int tries = 0; tries < TRIES && (puzzle == null || puzzle.verdict().outcome() != wanted); ) {
            Board board = Board.of(dice.longs(heaps, 1, largest));
            boolean isTooLarge = Reach.tableBoards(rules, board) > Drill.MOST_TABLE_BOARDS;
            if (isTooLarge && largest > least) {
                largest--;
                continue;
            }
            tries++;
            puzzle = isTooLarge || rules.isOver(board) ? puzzle : Drill.Puzzle.of(solver, rules, board);
        }
        if (puzzle != null) {
            return puzzle;
        }
        if (!Reach.isInstant(rules, filled(least))) {
            throw new BadInputException(
                    say("boards of this game with so many heaps take too long to mark; ask for fewer heaps"));
        }
        return Drill.Puzzle.of(solver, rules, filled(least));
    }

    private long leastWithAMove() {
        int most = cap.orElse(Match.LARGEST_HEAP);
        return IntStream.rangeClosed(1, most)
                .filter(size -> !rules.isOver(filled(size)))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        say("no heap of up to {most} has a move in this game, so there is nothing to ask", most)));
    }

    private Board filled(long size) {
        long[] sizes = new long[heaps];
        Arrays.fill(sizes, size);
        return Board.of(sizes);
    }
}
