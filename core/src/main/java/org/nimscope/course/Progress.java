package org.nimscope.course;

import static org.nimscope.words.Words.say;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.nimscope.chance.Dice;
import org.nimscope.match.FamilyGame;
import org.nimscope.play.Game;
import org.nimscope.play.Side;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.solver.Solver;

/**
 * Where a pupil is in the course. Each step returns the progress after the computer has answered.
 *
 * @param done the ids of the lessons that are finished
 * @param seed changes with each try, so that the computer does not always answer alike
 */
public record Progress(Set<String> done, LessonTry attempt, long seed) {
    public Progress {
        done = Set.copyOf(done);
    }

    public static Progress start(long seed) {
        return new Progress(Set.of(), LessonTry.at(Lessons.ALL.get(0), 0), seed);
    }

    /** Goes to the first board of any lesson: none is locked. The lesson in hand stays where it is, until it is over. */
    public Progress open(Solver solver, Lesson lesson) {
        boolean isInHand = lesson.equals(attempt.lesson()) && !attempt.finishesLesson();
        return isInHand ? this : begin(solver, LessonTry.at(lesson, 0));
    }

    public Progress withDone(Set<String> finished) {
        return new Progress(finished, attempt, seed);
    }

    /** Returns a real game to go on to, once a part of the course has just been finished. */
    public Optional<Game> realGame() {
        boolean endsItsPart = attempt.nextLesson()
                .map(next -> next.part() != attempt.lesson().part())
                .orElse(true);
        if (!attempt.finishesLesson() || !endsItsPart) {
            return Optional.empty();
        }
        if (attempt.lesson().part() == Lesson.Part.FAMILY) {
            return Optional.of(FamilyGame.THREE_GAMES.game());
        }
        // One heap more than the last lesson had. Only the last has a group of eight, so whoever starts can win.
        long[] heaps = Dice.splitMix(seed).longs(4, 2, 7);
        heaps[3] += 6;
        return Optional.of(Game.of(Rules.PLAIN, Board.of(heaps)));
    }

    public Progress choose(Solver solver, Side side) {
        if (attempt.pupil().isPresent()) {
            throw new BadInputException(say("who goes first is settled; try the board again to choose again"));
        }
        return after(solver, attempt.withPupil(Optional.of(side)));
    }

    public Progress mark(Solver solver, int answer) {
        return after(solver, attempt.marked(answer));
    }

    public Progress move(Solver solver, Move move) {
        if (attempt.marking().isPresent()) {
            throw new BadInputException(say("this chart is to be marked, and has no moves"));
        }
        if (!attempt.isPupilsTurn()) {
            throw new BadInputException(
                    attempt.pupil().isEmpty()
                            ? say("choose first or second before you move")
                            : say("this board is finished"));
        }
        return after(solver, attempt.with(attempt.game().play(move)));
    }

    /** Asks for one more hint, if there is one. */
    public Progress hint(Solver solver) {
        int hints = Math.min(
                attempt.hints() + 1, new Commentary(solver, attempt).hints().size());
        return new Progress(done, attempt.withHints(hints), seed);
    }

    public Progress retry(Solver solver) {
        return begin(solver, attempt.restarted());
    }

    public boolean hasNext() {
        return attempt.isWon()
                && (!attempt.isLastOfLesson() || attempt.nextLesson().isPresent());
    }

    /** Goes on from a board that has been won. */
    public Progress next(Solver solver) {
        if (!hasNext()) {
            throw new BadInputException(
                    attempt.isWon() ? say("that was the last lesson") : say("win this board first"));
        }
        return attempt.isLastOfLesson()
                ? open(solver, attempt.nextLesson().orElseThrow())
                : begin(solver, LessonTry.at(attempt.lesson(), attempt.index() + 1));
    }

    /** Returns whether every lesson that is not optional is done. */
    public boolean isComplete() {
        return Lessons.ALL.stream().allMatch(lesson -> lesson.isOptional() || done.contains(lesson.id()));
    }

    private Progress begin(Solver solver, LessonTry fresh) {
        return new Progress(done, fresh, seed + 1).after(solver, fresh);
    }

    private Progress after(Solver solver, LessonTry moved) {
        Game game = moved.game();
        LessonTry answered = moved.isComputersTurn()
                ? moved.with(game.play(moved.lesson().rival().move(solver, game, seed)))
                : moved;
        Set<String> finished = new HashSet<>(done);
        if (answered.finishesLesson()) {
            finished.add(answered.lesson().id());
        }
        return new Progress(finished, answered, seed);
    }
}
