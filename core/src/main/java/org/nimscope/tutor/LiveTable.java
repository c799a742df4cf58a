package org.nimscope.tutor;

import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;

/** The table of columns while a player is choosing pieces, with a caption that says what it proves. */
public record LiveTable(Columns columns, String caption) {
    /** Returns the table after the chosen pieces are taken, or of the board itself if they are not a legal move. */
    public static LiveTable of(Ruleset rules, Board board, Move chosen) {
        boolean isMove = rules.objection(board, chosen).isEmpty();
        Board shown = isMove ? rules.apply(board, chosen) : board;
        Columns columns = Columns.of((Rules) rules, shown, board);
        return new LiveTable(columns, caption(rules, shown, columns, isMove));
    }

    private static String caption(Ruleset rules, Board shown, Columns columns, boolean isMove) {
        if (rules.isOver(shown)) {
            String last = rules.misere()
                    ? say("This move takes the last piece, so it loses.")
                    : say("This move takes the last piece, so it wins.");
            return isMove ? last : "";
        }
        if (!((Rules) rules).hasFormulaUpTo(shown)) {
            return say("Under these rules the columns prove nothing: they are the 1955 guess.");
        }
        ColumnWords words = new ColumnWords((Rules) rules, columns);
        String marking = Columns.isMisereEnding((Rules) rules, shown) ? words.turnedRound() : words.marking();
        boolean marked = !columns.offenders().isEmpty();
        if (isMove) {
            return sentences(
                    marking,
                    marked
                            ? say("This move leaves a mark, so it loses against best play.")
                            : say("This move leaves no mark, so it wins."));
        }
        return sentences(
                marking,
                marked
                        ? say("To win, find a move that leaves no mark.")
                        : say("There is no mark, so whoever must move loses against best play."));
    }
}
