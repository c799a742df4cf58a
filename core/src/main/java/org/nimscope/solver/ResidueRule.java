package org.nimscope.solver;

import java.util.Arrays;
import java.util.Optional;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.theorem.Moore;

/**
 * The rule of the 1955 program: Moore's test on the residues. It is <strong>wrong</strong> in general,
 * since a move can raise one residue while it lowers another, so it gives guesses and never verdicts.
 */
public final class ResidueRule {
    private ResidueRule() {}

    /** Returns the move that leaves residues which pass Moore's test, or nothing if the rule calls the board lost. */
    public static Optional<Move> move(Rules rules, Board board) {
        long[] take = Moore.take(residues(rules, board), rules.maxHeaps());
        return Arrays.stream(take).allMatch(amount -> amount == 0) ? Optional.empty() : Optional.of(Move.of(take));
    }

    private static long[] residues(Rules rules, Board board) {
        long[] residues = board.heaps();
        Arrays.setAll(residues, i -> rules.residue(residues[i]));
        return residues;
    }
}
