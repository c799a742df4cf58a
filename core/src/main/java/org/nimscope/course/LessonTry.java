package org.nimscope.course;

import java.util.Optional;
import org.nimscope.play.Game;
import org.nimscope.play.Side;

/**
 * One try at one of a lesson's boards.
 *
 * @param index which of the lesson's challenges, from 0
 * @param pupil the pupil's side; absent while they have still to choose
 * @param hints how many hints they have asked for since the last move
 */
public record LessonTry(Lesson lesson, int index, Optional<Side> pupil, Game game, int hints) {
    /** Returns the start of a challenge, before the computer's first move if that is due. */
    public static LessonTry at(Lesson lesson, int index) {
        Challenge challenge = lesson.challenges().get(index);
        Optional<Side> pupil = switch (challenge.start()) {
            case PUPIL -> Optional.of(Side.FIRST);
            case COMPUTER -> Optional.of(Side.SECOND);
            case CHOICE -> Optional.empty();
        };
        return new LessonTry(lesson, index, pupil, Game.of(lesson.rules(), challenge.board()), 0);
    }

    public Challenge challenge() {
        return lesson.challenges().get(index);
    }

    public boolean isLastOfLesson() {
        return index == lesson.challenges().size() - 1;
    }

    public boolean isWon() {
        return game.isOver() && game.winner().equals(pupil);
    }

    public boolean finishesLesson() {
        return isWon() && isLastOfLesson();
    }

    public LessonTry restarted() {
        return at(lesson, index);
    }

    /** Returns whether the pupil made a move, counting moves from 0. */
    public boolean isPupilsMove(int move) {
        return pupil.equals(Optional.of(Side.ofMove(move)));
    }

    public boolean isPupilsTurn() {
        return !game.isOver() && isPupilsMove(game.length());
    }

    public boolean isComputersTurn() {
        return !game.isOver() && pupil.isPresent() && !isPupilsTurn();
    }

    /** Returns where the latest exchange starts: the pupil's last move, or the first move if they have made none. */
    public int lastExchange() {
        int last = game.length() - 1;
        return Math.max(0, isPupilsMove(Math.max(0, last)) ? last : last - 1);
    }

    /** Returns the lesson after this one. */
    public Optional<Lesson> nextLesson() {
        return Lessons.ALL.stream().skip(lesson.number()).findFirst();
    }

    LessonTry with(Game next) {
        return new LessonTry(lesson, index, pupil, next, 0);
    }
}
