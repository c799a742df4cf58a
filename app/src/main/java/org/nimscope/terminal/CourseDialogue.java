package org.nimscope.terminal;

import org.nimscope.api.Course;
import org.nimscope.api.CourseView;
import org.nimscope.course.Commentary.Stage;
import org.nimscope.course.Lesson;
import org.nimscope.course.LessonTry;
import org.nimscope.course.Progress;
import org.nimscope.notation.MoveNotation;
import org.nimscope.play.Side;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.tutor.Columns;

/** The course at the terminal. */
public record CourseDialogue(Printer printer, Prompter prompter, Course course) {
    public void run(CourseView start) {
        CourseView view = start;
        printer.say("Type A2 to take 2 from heap A. Also: hint, retry, quit.");
        begin(view, true);
        while (view.stage() != Stage.WON || view.next().isPresent()) {
            TypedLine line = prompter.ask(prompt(view), "quit");
            if (line.isQuit()) {
                int next = view.attempt().lesson().number() + (view.attempt().finishesLesson() ? 1 : 0);
                printer.say("To go on from here: nimscope learn " + next);
                return;
            }
            try {
                view = obey(line, view);
            } catch (BadInputException wrong) {
                printer.say(Style.sentence(wrong));
            }
        }
    }

    private static String prompt(CourseView view) {
        return switch (view.stage()) {
            case CHOOSING -> "first or second> ";
            case PLAYING -> "Your move> ";
            case SLIPPED -> "Your move, or retry> ";
            case WON -> view.next().orElseThrow() + ": press Enter> ";
            case LOST -> "To try again, press Enter> ";
        };
    }

    private CourseView obey(TypedLine line, CourseView view) {
        Progress progress = view.progress();
        if (line.firstWordIs("retry") || view.stage() == Stage.LOST) {
            return begin(course.retry(progress), false);
        }
        if (view.stage() == Stage.WON) {
            return begin(course.next(progress), view.moral().isPresent());
        }
        if (Coach.isRequest(line)) {
            CourseView hinted = course.hint(progress);
            printer.say(hinted.hints().get(hinted.hints().size() - 1));
            return hinted;
        }
        if (view.stage() == Stage.CHOOSING) {
            if (!line.firstWordIs("first", "1", "second", "2")) {
                throw new BadInputException("type first or second");
            }
            return show(course.choose(progress, line.firstWordIs("first", "1") ? Side.FIRST : Side.SECOND));
        }
        Board board = view.attempt().game().board();
        if (line.firstWordIs("", "?", "help")) {
            printer.say(HowToMove.on(view.attempt().game().rules(), board) + " Also: hint, retry, quit.");
            return view;
        }
        return show(course.move(progress, MoveNotation.parse(line.text(), board)));
    }

    private CourseView begin(CourseView view, boolean isNewLesson) {
        LessonTry attempt = view.attempt();
        Lesson lesson = attempt.lesson();
        if (isNewLesson) {
            printer.println("\n" + printer.style().bold("Lesson " + lesson.number() + ": " + lesson.title()));
            printer.say(lesson.idea());
        }
        printer.println("");
        printer.say("Board " + (attempt.index() + 1) + " of "
                + lesson.challenges().size() + ". " + attempt.challenge().prompt());
        draw(attempt, attempt.game().start());
        return view.shown().isEmpty() ? view : show(view);
    }

    private CourseView show(CourseView view) {
        printer.say(view.commentary().text());
        view.moral().ifPresent(printer::say);
        view.progress()
                .realGame()
                .ifPresent(board -> printer.say(
                        "For a real game: nimscope play --level " + CourseView.REAL_GAME_LEVEL.label() + " " + board));
        String prompt = view.commentary().prompt();
        if (!prompt.isEmpty() && !prompt.equals(view.attempt().challenge().prompt())) {
            printer.say(prompt);
        }
        if (!view.shown().isEmpty() && !view.attempt().game().isOver()) {
            draw(view.attempt(), view.attempt().game().board());
        }
        return view;
    }

    private void draw(LessonTry attempt, Board board) {
        Drawing drawing = new Drawing(printer);
        Columns table = Columns.of(attempt.game().rules(), board, attempt.game().start());
        switch (attempt.challenge().picture()) {
            case PIECES -> drawing.board(attempt.game().rules(), board);
            case GROUPS -> drawing.groups(table);
            case COLUMNS -> drawing.columns(table);
        }
    }
}
