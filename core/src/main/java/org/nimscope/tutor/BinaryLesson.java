package org.nimscope.tutor;

import static org.nimscope.words.Words.listed;
import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.tutor.Explanation.Step;

/** The method of columns, for the nim-sum and for Moore's theorem. The winning move is null on a lost board. */
final class BinaryLesson {
    /** With more columns than this, listing their sizes or counts is more than anyone would read. */
    private static final int MOST_LISTED = 5;

    private final Rules rules;
    private final Board board;
    private final @Nullable Move winning;
    private final Columns table;
    private final ColumnWords words;

    BinaryLesson(Rules rules, Board board, @Nullable Move winning) {
        this.rules = rules;
        this.board = board;
        this.winning = winning;
        table = Columns.of(rules, board);
        words = new ColumnWords(rules, table);
    }

    List<Step> steps() {
        if (rules.maxHeaps() == 1 && board.liveHeaps() == 1 && table.residues()) {
            return countingSteps();
        }
        List<Step> steps = new ArrayList<>();
        if (table.residues()) {
            steps.add(ProofSteps.leftovers(rules, board));
        }
        if (Columns.isMisereEnding(rules, board)) {
            steps.add(new Step(words.turnedRound(), table));
            steps.add(Step.of(whySinglesWin()));
        } else {
            steps.add(new Step(sentences(splitting(), words.marking(), properName()), table));
            steps.add(Step.of(whyColumnsWin()));
        }
        if (winning == null) {
            steps.add(
                    Step.of(
                            say(
                                    "Here no column is marked, and it is your turn. So your opponent can do all this to you: the board is lost.")));
            return steps;
        }
        Board left = rules.apply(board, winning);
        if (Columns.isMisereEnding(rules, left)) {
            steps.add(Step.of(endingMove(winning, left)));
        } else {
            steps.add(Step.of(rules.maxHeaps() == 1 ? pairingMove(winning, left) : mooreMove(winning)));
            steps.add(Step.of(result(left)));
        }
        return steps;
    }

    /** One heap under a cap, as in twenty-one, needs no columns. */
    private List<Step> countingSteps() {
        long round = rules.maxTake() + 1;
        long last = rules.misere() ? 1 : 0;
        String sizes = board.largest() < last + 2 * round
                ? say("{first} or {second}", last, last + round)
                : say("{first}, {second}, {third} and so on", last, last + round, last + 2 * round);
        return List.of(
                Step.of(sentences(
                        say("Whatever one player takes, the other can make the two takes add up to {round}.", round),
                        rules.misere()
                                ? say(
                                        "So leave {sizes}, and keep doing so until your opponent must take the last piece.",
                                        sizes)
                                : say("So leave {sizes}, and keep doing so until you take the last piece.", sizes))),
                Step.of(
                        winning == null
                                ? say("This heap has such a size already, so the board is lost.")
                                : say(
                                        "Take {move}, leaving {board}.",
                                        winning,
                                        rules.apply(board, winning).largest())));
    }

    private String splitting() {
        List<Columns.Column> columns = table.columns();
        if (columns.size() == 1) {
            return table.residues()
                    ? say("No leftover is more than 1, so there is just one column, which counts the ones.")
                    : say("No heap is more than 1, so there is just one column, which counts the ones.");
        }
        String binary = say("That is called its binary form.");
        if (columns.size() > MOST_LISTED) {
            String split = table.residues()
                    ? say(
                            "Split each leftover into groups of 1, 2, 4, 8 and so on, making the biggest group that you can each time.")
                    : say(
                            "Split each heap into groups of 1, 2, 4, 8 and so on, making the biggest group that you can each time.");
            return sentences(split, binary, say("Each size has a column."));
        }
        String sizes = listed(columns.stream().map(Columns.Column::weight).toList());
        return sentences(
                splitInto(sizes), binary, say("Each size has a column, where 1 means that the group is there."));
    }

    private String splitInto(String sizes) {
        long example = 0;
        for (Columns.Row row : table.rows()) {
            example = Long.bitCount(row.value()) > Long.bitCount(example) ? row.value() : example;
        }
        if (Long.bitCount(example) < 2) {
            return table.residues()
                    ? say("Split each leftover into groups of {sizes}, biggest first.", sizes)
                    : say("Split each heap into groups of {sizes}, biggest first.", sizes);
        }
        String groups = Phrases.groups(example);
        return table.residues()
                ? say(
                        "Split each leftover into groups of {sizes}, biggest first: {number} is {sum}.",
                        sizes,
                        example,
                        groups)
                : say(
                        "Split each heap into groups of {sizes}, biggest first: {number} is {sum}.",
                        sizes,
                        example,
                        groups);
    }

    /** The verdict names its proof, so the lesson says what that name means. */
    private String properName() {
        return rules.maxHeaps() == 1
                ? say("(The sizes of the marked columns add up to the nim-sum.)")
                : say("(This test is Moore's theorem.)");
    }

