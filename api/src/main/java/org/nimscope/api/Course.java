package org.nimscope.api;

import static org.nimscope.words.Words.say;

import java.util.Optional;
import java.util.Set;
import org.nimscope.course.Commentary;
import org.nimscope.course.Lesson;
import org.nimscope.course.LessonTry;
import org.nimscope.course.Lessons;
import org.nimscope.course.Progress;
import org.nimscope.notation.CourseState;
import org.nimscope.play.Side;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Solver;
import org.nimscope.tutor.Columns;
import org.nimscope.tutor.LiveTable;
import org.nimscope.words.UserText;

/** The course. Its boards are so small that nothing here waits for the scheduler. */
public final class Course {
    private final Solver solver;

    Course(Solver solver) {
        this.solver = solver;
    }

    /** Goes on from a stored state. If that is damaged, it goes on from the first lesson not known to be done. */
    public Progress resume(Optional<String> state, long seed) {
        if (state.isEmpty()) {
            return Progress.start(seed);
        }
        try {
            return CourseState.read(state.get());
        } catch (BadInputException damaged) {
            Set<String> done = CourseState.salvage(state.get());
            Lesson next = Lessons.ALL.stream()
                    .filter(lesson -> !done.contains(lesson.id()))
                    .findFirst()
                    .orElse(Lessons.ALL.get(0));
            return new Progress(done, LessonTry.at(next, 0), seed).retry(solver);
        }
    }

    public CourseView open(Progress progress, String id) {
        Lesson lesson = Lessons.withId(id)
                .orElseThrow(() -> new BadInputException(say("there is no lesson {lesson}", UserText.quote(id))));
        return view(progress.open(solver, lesson));
    }

    public CourseView choose(Progress progress, Side pupil) {
        return view(progress.choose(solver, pupil));
    }

    public CourseView move(Progress progress, Move move) {
        return view(progress.move(solver, move));
    }

    public CourseView mark(Progress progress, int answer) {
        return view(progress.mark(solver, answer));
    }

    public CourseView hint(Progress progress) {
        return view(progress.hint(solver));
    }

    public CourseView retry(Progress progress) {
        return view(progress.retry(solver));
    }

    public CourseView next(Progress progress) {
        return view(progress.next(solver));
    }

    /** Returns the table of a try's board: of its heaps in Nim, and of their values in another game. */
    public Columns table(LessonTry attempt, Board board) {
        Ruleset rules = attempt.game().ruleset();
        return rules instanceof Rules nim
                ? Columns.of(nim, board, attempt.game().start())
                : LiveTable.of(solver, rules, board, Move.of(new long[board.size()]))
                        .columns();
    }

    public CourseView view(Progress progress) {
        return new CourseView(progress, new Commentary(solver, progress.attempt()));
    }
}
