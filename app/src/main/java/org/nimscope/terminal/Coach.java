package org.nimscope.terminal;

import java.util.List;
import org.nimscope.api.Boards;
import org.nimscope.rules.Board;
import org.nimscope.rules.Ruleset;

/** Answers {@code hint} and {@code why} about one board, in a game, a drill or a retry. */
final class Coach {
    private final Printer printer;
    private final Boards boards;
    private final Ruleset rules;
    private final Board board;
    private List<String> hints = List.of();

    Coach(Printer printer, Boards boards, Ruleset rules, Board board) {
        this.printer = printer;
        this.boards = boards;
        this.rules = rules;
        this.board = board;
    }

    static boolean isRequest(TypedLine line) {
        return line.firstWordIs("hint", "why");
    }

    /** Gives the help that a line asks for. */
    void answer(TypedLine line) {
        if (line.firstWordIs("hint")) {
            hint();
        } else {
            new Drawing(printer).explanation(boards.advise(rules, board).explanation());
        }
    }

    private void hint() {
        if (hints.isEmpty()) {
            hints = boards.advise(rules, board).hints();
        }
        printer.say(hints.get(0) + (hints.size() > 1 ? " Type hint again for more." : ""));
        hints = hints.size() > 1 ? hints.subList(1, hints.size()) : hints;
    }
}
