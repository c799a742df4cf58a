package org.nimscope.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.nimscope.course.Commentary.Stage;
import org.nimscope.play.Game;
import org.nimscope.play.Side;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.PlainSearch;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Solver;

class ProgressTest {
    private final Solver solver = new Solver();

    private final Map<Ruleset, PlainSearch> searches = new HashMap<>();

    private PlainSearch searchOf(Game game) {
        return searches.computeIfAbsent(game.ruleset(), PlainSearch::new);
    }

    private Progress open(String id) {
        return Progress.start(1).open(solver, Lessons.withId(id).orElseThrow());
    }

    private Commentary said(Progress progress) {
        return new Commentary(solver, progress.attempt());
    }

    /** Plays as a pupil who has understood. On the one lost board, that is the hint's move. */
    private Progress step(Progress progress, SplittableRandom random) {
        Game game = progress.attempt().game();
        if (said(progress).stage() == Stage.MARKING) {
            List<Integer> answers = Marking.finished(
                            progress.attempt().challenge().chart().orElseThrow())
                    .answers();
            return progress.mark(
                    solver, answers.get(progress.attempt().answers().size()));
        }
        List<Move> winning = searchOf(game).winningMoves(game.board());
        if (said(progress).stage() == Stage.CHOOSING) {
            return progress.choose(solver, winning.isEmpty() ? Side.SECOND : Side.FIRST);
        }
        return progress.move(
                solver,
                winning.isEmpty() ? Move.single(game.board(), 0, 1) : winning.get(random.nextInt(winning.size())));
    }

    @Property(tries = 10, seed = "13")
    void aPupilWhoPlaysWellFinishesEveryLessonWithoutARetry(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Progress progress = Progress.start(seed);
        while (!progress.attempt().isWon() || progress.hasNext()) {
            assertThat(said(progress).stage()).isNotIn(Stage.SLIPPED, Stage.LOST);
            assertThat(said(progress).hints().isEmpty())
                    .isEqualTo(progress.attempt().isWon() || said(progress).isUnaided());
            assertThat(progress.isComplete()).isEqualTo(progress.done().contains("perfect"));
            assertOneOddColumnAtMostBeforeSeveralAreTaught(progress.attempt());
            progress = progress.hasNext() ? progress.next(solver) : step(progress, random);
        }
        assertThat(progress.done()).hasSameSizeAs(Lessons.ALL);
    }

    private static void assertOneOddColumnAtMostBeforeSeveralAreTaught(LessonTry attempt) {
        if (List.of("groups", "even-columns").contains(attempt.lesson().id())) {
            long odd = Arrays.stream(attempt.game().board().heaps()).reduce(0, (a, b) -> a ^ b);
            assertThat(Long.bitCount(odd)).isLessThan(2);
        }
    }

    @Property(tries = 600, seed = "14")
    void whateverAPupilPlaysTheCommentaryIsTrue(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Lesson lesson = Lessons.ALL.get(random.nextInt(Lessons.ALL.size()));
        LessonTry start =
                LessonTry.at(lesson, random.nextInt(lesson.challenges().size()));
        if (start.marking().isPresent()) {
            return;
        }
        Progress progress = new Progress(Set.of(), start, seed).retry(solver);
        boolean comments = !said(progress).isUnaided();
        if (start.pupil().isEmpty()) {
            progress = progress.choose(solver, Side.ofMove(random.nextInt(2)));
        }
        Predicate<Game> isLost = game -> searchOf(game).of(game.board()).lost();
        boolean hasSlipped = false;
        while (!progress.attempt().game().isOver()) {
            Game game = progress.attempt().game();
            String text = said(progress).text();
            assertThat(text.contains("leaves you")).isEqualTo(comments && game.length() > 0 && isLost.test(game));
            assertThat(text.contains("Good: "))
                    .isEqualTo(comments && game.length() > 1 && isLost.test(game.upTo(game.length() - 1)));
            hasSlipped |= isLost.test(game);
            List<Move> moves = game.ruleset().moves(game.board()).toList();
            Move move = moves.get(random.nextInt(moves.size()));
            hasSlipped |= !isLost.test(game.play(move));
            progress = progress.move(solver, move);
        }
        assertThat(said(progress).text()).contains(progress.attempt().isWon() ? "You win!" : "Try again!");
        if (lesson.rival() != Rival.WHIRLWIND) {
            assertThat(progress.attempt().isWon()).isEqualTo(!hasSlipped);
        }
    }

    @Test
    void aWrongMoveIsPlayedOutToTheEnd() {
        Progress second = open("copying").move(solver, Move.of(0, 1));
        second = step(second, new SplittableRandom(0)).next(solver);
        Progress slipped = second.move(solver, Move.of(1, 0));
        assertThat(said(slipped).text())
                .isEqualTo("Uh-oh. The computer takes 2 from A, and leaves you two equal heaps. Now it can copy you."
                        + " Play on to see, or try again.");
        Progress copied = slipped.move(solver, Move.of(1, 0));
        assertThat(said(copied).text()).endsWith("It can do this every time.");
        Progress lost = copied.move(solver, Move.of(1, 0));
        assertThat(said(lost).text()).contains("so it wins", "The slip was taking 1 from A, when the board was 5 2.");
        assertThatThrownBy(() -> lost.next(solver)).hasMessage("win this board first");
        assertThat(lost.retry(solver).attempt().game().board()).isEqualTo(Board.of(5, 2));
    }

    @Test
    void aWrongChoiceIsPlayedOutToo() {
        Progress first = open("lost-boards").choose(solver, Side.FIRST);
        assertThat(said(first).text()).isEqualTo("Your move.");
        assertThat(said(first.move(solver, Move.of(3, 0))).text()).contains("lost from the start");
    }

    @Test
    void hintsGoFromTheIdeaToTheMoveAndStop() {
        Progress progress = open("copying");
        assertThat(said(progress).hints())
                .containsExactly("Take from the bigger heap, to leave 1 1.", "Look at heap B.", "Take 1 from B.");
        assertThat(progress.hint(solver)
                        .hint(solver)
                        .hint(solver)
                        .hint(solver)
                        .attempt()
                        .hints())
                .isEqualTo(3);
    }
}
