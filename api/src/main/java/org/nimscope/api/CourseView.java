package org.nimscope.api;

import static org.nimscope.words.Words.say;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.nimscope.course.Commentary;
import org.nimscope.course.Lesson;
import org.nimscope.course.LessonTry;
import org.nimscope.course.Progress;
import org.nimscope.play.Game;
import org.nimscope.play.Level;

/** A pupil's place in the course, as a front shows it. */
public record CourseView(Progress progress, Commentary commentary) {
    /** Whoever has just beaten the perfect level on a board that they knew can beat this one on a new board. */
    public static final Level REAL_GAME_LEVEL = Level.HARD;

    public LessonTry attempt() {
        return progress.attempt();
    }

    public Commentary.Stage stage() {
        return commentary.stage();
    }

    /** Returns the hints that have been asked for. */
    public List<String> hints() {
        return commentary.hints().stream().limit(attempt().hints()).toList();
    }

    public boolean canHint() {
        return attempt().hints() < commentary.hints().size();
    }

    /** Returns whether trying again would change anything. */
    public boolean canRetry() {
        boolean isUntouched = attempt().game().length() == 0
                && attempt().answers().isEmpty()
                && attempt().pupil().equals(attempt().restarted().pupil());
        return !attempt().isWon() && !isUntouched;
    }

    /** Returns the game from which {@link #shown} starts. */
    public Game before() {
        return attempt().game().upTo(attempt().lastExchange());
    }

    /** Returns the pupil's last move and the computer's answer. */
    public List<ShownMove> shown() {
        Game game = attempt().game();
        return IntStream.range(attempt().lastExchange(), game.length())
                .mapToObj(i ->
                        new ShownMove(attempt().isPupilsMove(i), game.moves().get(i), game.upTo(i + 1)))
                .toList();
    }

    /** Returns the lesson's closing words, once its last board is won. */
    public Optional<String> moral() {
        return attempt().finishesLesson() ? Optional.of(attempt().lesson().moral()) : Optional.empty();
    }

    /** Returns what going on is called, if the pupil can. */
    public Optional<String> next() {
        if (!progress.hasNext()) {
            return Optional.empty();
        }
        if (!attempt().isLastOfLesson()) {
            return Optional.of(say("Next board"));
        }
        return attempt().nextLesson().map(lesson -> {
            if (lesson.part() == Lesson.Part.EXTRA) {
                return say("Try an extra lesson");
            }
            return lesson.part() == attempt().lesson().part() ? say("Next lesson") : say("Start the second course");
        });
    }
}
