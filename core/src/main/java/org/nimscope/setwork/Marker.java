package org.nimscope.setwork;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.nimscope.rules.Move;
import org.nimscope.solver.Solver;

/** Marks sheets for one piece of work. A class gives the same few answers again and again, and each is judged once. */
public final class Marker {
    private record Answer(int board, Optional<Move> move, boolean isHelped) {}

    private final Solver solver;
    private final Map<Answer, Mark> judged = new HashMap<>();

    public Marker(Solver solver) {
        this.solver = solver;
    }

    public List<Mark> marks(Sheet sheet) {
        List<Mark> marks = new ArrayList<>();
        for (int board = 0; board < sheet.work().boards().size(); board++) {
            marks.add(
                    board >= sheet.answers().size()
                            ? Mark.UNANSWERED
                            : judged.computeIfAbsent(
                                    new Answer(
                                            board,
                                            sheet.answers().get(board),
                                            !sheet.helpOn(board).isEmpty()),
                                    answer -> sheet.mark(solver, answer.board())));
        }
        return marks;
    }
}
