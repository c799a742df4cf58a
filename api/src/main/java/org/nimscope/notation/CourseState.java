package org.nimscope.notation;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.nimscope.course.Lesson;
import org.nimscope.course.LessonTry;
import org.nimscope.course.Lessons;
import org.nimscope.course.Progress;
import org.nimscope.play.Game;
import org.nimscope.play.Side;
import org.nimscope.rules.BadInputException;

/**
 * A pupil's progress as text for a browser to keep, such as
 * {@code v=1&done=one-heap&lesson=copying&board=2&side=1&moves=A1,A2&seed=8}.
 */
public final class CourseState {
    /** Version 2 added the answers on a chart. A state with none stays at 1. */
    private static final int VERSION = 2;

    private static final List<String> NAMES =
            List.of("done", "lesson", "board", "side", "moves", "answers", "hints", "seed");
    private static final List<Optional<Side>> SIDES =
            List.of(Optional.empty(), Optional.of(Side.FIRST), Optional.of(Side.SECOND));

    private CourseState() {}

    public static String write(Progress progress) {
        LessonTry attempt = progress.attempt();
        List<String> done = Lessons.ALL.stream()
                .map(Lesson::id)
                .filter(progress.done()::contains)
                .toList();
        List<String> moves =
                attempt.game().moves().stream().map(MoveNotation::write).toList();
        return "v=" + (attempt.answers().isEmpty() ? 1 : VERSION) + LinkParts.write("done", done)
                + "&lesson=" + attempt.lesson().id()
                + "&board=" + (attempt.index() + 1)
                + "&side=" + SIDES.indexOf(attempt.pupil())
                + LinkParts.write("moves", moves) + LinkParts.write("answers", attempt.answers())
                + (attempt.hints() == 0 ? "" : "&hints=" + attempt.hints()) + "&seed=" + progress.seed();
    }

    public static Progress read(String state) {
        LinkParts parts = new LinkParts(state, VERSION, NAMES);
        Lesson lesson = Lessons.withId(parts.text("lesson", "")).orElseThrow(() -> LinkParts.damaged("lesson"));
        int board = parts.integer("board", 1);
        if (board < 1 || board > lesson.challenges().size()) {
            throw LinkParts.damaged("board");
        }
        LessonTry attempt = LessonTry.at(lesson, board - 1);
        for (long answer : parts.numbers("answers")) {
            attempt = attempt.marked((int) answer);
        }
        Game game = attempt.game();
        for (String move : parts.list("moves")) {
            game = game.play(MoveNotation.parse(move, game.board()));
        }
        attempt = attempt.with(game).withPupil(parts.choice("side", SIDES)).withHints(parts.integer("hints", 0));
        if (attempt.isComputersTurn()
                || attempt.hints() < 0
                || ((attempt.pupil().isEmpty() || attempt.marking().isPresent()) && game.length() > 0)) {
            throw LinkParts.damaged("moves");
        }
        return new Progress(Set.copyOf(parts.list("done")), attempt, parts.number("seed", 0));
    }

    /** Returns the finished lessons of a state whose board no longer fits, as after a lesson is rewritten. */
    public static Set<String> salvage(String state) {
        try {
            return Set.copyOf(new LinkParts(state, VERSION, NAMES).list("done"));
        } catch (BadInputException unreadable) {
            return Set.of();
        }
    }
}
