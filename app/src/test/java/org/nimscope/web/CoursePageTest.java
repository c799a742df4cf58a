package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.nimscope.course.Chart;
import org.nimscope.course.Lesson;
import org.nimscope.course.LessonTry;
import org.nimscope.course.Lessons;
import org.nimscope.course.Marking;
import org.nimscope.notation.CourseState;
import org.nimscope.play.Game;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Solver;
import org.nimscope.web.Browser.Screen;
import org.openqa.selenium.Keys;

/** What only a browser can show of the course. {@code WholeCourseTest} wins every board of it through the router. */
class CoursePageTest extends PageTest {
    /** More than any lesson holds, so that one that goes round in circles fails. */
    private static final int MOST_BOARDS = 10;

    /** Seven of the eight lessons, and one extra. */
    private static final String ALL_BUT_THE_LAST =
            "v=1&done=one-heap,copying,lost-boards,one-two-three,groups,even-columns,several-odd,cap&lesson=perfect";

    private static final int FIRST_COURSE = 12;

    private final Solver solver = new Solver();

    /** The solver stands in for thinking. */
    @Test
    void aChildBeginsAndEndsTheCourseByTouchAndGoesOnToARealGame() {
        page.use(Screen.PHONE);
        page.open("/");
        page.sees("#opponent", "Easy");
        page.click("#welcome-learn");
        page.sees("#lessons-done", "0 of 8");
        winBoardsUntil("Next lesson");
        page.sees("#lessons-done", "1 of 8");
        page.run("localStorage['nimscope.course.state'] = JSON.stringify(arguments[0])", ALL_BUT_THE_LAST);
        step(() -> page.click("#lesson-perfect"));
        winBoardsUntil("Play a real game");
        page.sees("#lessons-done", "8 of 8");
        assertThat(page.all("#extra-lessons .done")).hasSize(1);
        page.checkAccessibility();
        page.click("#next");
        page.sees("#opponent", "Hard");
        page.sees("#status", "Your move.");

        page.reload();
        page.click("#mode-learn");
        page.sees("#lessons-done", "8 of 8");
        page.click("#lessons-clear");
        page.click("#question-yes");
        page.sees("#lessons-done", "0 of 8");
    }

    /** Where the words say to take a group, it is found from what is drawn and tapped. */
    @Test
    void everyLessonOpensAndEachWayToPlayABoardWorksByTouch() {
        page.use(Screen.PHONE);
        page.open("/#learn/");
        for (Lesson lesson : Lessons.ALL.subList(0, FIRST_COURSE)) {
            step(() -> page.click("#lesson-" + lesson.id()));
            page.sees("#lesson-title", lesson.title());
            // Choosing a side, tapping a group, and taking from several heaps.
            if (List.of("lost-boards", "groups", "several-heaps").contains(lesson.id())) {
                winTheBoard();
            }
        }
    }

    @Test
    void theSecondCourseIsPlayedThroughByTouchAndEndsUnaided() {
        page.use(Screen.SMALL_PHONE);
        page.open("/#learn/");
        page.click("#second-course summary");
        step(() -> page.click("#lesson-backwards"));
        for (int lesson = 1; lesson < 8; lesson++) {
            winBoardsUntil("Next lesson");
            step(() -> page.click("#next"));
        }
        page.sees("#lesson-title", "unaided");
        assertThat(page.find("#lesson-hint").isDisplayed()).isFalse();
        winBoardsUntil("Play a real game");
        page.sees("#family-lessons-done", "8 of 8");
        page.click("#next");
        page.sees("#opponent", "Hard");
        page.sees(".own-rule", "Take 1, 3 or 4.");
    }

    @Test
    void aChartIsMarkedByKeyboardAndOutlastsAReload() {
        page.open("/#learn/");
        page.click("#second-course summary");
        step(() -> page.click("#lesson-queen"));
        step(() -> page.type(Keys.ARROW_RIGHT, Keys.ARROW_UP, Keys.ENTER));
        page.sees("#status", "From 1 1, a move leaves 0 0");
        step(() -> page.type(Keys.ARROW_UP, Keys.ENTER));
        page.sees("#status", "Right! There are 5 more");
        page.checkAccessibility();
        page.reload();
        page.sees("#status", "Right! There are 5 more");
        page.click("#mode-game");
        page.sees("#heaps", "A");
    }

    @Test
    void aWrongMoveIsPlayedOutAndTheBoardCanBeTriedAgain() {
        page.use(Screen.PHONE);
        openLesson("copying");
        String start = page.heaps();
        step(() -> page.take(1, 1));
        page.sees("#trail", "The computer takes");
        assertThat(page.heaps()).isEqualTo("0 0");
        assertThat(page.text("#lesson-prompt")).isEmpty();
        assertThat(List.of("#lesson-idea", "#status", "#next")).allMatch(page::isInSight);
        page.sees("#next", "Try again");
        step(() -> page.click("#next"));
        assertThat(page.heaps()).isEqualTo(start);
    }

    @Test
    void aTapChoosesAGroupAndASinglePieceBreaksOneUp() {
        page.use(Screen.PHONE);
        openLesson("even-columns");
        page.choose(3, 2);
        page.sees("#confirm", "Take 4 from C");
        page.choose(3, 7);
        page.sees("#confirm", "Take 5 from C");
        page.choose(3, 1);
        page.sees("#confirm", "Take 1 from C");
        page.click(".heap:nth-child(2) .stepper button:last-child");
        page.click(".heap:nth-child(2) .stepper button:last-child");
        page.sees("#confirm", "Take 2 from B");
        assertThat(groups().get(1)).containsExactly(2L, 1L);
        page.click("#lesson-hint");
        page.sees("#lesson-notes", "three is odd");
        page.checkAccessibility();
    }

