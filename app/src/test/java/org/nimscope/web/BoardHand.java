package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.nimscope.api.BoardView;
import org.nimscope.play.Game;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.openqa.selenium.Keys;

/** Makes a move of any game on the page's board, as a player would: by touch, or with the arrow keys. */
record BoardHand(Browser page, Game game) {
    /** More than any heap of the tests has moves. */
    private static final int MOST_PRESSES = 40;

    void tap(Move move) {
        BoardView view = BoardView.of(game);
        int heap = move.heaps().get(0);
        BoardView.Place place = view.places().get(heap);
        long before = move.sides().map(Move.Split::stays).orElse(game.board().heap(heap) - move.from(heap));
        String first = control(heap) + " > :nth-child(" + (before + 1) + ")";
        if (view.layout() == BoardView.Layout.QUEEN) {
            Board left = game.play(move).board();
            page.click(".in-reach[style*='--x: " + left.heap(0) + ";'][style*='--y: " + left.heap(1) + ";']");
        } else if (move.from(heap) == 0) {
            page.click(first + " .cut");
        } else {
            page.click(first);
            if (view.rows().get(place.row()).look() == BoardView.Look.PINS && move.from(heap) == 2) {
                page.click(first + " + *");
            }
        }
        page.click("#confirm");
    }

    /** It goes by what a screen reader is told. */
    void press(Move move) {
        int heap = move.heaps().get(0);
        boolean isRun = page.find(control(heap)).getDomAttribute("class").contains("run");
        String control = move.heaps().size() > 1 ? ".both" : control(heap);
        page.type(Board.nameOf(heap), Keys.ESCAPE);
        if (move.heaps().size() > 1) {
            page.type(Keys.TAB, Keys.TAB);
        }
        long after = move.sides().map(Move.Split::goes).orElse(0L);
        long before = game.board().heap(heap) - move.from(heap) - after;
        String wanted = !isRun
                ? "take " + move.from(heap)
                : move.from(heap) == 0
                        ? "split into " + before + " and " + after
                        : "take " + move.from(heap) + ", with " + before + " to the left and " + after
                                + " to the right";
        for (int presses = 0; !wanted.equals(page.find(control).getDomAttribute("aria-valuetext")); presses++) {
            assertThat(presses).as(wanted).isLessThan(MOST_PRESSES);
            page.type(isRun ? Keys.ARROW_RIGHT : Keys.ARROW_UP);
        }
        page.type(Keys.ENTER);
    }

    private static String control(int heap) {
        return "#heaps [aria-label^='Heap " + Board.nameOf(heap) + ",']";
    }
}
