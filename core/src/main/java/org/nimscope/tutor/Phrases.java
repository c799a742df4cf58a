package org.nimscope.tutor;

import static org.nimscope.words.Words.counted;
import static org.nimscope.words.Words.say;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Locale;
import org.nimscope.rules.Board;
import org.nimscope.rules.Cut;
import org.nimscope.rules.HeapSum;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.search.SearchSize;
import org.nimscope.solver.Proof;
import org.nimscope.solver.Verdict;

/** Phrases that the tutor and both fronts share. */
public final class Phrases {
    private static final int HEAPS_SHOWN = 26;

    private Phrases() {}

    /** Returns the heaps, cut short if there are very many. */
    public static String board(Board board) {
        return board.size() <= HEAPS_SHOWN
                ? board.toString()
                : say(
                        "{first} ... ({number} heaps)",
                        Board.of(Arrays.copyOf(board.heaps(), HEAPS_SHOWN)),
                        count(board.size()));
    }

    /** Returns a count with its thousands marked, or as a power of ten if it is vast. */
    public static String count(double count) {
        // How the catalogue writes a thousand shows which mark its language uses.
        return count < 1e15
                ? String.format(Locale.ROOT, "%,d", (long) count)
                        .replace(",", say("1,000").replace("1", "").replace("0", ""))
                : say("more than 10^{power}", (int) Math.log10(count * (1 - 1e-9)));
    }

    /** Returns what proves a verdict, or that nothing does, in words that can follow "proved by". */
    public static String method(Verdict verdict) {
        if (verdict instanceof Verdict.Win win && win.afterMove()) {
            return say("{proof}, on the board that the move leaves", win.proof().phrase());
        }
        return verdict instanceof Verdict.Proved proved ? proved.proof().phrase() : say("nothing: the move is a guess");
    }

    /** Returns how far hints can be trusted, with no word that needs explaining. */
    public static String certainty(Verdict verdict) {
        if (!(verdict instanceof Verdict.Proved proved)) {
            return say("Hints here are only guesses: this board is too big to work out.");
        }
        return proved.proof() == Proof.GAME_OVER ? say("The game is over.") : say("Hints here are sure to be right.");
    }

    /** Returns a move as a sentence that tells a player to make it. */
    public static String instruction(Ruleset rules, Board board, Move move) {
        int heap = move.heaps().get(0);
        long take = move.from(heap);
        Move.Split split = move.split().orElse(null);
        if (split != null && take == 0) {
            return say("Split {heap} into {first} and {second}.", Board.nameOf(heap), split.stays(), split.goes());
        }
        // Where as many could be taken from the middle, the amount alone would not say which move is meant.
        boolean couldSplit = rules instanceof HeapSum sum
                && board.heap(heap) - take > 1
                && sum.ruleOf(board, heap).allows(board.heap(heap), new Cut(take, 1));
        return split == null && couldSplit
                ? say("Take {amount} from an end of {heap}.", take, Board.nameOf(heap))
                : say("Take {move}.", move);
    }

    /** Returns "1 move" or "3 moves". */
    public static String moves(BigInteger count) {
        return counted(count, "{count} move", "{count} moves");
    }

    /** Returns a number as its binary groups, such as "4 + 2 + 1". */
    public static String groups(long number) {
        return Board.of(Columns.groups(number)).toString().replace(" ", " + ");
    }

    /** Returns words that can follow "and" in a sentence about what some work would need. */
    public static String cause(Verdict.Obstacle obstacle) {
        return switch (obstacle) {
            case TIME -> say("more time than was allowed");
            case MEMORY -> say("more memory than was allowed");
            case DISK -> say("its temporary file failed, perhaps on a full disk");
            case CANCELLED -> say("that was cancelled");
        };
    }

    public static String whatItWouldTake(Ruleset rules, Verdict.Unknown unknown) {
        if (!(rules instanceof Rules)) {
            return SearchSize.isNeeded(rules)
                    ? say("To know would take a search to the end of the game, and {cause}.", cause(unknown.obstacle()))
                    : say(
                            "No period is proved, so to know would take the value of every smaller heap, and {cause}.",
                            cause(unknown.obstacle()));
        }
        String boards = count(unknown.tableBoards());
        return switch (unknown.obstacle()) {
            case TIME -> say("To know would take a table of {number} boards, and more time than was allowed.", boards);
            case MEMORY ->
                say("To know would take a table of {number} boards, and more memory than was allowed.", boards);
            case DISK ->
                say(
                        "To know would take a table of {number} boards, and the temporary file for it failed; is the disk full?",
                        boards);
            case CANCELLED ->
                say("To know would take a table of {number} boards, and the search was cancelled.", boards);
        };
    }

    /** How the opponent wins from a board that is won for them. */
    static String refutation(Ruleset rules, Board board, Verdict win) {
        if (win.move().isEmpty()) {
            return board.isEmpty()
                    ? say("that takes the last piece, which loses")
                    : say("that leaves your opponent no move, which loses");
        }
        Board left = rules.apply(board, win.move().get());
        return rules.isOver(left)
                ? say("your opponent takes {move} and has won", win.move().get())
                : say(
                        "your opponent takes {move}, leaving you {board}, which is lost",
                        win.move().get(),
                        board(left));
    }
}
