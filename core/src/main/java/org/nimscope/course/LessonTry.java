package org.nimscope.course;

import static org.nimscope.words.Words.say;

import java.util.List;
import java.util.Optional;
import org.nimscope.play.Game;
import org.nimscope.play.Side;
import org.nimscope.rules.BadInputException;

/**
 * One try at one of a lesson's boards.
 *
 * @param index which of the lesson's challenges, from 0
 * @param pupil the pupil's side; absent while they have still to choose
 * @param hints how many hints they have asked for since the last move
 * @param answers their marks on a chart, as {@link Marking} has them
 */
public record LessonTry(Lesson lesson, int index, Optional<Side> pupil, Game game, int hints, List<Integer> answers) {
    /** Returns the start of a challenge, before the computer's first move if that is due. */
    public static LessonTry at(Lesson lesson, int index) {
        Challenge challenge = lesson.challenges().get(index);
        Optional<Side> pupil = switch (challenge.start()) {
            case PUPIL, MARKING -> Optional.of(Side.FIRST);
            case COMPUTER -> Optional.of(Side.SECOND);
            case CHOICE -> Optional.empty();
        };
        return new LessonTry(lesson, index, pupil, Game.of(lesson.rulesOf(challenge), challenge.board()), 0, List.of());
    }

    public Challenge challenge() {
        return lesson.challenges().get(index);
    }

    public boolean isLastOfLesson() {
        return index == lesson.challenges().size() - 1;
    }

    public boolean isWon() {
        return marking()
                .map(Marking::isDone)
                .orElseGet(() -> game.isOver() && game.winner().equals(pupil));
    }

    /** Returns the work on the chart, if that is the challenge. */
    public Optional<Marking> marking() {
        return challenge()
                .chart()
                .filter(chart -> challenge().start() == Challenge.Start.MARKING)
                .map(chart -> new Marking(chart, answers));
    }

    /** Returns the chart as it is drawn: the one being marked, a finished one beside the board, or no cells. */
    public List<Marking.Cell> cells() {
        return marking()
                .map(Marking::cells)
                .or(() ->
                        challenge().chart().map(chart -> Marking.finished(chart).cellsBeside(game.board())))
                .orElse(List.of());
    }

    /** Returns the try after an answer on its chart. */
    public LessonTry marked(int answer) {
        Marking marking = marking()
                .orElseThrow(() -> new BadInputException(say("this board is to be played, and has nothing to mark")));
        return new LessonTry(lesson, index, pupil, game, 0, marking.with(answer).answers());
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

    public LessonTry with(Game next) {
        return new LessonTry(lesson, index, pupil, next, 0, answers);
    }

    public LessonTry withPupil(Optional<Side> side) {
        return new LessonTry(lesson, index, side, game, 0, answers);
    }

    public LessonTry withHints(int asked) {
        return new LessonTry(lesson, index, pupil, game, asked, answers);
    }
}