    private String whyColumnsWin() {
        String method = rules.maxHeaps() == 1
                ? say(
                        "To win, leave every column even, so that each group has a partner. A move changes only one heap, so"
                                + " your opponent must make some column odd, and you can always make them all even again.")
                : say(
                        "To win, leave every count a multiple of {step}. A move changes at most {heaps} heaps, so your opponent"
                                + " must spoil some column, and you can always mend them all again.",
                        rules.maxHeaps() + 1,
                        rules.maxHeaps());
        if (!rules.misere()) {
            return sentences(
                    method,
                    say(
                            "The empty board has no marked column either, so only you can reach it: you take the last piece."));
        }
        String ending = table.residues()
                ? say(
                        "The last piece loses, but that changes only the ending: when your move would leave no leftover above 1,"
                                + " leave {singles} instead.",
                        words.singlesWanted())
                : say(
                        "The last piece loses, but that changes only the ending: when your move would leave no heap above 1,"
                                + " leave {singles} instead.",
                        words.singlesWanted());
        return sentences(method, ending, say("That choice always comes to you, not to your opponent."));
    }

    private String whySinglesWin() {
        return say(
                "To win, leave {singles}. Whatever your opponent takes, you can do so again, until just one piece is left and"
                        + " they must take it.",
                words.singlesWanted());
    }

    private String pairingMove(Move move, Board left) {
        int heap = move.heaps().get(0);
        List<Columns.Column> odd = table.offenders();
        Columns.Column highest = odd.get(0);
        if (odd.size() == 1) {
            return highest.sum() == board.size()
                    ? say(
                            "The {column} column is odd, so take {size} from any heap: take {move}.",
                            highest.name(),
                            highest.weight(),
                            move)
                    : say(
                            "The {column} column is odd, so take {size} from a heap that has that group: take {move}.",
                            highest.name(),
                            highest.weight(),
                            move);
        }
        String name = Board.nameOf(heap);
        long kept = rules.residue(left.heap(heap));
        String sum = odd.size() > MOST_LISTED || kept == 0 ? String.valueOf(kept) : Phrases.groups(kept);
        return sentences(
                words.offenders(),
                say(
                        "Pick a heap with a group in the biggest odd column, the {column}: {heap} has one. Cover {heap} up.",
                        highest.name(),
                        name),
                table.residues() ? keepingALeftover(name, kept, sum) : keeping(name, kept, sum),
                table.residues()
                        ? say(
                                "Its leftover of {before} becomes {after}, so take {move}.",
                                rules.residue(board.heap(heap)),
                                kept,
                                move)
                        : say("Its {before} becomes {after}, so take {move}.", board.heap(heap), kept, move));
    }

    private static String keeping(String heap, long kept, String sum) {
        return kept == 0
                ? say("In the other heaps, every group has a partner. So keep nothing in {heap}.", heap)
                : say(
                        "In the other heaps, the groups with no partner make {sum}. So keep just that in {heap}.",
                        sum,
                        heap);
    }

    private static String keepingALeftover(String heap, long kept, String sum) {
        return kept == 0
                ? say("In the other leftovers, every group has a partner. So leave {heap} with no leftover.", heap)
                : say(
                        "In the other leftovers, the groups with no partner make {sum}. So make that the leftover of {heap}.",
                        sum,
                        heap);
    }

    private String mooreMove(Move move) {
        return sentences(
                words.offenders(),
                say(
                        "Start with the biggest, and take groups out of it until its count is right. A heap that gives up a big group"
                                + " can keep any smaller groups that you like, so use those heaps to mend the other columns."),
                say("Take {move}.", move));
    }

    private String result(Board left) {
        if (left.isEmpty()) {
            return say("That takes the last piece.");
        }
        return rules.maxHeaps() == 1
                ? say("That leaves {board}, where every count is even.", Phrases.board(left))
                : say(
                        "That leaves {board}, where every count is a multiple of {step}.",
                        Phrases.board(left),
                        rules.maxHeaps() + 1);
    }

    private String endingMove(Move move, Board left) {
        long after = ones(left);
        String result = say(
                "That leaves {board}, where the count of ones is {ones}, so the last piece falls to your opponent.",
                Phrases.board(left),
                after);
        if (!Columns.isMisereEnding(rules, board)) {
            String moment = table.residues()
                    ? say("That moment is now: you can leave no leftover above 1.")
                    : say("That moment is now: you can leave no heap above 1.");
            return sentences(moment, say("Take {move}.", move), result);
        }
        int heap = move.heaps().get(0);
        return sentences(
                after < ones(board)
                        ? say("The count of ones is {ones} now, so take {move}.", ones(board), move)
                        : say(
                                "The count of ones is {ones} now, so make a one: take {move}, whose leftover then goes from 0 to {leftover}.",
                                ones(board),
                                move,
                                rules.residue(left.heap(heap))),
                result);
    }

    private long ones(Board heaps) {
        return Columns.of(rules, heaps).columns().get(0).sum();
    }
}