    @Test
    void anInstructionGoesWithItsBoardAndTheLessonInHandKeepsItsPlace() {
        openLesson("several-odd");
        page.sees("#lesson-prompt", "fours, twos and ones");
        step(() -> page.type("c1", Keys.ENTER));
        assertThat(page.text("#lesson-prompt")).doesNotContain("fours").isNotEmpty();
        String board = page.heaps();
        step(() -> page.click("#lesson-several-odd"));
        assertThat(page.heaps()).isEqualTo(board);
    }

    @Test
    void aChoiceOfWhoStartsCanBeTakenBackAtOnce() {
        openLesson("lost-boards");
        step(() -> page.click("#next"));
        page.sees("#other", "Choose again");
        assertThat(page.text("#lesson-prompt")).isEmpty();
        step(() -> page.click("#other"));
        page.sees("#status", "Who goes first?");
    }

    @Test
    void eachTabsMoveLandsOnItsOwnBoardAndBothCountTowardsTheCourse() {
        openLesson("copying");
        page.inAnotherTab("/#learn/", () -> {
            step(() -> page.click("#lesson-one-heap"));
            winBoardsUntil("Next lesson");
        });
        step(() -> page.type("b1", Keys.ENTER));
        page.sees("#status", "Good: you left two equal heaps");
        page.sees("#lessons-done", "1 of 8");
    }

    private void openLesson(String id) {
        page.open("/#learn/");
        page.sees("#lessons-done", "0 of 8");
        step(() -> page.click("#lesson-" + id));
    }

    private void winBoardsUntil(String label) {
        for (int board = 1; ; board++) {
            assertThat(board).as("boards played").isLessThan(MOST_BOARDS);
            winTheBoard();
            if (page.text("#next").equals(label)) {
                return;
            }
            step(() -> page.click("#next"));
        }
    }

    private void winTheBoard() {
        LessonTry attempt = attempt();
        if (attempt.marking().isPresent()) {
            markTheChart(attempt.marking().get().chart());
            return;
        }
        if (attempt.pupil().isEmpty()) {
            boolean isWon =
                    solver.solve(attempt.game().ruleset(), attempt.game().board())
                                    .outcome()
                            == Outcome.WIN;
            step(() -> page.click(isWon ? "#next" : "#other"));
        }
        for (Game game = attempt().game(); !game.isOver(); game = attempt().game()) {
            if (!(game.ruleset() instanceof Rules)) {
                BoardHand hand = new BoardHand(page, game);
                Move best = solver.solve(game.ruleset(), game.board()).move().orElseThrow();
                step(() -> hand.tap(best));
                continue;
            }
            if (page.text("#lesson-prompt").matches(".*(no partner|lonely group|group of that size).*")) {
                tapTheLonelyGroup();
            } else {
                tapPieces(
                        game.board(),
                        solver.solve(game.rules(), game.board()).move().orElseThrow());
            }
            step(() -> page.click("#confirm"));
        }
        page.sees("#status", "You win!");
    }

    private void markTheChart(Chart chart) {
        List<Marking.Cell> cells = attempt().cells();
        for (int index = 0; index < cells.size(); index++) {
            long value = solver.values(chart.rules(), cells.get(index).board(), Budget.DEFAULT)
                    .grundy()
                    .orElseThrow()
                    .longValue();
            String answer = switch (chart.kind()) {
                case COLOUR -> "#answer-" + Math.min(value, Marking.WON);
                case VALUES -> "#answer-" + value;
                case FIND -> "#cell-" + index;
            };
            if (cells.get(index).outcome() == Outcome.UNKNOWN && (chart.kind() != Chart.Kind.FIND || value == 0)) {
                step(() -> page.click(answer));
            }
        }
        page.sees("#status", "The chart is finished!");
    }

    private void tapTheLonelyGroup() {
        List<Long> all = groups().stream().flatMap(List::stream).toList();
        List<Long> lonely = all.stream()
                .distinct()
                .filter(size -> Collections.frequency(all, size) % 2 == 1)
                .toList();
        assertThat(lonely).as("the sizes with no partner on " + page.heaps()).hasSize(1);
        page.click("[data-group='" + lonely.get(0) + "']");
    }

    private void tapPieces(Board board, Move move) {
        boolean isGrouped = !page.all("[data-group]").isEmpty();
        for (int heap = 0; heap < board.size(); heap++) {
            if (move.from(heap) > 0 && isGrouped) {
                page.tapInARun(".heap:nth-child(" + (heap + 1) + ") .stepper button:last-child", (int) move.from(heap));
            } else if (move.from(heap) > 0) {
                page.choose(heap + 1, (int) (board.heap(heap) - move.from(heap) + 1));
            }
        }
    }

    /** Does something that moves the course on, and waits until that has been acted out. */
    private void step(Runnable action) {
        page.await("the lessons", () -> (Boolean)
                page.run("return !!document.querySelector('#lessons li')?.toggleAttribute('data-stale', true)"));
        action.run();
        page.await("the next step", () -> (Boolean) page.run("return !document.querySelector('[data-stale]')"));
    }

    private LessonTry attempt() {
        return CourseState.read((String) page.run("return JSON.parse(sessionStorage['nimscope.course.state'])"))
                .attempt();
    }

    @SuppressWarnings("unchecked")
    private List<List<Long>> groups() {
        return (List<List<Long>>) page.run("return [...document.querySelectorAll('.pieces')].map((heap) =>"
                + " [...heap.querySelectorAll('[data-first]')].map((piece) => +piece.dataset.group))");
    }
}
