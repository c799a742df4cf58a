package org.nimscope.api;

import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.nimscope.markbook.Register;
import org.nimscope.markbook.Roll;
import org.nimscope.markbook.WorkMarks;
import org.nimscope.match.Reach;
import org.nimscope.notation.HandIns;
import org.nimscope.rules.Board;
import org.nimscope.rules.HeapSum;
import org.nimscope.rules.Move;
import org.nimscope.rules.Ruleset;
import org.nimscope.setwork.Alphabet;
import org.nimscope.setwork.SetAside;
import org.nimscope.setwork.Work;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Solver;
import org.nimscope.solver.WinningMoves;
import org.nimscope.tutor.Drill;
import org.nimscope.tutor.Phrases;

/** A teacher's side of set work: its answers, its worksheet, and the marking of what is handed in. */
public final class SetWork {
    private static final int MOVES_IN_AN_ANSWER = 5;

    private final Solver solver;
    private final Scheduler scheduler;
    private final Alphabet alphabet;

    SetWork(Solver solver, Scheduler scheduler, Alphabet alphabet) {
        this.solver = solver;
        this.scheduler = scheduler;
        this.alphabet = alphabet;
    }

    public static String caution() {
        return say("This is for learning, and does not stop cheating: a pupil can look the answers up, start again, or"
                + " type any name.");
    }

    /** Returns work to set. It always has a title, which is what tells it from a drill that a pupil chose. */
    public static Work titled(Ruleset rules, List<Board> boards, boolean helpAllowed, String title) {
        Work work = new Work(rules, boards, helpAllowed, title);
        return work.title().isEmpty() ? new Work(rules, boards, helpAllowed, Work.UNTITLED) : work;
    }

    /** Returns, for each board, its winning moves in words. */
    public List<String> answers(Work work) {
        return run(
                scheduler,
                work,
                () -> work.boards().stream().map(board -> answer(work, board)).toList());
    }

    private String answer(Work work, Board board) {
        WinningMoves all = Reach.listsInstantly(work.rules(), board)
                ? solver.winningMoves(work.rules(), board, MOVES_IN_AN_ANSWER, Budget.DEFAULT)
                : new WinningMoves(List.of(), false);
        Drill.Puzzle puzzle = Drill.Puzzle.of(solver, work.rules(), board);
        String moves = all.moves().isEmpty() ? puzzle.answer() : choiceOf(work.rules(), board, all.moves());
        boolean mayBeMore = !all.complete() && puzzle.verdict().outcome() == Outcome.WIN;
        return sentences(moves, mayBeMore ? say("Other moves may win too.") : "");
    }

    /** Where moves may split, each needs a sentence of its own. */
    private static String choiceOf(Ruleset rules, Board board, List<Move> moves) {
        if (rules instanceof HeapSum) {
            return moves.stream()
                    .map(move -> Phrases.instruction(rules, board, move))
                    .reduce((earlier, move) -> say("{sentences} Or: {sentence}", earlier, move))
                    .orElseThrow();
        }
        return say(
                "Take {move}.",
                moves.stream()
                        .map(Move::toString)
                        .reduce((earlier, move) -> say("{moves}; or {move}", earlier, move))
                        .orElseThrow());
    }

    /** Returns a web page to print, with the answers on a sheet of their own, under a remark for the teacher. */
    public String worksheet(Work work, String remark) {
        return Worksheet.html(work, answers(work), remark);
    }

    /** The remark names the seed, if the boards were dealt from one. */
    public String worksheet(Work work, OptionalLong seed) {
        return worksheet(work, seed.isPresent() ? say("Seed {seed} makes this sheet again.", seed.getAsLong()) : "");
    }

    /** Marks what was handed in for some work; if none is given, for the work that most of it is for. */
    public ClassView mark(HandIns handIns, Optional<Work> wanted) {
        Register register = handIns.register(alphabet);
        Optional<WorkMarks> book = wanted.or(() -> WorkMarks.commonestWork(register))
                .map(work -> run(scheduler, work, () -> WorkMarks.of(solver, work, register)));
        List<SetAside> setAside = new ArrayList<>(handIns.unread());
        book.ifPresent(marked -> setAside.addAll(marked.setAside()));
        return new ClassView(book, book.map(marked -> answers(marked.work())).orElse(List.of()), setAside);
    }

    /** Returns how many rows each piece of work has in what was handed in. */
    public ToIntFunction<Work> rows(HandIns handIns) {
        return new Roll(handIns.register(alphabet))::rows;
    }

    /** Work that formulas settle need not queue for the solver. */
    static <T> T run(Scheduler scheduler, Work work, Supplier<T> task) {
        return work.boards().stream().allMatch(board -> Reach.hasFormulaUpTo(work.rules(), board))
                ? task.get()
                : scheduler.toTheEnd(task);
    }
}
