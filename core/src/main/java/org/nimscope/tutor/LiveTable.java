package org.nimscope.tutor;

import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.util.Arrays;
import java.util.List;
import org.nimscope.rules.Board;
import org.nimscope.rules.HeapSum;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Budget;
import org.nimscope.solver.HeapValue;
import org.nimscope.solver.Solver;

/** The table of columns while a player is choosing pieces, with a caption that says what it proves. */
public record LiveTable(Columns columns, String caption) {
    /** Returns the table after the chosen pieces are taken, or of the board itself if they are not a legal move. */
    public static LiveTable of(Solver solver, Ruleset rules, Board board, Move chosen) {
        boolean isMove = rules.objection(board, chosen).isEmpty();
        Board shown = isMove ? rules.apply(board, chosen) : board;
        if (rules instanceof Rules nim) {
            Columns columns = Columns.of(nim, shown, board);
            return new LiveTable(columns, caption(nim, shown, columns, isMove));
        }
        if (rules instanceof HeapSum sum && !sum.misere()) {
            long widest = Arrays.stream(values(solver, sum, board)).max().orElseThrow();
            Columns columns = Columns.ofValues(shown, values(solver, sum, shown), widest);
            return new LiveTable(
                    columns, sentences(new ColumnWords(Rules.PLAIN, columns).marking(), meaning(columns, isMove)));
        }
        return new LiveTable(
                new Columns(List.of(), List.of(), 0, Columns.Kind.VALUES),
                say("In this game the heaps have no values to put in a table."));
    }

    /** The heaps of a game that people play are small enough to have their values at once. */
    public static long[] values(Solver solver, HeapSum sum, Board board) {
        return solver.heapValues(sum, board, Budget.DEFAULT).orElseThrow().stream()
                .mapToLong(HeapValue::value)
                .toArray();
    }

    private static String caption(Rules rules, Board shown, Columns columns, boolean isMove) {
        if (shown.isEmpty()) {
            String last = rules.misere()
                    ? say("This move takes the last piece, so it loses.")
                    : say("This move takes the last piece, so it wins.");
            return isMove ? last : "";
        }
        if (!rules.hasFormulaUpTo(shown)) {
            return say("Under these rules the columns prove nothing: they are the 1955 guess.");
        }
        ColumnWords words = new ColumnWords(rules, columns);
        String marking = Columns.isMisereEnding(rules, shown) ? words.turnedRound() : words.marking();
        return sentences(marking, meaning(columns, isMove));
    }

    private static String meaning(Columns columns, boolean isMove) {
        boolean marked = !columns.offenders().isEmpty();
        if (isMove) {
            return marked
                    ? say("This move leaves a mark, so it loses against best play.")
                    : say("This move leaves no mark, so it wins.");
        }
        return marked
                ? say("To win, find a move that leaves no mark.")
                : say("There is no mark, so whoever must move loses against best play.");
    }
}
