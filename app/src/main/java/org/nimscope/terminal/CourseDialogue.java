package org.nimscope.terminal;

import static org.nimscope.words.Words.sentences;

import org.nimscope.api.Course;
import org.nimscope.api.CourseView;
import org.nimscope.course.Commentary.Stage;
import org.nimscope.course.Lesson;
import org.nimscope.course.LessonTry;
import org.nimscope.course.Progress;
import org.nimscope.notation.MoveNotation;
import org.nimscope.play.Game;
import org.nimscope.play.Side;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;

/** The course at the terminal. */
public record CourseDialogue(Printer printer, Prompter prompter, Course course) {
    public void run(CourseView start) {
        CourseView view = start;
        // The second course says how to move at each board, since its games differ.
        printer.say(
                view.attempt().lesson().part() == Lesson.Part.FAMILY
                        ? "At any time: hint, retry, quit."
                        : "Type A2 to take 2 from heap A. Also: hint, retry, quit.");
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
            case MARKING ->
                ChartText.prompt(view.attempt().marking().orElseThrow().chart());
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
            printer.say(
                    hinted.hints().isEmpty()
                            ? "This board has no hints."
                            : hinted.hints().get(hinted.hints().size() - 1));
            return hinted;
        }
        if (view.stage() == Stage.MARKING) {
            return show(course.mark(
                    progress,
                    ChartText.answerIn(
                            line, view.attempt().marking().orElseThrow().chart())));
        }
        if (view.stage() == Stage.CHOOSING) {
            if (!line.firstWordIs("first", "1", "second", "2")) {
                throw new BadInputException("type first or second");
            }
            return show(course.choose(progress, line.firstWordIs("first", "1") ? Side.FIRST : Side.SECOND));
        }
        Board board = view.attempt().game().board();
        if (line.firstWordIs("", "?", "help")) {
            printer.say(HowToMove.on(view.attempt().game().ruleset(), board) + " Also: hint, retry, quit.");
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
        if (lesson.part() == Lesson.Part.FAMILY) {
            Game game = attempt.game();
            printer.say(sentences(
                    game.ruleset().toString(),
                    attempt.marking().isPresent() ? "" : HowToMove.on(game.ruleset(), game.board())));
        }
        if (attempt.marking().isPresent()) {
            return show(view);
        }
        draw(attempt, attempt.game().start());
        return view.shown().isEmpty() ? view : show(view);
    }

    private CourseView show(CourseView view) {
        view.attempt().marking().ifPresent(marking -> {
            ChartText.draw(printer, view.attempt());
            marking.options().forEach(option -> printer.println("  " + option));
        });
        printer.say(view.commentary().text());
        view.moral().ifPresent(printer::say);
        view.progress()
                .realGame()
                .ifPresent(game ->
                        printer.say("For a real game: nimscope play --level " + CourseView.REAL_GAME_LEVEL.label()
                                + (game.ruleset() instanceof Rules
                                        ? ""
                                        : " --game " + game.ruleset().id()) + " " + game.start()));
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

        switch (attempt.challenge().picture()) {
            case PIECES, UNAIDED -> drawing.board(attempt.game().ruleset(), board);
            case GROUPS -> drawing.groups(course.table(attempt, board));
            case COLUMNS -> drawing.columns(course.table(attempt, board));
            case VALUES -> {
                drawing.board(attempt.game().ruleset(), board);
                drawing.columns(course.table(attempt, board));
            }
        }
        ChartText.draw(printer, attempt);
    }
}
