package org.nimscope.terminal;

import java.util.List;
import org.nimscope.api.Course;
import org.nimscope.api.CourseView;
import org.nimscope.course.Commentary.Stage;
import org.nimscope.course.LessonTry;
import org.nimscope.course.Lessons;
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
            String line = prompter.ask(prompt(view));
            if (line == null || TypedLine.of(line).isQuit()) {
                boolean isPast = view.moral().isPresent();
                printer.say("To go on from here: nimscope learn " + (number(view.attempt()) + (isPast ? 1 : 0)));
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

    private CourseView obey(String line, CourseView view) {
        Progress progress = view.progress();
        String word = TypedLine.of(line).word();
        if (word.equals("retry") || view.stage() == Stage.LOST) {
            return begin(course.retry(progress), false);
        }
        if (view.stage() == Stage.WON) {
            return begin(course.next(progress), view.moral().isPresent());
        }
        if (word.equals("hint") || word.equals("why")) {
            CourseView hinted = course.hint(progress);
            printer.say(hinted.hints().get(hinted.hints().size() - 1));
            return hinted;
        }
        if (view.stage() == Stage.CHOOSING) {
            if (!List.of("first", "1", "second", "2").contains(word)) {
                throw new BadInputException("type first or second");
            }
            return show(course.choose(progress, List.of("first", "1").contains(word) ? Side.FIRST : Side.SECOND));
        }
        Board board = view.attempt().game().board();
        if (List.of("", "?", "help").contains(word)) {
            printer.say(GameDialogue.howToMove(view.attempt().game().rules(), board) + " Also: hint, retry, quit.");
            return view;
        }
        return show(course.move(progress, MoveNotation.parse(line, board)));
    }

    private CourseView begin(CourseView view, boolean isNewLesson) {
        LessonTry attempt = view.attempt();
        if (isNewLesson) {
            printer.println("\n"
                    + printer.style()
                            .bold("Lesson " + number(attempt) + ": "
                                    + attempt.lesson().title()));
            printer.say(attempt.lesson().idea());
        }
        printer.println("");
        printer.say("Board " + (attempt.index() + 1) + " of "
                + attempt.lesson().challenges().size() + ". "
                + attempt.challenge().prompt());
        draw(attempt, attempt.game().start());
        return view.shown().isEmpty() ? view : show(view);
    }

    private CourseView show(CourseView view) {
        printer.say(view.text());
        view.moral().ifPresent(printer::say);
        view.progress()
                .realGame()
                .ifPresent(board -> printer.say(
                        "For a real game: nimscope play --level " + CourseView.REAL_GAME_LEVEL.label() + " " + board));
        if (!view.prompt().isEmpty()
                && !view.prompt().equals(view.attempt().challenge().prompt())) {
            printer.say(view.prompt());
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
            case PIECES -> drawing.board(board);
            case GROUPS -> drawing.groups(table);
            case COLUMNS -> drawing.columns(table);
        }
    }

    private static int number(LessonTry attempt) {
        return Lessons.ALL.indexOf(attempt.lesson()) + 1;
    }
}
