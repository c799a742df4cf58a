package org.nimscope.tutor;

import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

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
                        rules.misere()
                                ? say("No piece is left. Whoever took the last one has lost.")
                                : say("No piece is left. Whoever took the last one has won.")));
            case NIM_SUM, MOORE -> new BinaryLesson(rules, board, winning).steps();
            case EQUAL_RESIDUES ->
                List.of(
                        leftovers(rules, board),
                        Step.of(say(
                                "There are {heaps} heaps with pieces, one more than a move can touch. To win, leave their leftovers all"
                                        + " equal. Your opponent must change some and leave one alone, and you can always make them equal again.",
                                rules.maxHeaps() + 1)),
                        Step.of(
                                winning == null
                                        ? say("They are all equal and it is your turn, so the board is lost.")
                                        : say(
                                                "They differ, so bring them down to the smallest: take {move}.",
                                                winning)));
            case ZERO_RESIDUES ->
                List.of(
                        leftovers(rules, board),
                        Step.of(say(
                                "To win, leave every leftover at 0. Then answer in each heap that your opponent takes from, so that the"
                                        + " two takes add up to {round}, until nothing is left.",
                                rules.maxTake() + 1)),
                        Step.of(
                                winning == null
                                        ? say("They are all 0 and it is your turn, so the board is lost.")
                                        : say("One move can make them all 0: take {move}.", winning)));
            case FEW_HEAPS ->
                List.of(
                        leftovers(rules, board),
                        Step.of(sentences(
                                say(
                                        "One move can touch every heap, and the last piece loses. To win, leave two or more heaps with every"
                                                + " leftover at 0, or else a single heap with a leftover of 1."),
                                kernel())),
                        Step.of(
                                winning == null
                                        ? say("This is such a board and it is your turn, so it is lost.")
                                        : say("Take {move}, which leaves such a board.", winning)));
            case SPRAGUE_GRUNDY, FORMULA, SEARCH ->
                throw new IllegalArgumentException(proof + " proves nothing in Nim");
            case PARITY -> PatternSteps.parity(rules, board, winning);
            case PERIOD -> PatternSteps.period(solver, rules, board, winning);
            case TABLE ->
                List.of(Step.of(sentences(
                        say("No known formula covers {board} under these rules.", Phrases.board(board)),
                        winning == null
                                ? say(
                                        "The verdict comes from a table that settles every smaller board first: every move from here leaves a"
                                                + " won board, so this one is lost.")
                                : say(
                                        "The verdict comes from a table that settles every smaller board first: taking {move} leaves {board},"
                                                + " which it shows to be lost.",
                                        winning,
                                        Phrases.board(rules.apply(board, winning))))));
        };
    }

    /** Why a pattern of boards is the lost ones. */
    static String kernel() {
        return say("No move leads from one such board to another, and from any other board some move leads to one.");
    }

    /** What a residue is, under the name that a child would give it. */
    static Step leftovers(Rules rules, Board board) {
        long round = rules.maxTake() + 1;
        return Step.of(sentences(
                round > 2
                        ? say(
                                "Whatever is taken from a heap, the next player can make the two takes add up to {round}: answer 1 with"
                                        + " {first}, 2 with {second}, and so on.",
                                round,
                                round - 1,
                                round - 2)
                        : say("Whatever is taken from a heap, the next player can make the two takes add up to 2."),
                say(
                        "So put aside as many whole {round}s as each heap holds, and look at its leftover (also called its residue). Here"
                                + " the leftovers are {leftovers}.",
                        round,
                        Phrases.board(Board.of(Columns.values(rules, board))))));
    }
}
