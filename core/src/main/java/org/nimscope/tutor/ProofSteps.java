package org.nimscope.tutor;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.solver.Proof;
import org.nimscope.solver.Solver;
import org.nimscope.tutor.Explanation.Step;

/** Each proof, in words that a child can follow. A new proof needs a case here. */
final class ProofSteps {
    private ProofSteps() {}

    /** The winning move is null on a lost board. */
    static List<Step> of(Solver solver, Rules rules, Board board, Proof proof, @Nullable Move winning) {
        return switch (proof) {
            case GAME_OVER ->
                List.of(Step.of(
                        "No piece is left. Whoever took the last one has " + (rules.misere() ? "lost." : "won.")));
            case NIM_SUM, MOORE -> new BinaryLesson(rules, board, winning).steps();
            case EQUAL_RESIDUES ->
                List.of(
                        leftovers(rules, board),
                        Step.of("There are " + (rules.maxHeaps() + 1) + " heaps with pieces, one more than a move can"
                                + " touch. To win, leave their leftovers all equal. Your opponent must change some and"
                                + " leave one alone, and you can always make them equal again."),
                        Step.of(
                                winning == null
                                        ? "They are all equal and it is your turn, so the board is lost."
                                        : "They differ, so bring them down to the smallest: take " + winning + "."));
            case ZERO_RESIDUES ->
                List.of(
                        leftovers(rules, board),
                        Step.of("To win, leave every leftover at 0. Then answer in each heap that your opponent takes"
                                + " from, so that the two takes add up to " + (rules.maxTake() + 1)
                                + ", until nothing is left."),
                        Step.of(
                                winning == null
                                        ? "They are all 0 and it is your turn, so the board is lost."
                                        : "One move can make them all 0: take " + winning + "."));
            case FEW_HEAPS ->
                List.of(
                        leftovers(rules, board),
                        Step.of(
                                "One move can touch every heap, and the last piece loses. To win, leave two or more"
                                        + " heaps with every leftover at 0, or else a single heap with a leftover of 1. No move"
                                        + " leads from one such board to another, and from any other board some move leads to one."),
                        Step.of(
                                winning == null
                                        ? "This is such a board and it is your turn, so it is lost."
                                        : "Take " + winning + ", which leaves such a board."));
            case PARITY -> PatternSteps.parity(rules, board, winning);
            case PERIOD -> PatternSteps.period(solver, rules, board, winning);
            case TABLE ->
                List.of(Step.of("No known formula covers " + Phrases.board(board)
                        + " under these rules. The verdict comes from a table that settles every smaller board first: "
                        + (winning == null
                                ? "every move from here leaves a won board, so this one is lost."
                                : "taking " + winning + " leaves " + Phrases.board(rules.apply(board, winning))
                                        + ", which it shows to be lost.")));
        };
    }

    /** What a residue is, under the name that a child would give it. */
    static Step leftovers(Rules rules, Board board) {
        long round = rules.maxTake() + 1;
        return Step.of("Whatever is taken from a heap, the next player can make the two takes add up to " + round
                + (round > 2 ? ": answer 1 with " + (round - 1) + ", 2 with " + (round - 2) + ", and so on" : "")
                + ". So put aside as many whole " + round + "s as each heap holds, and look at its leftover (also"
                + " called its residue). Here the leftovers are "
                + Phrases.board(Board.of(Columns.values(rules, board))) + ".");
    }
}
