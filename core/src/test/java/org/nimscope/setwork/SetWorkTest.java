package org.nimscope.setwork;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.solver.Solver;

class SetWorkTest {
    private static final List<Board> BOARDS = List.of(Board.of(1, 2), Board.of(3, 3), Board.of(5, 6, 7));
    private static final Work WORK = new Work(Rules.PLAIN, BOARDS, true, "");
    private static final Optional<Move> NONE = Optional.empty();

    private final Solver solver = new Solver();

    private static Optional<Move> take(long... amounts) {
        return Optional.of(Move.of(amounts));
    }

    @Test
    void helpBeforeTheAnswerIsCountedApartAndHelpAfterItIsFree() {
        Sheet sheet = Sheet.blank(WORK)
                .withHelp(Help.TABLE)
                .answer(take(0, 1))
                .next()
                .answer(NONE)
                .withHelp(Help.WHY);
        assertThat(sheet.marks(solver)).containsExactly(Mark.RIGHT_WITH_HELP, Mark.RIGHT, Mark.UNANSWERED);
        assertThat(Tally.of(sheet.marks(solver)).text()).isEqualTo("Score: 1 of 2, and 1 more with help.");
    }

    @Test
    void aBoardIsAnsweredOnceAndInOrder() {
        Sheet blank = Sheet.blank(new Work(Rules.PLAIN, BOARDS, false, ""));
        assertThatThrownBy(blank::next).hasMessage("answer this board first");
        assertThatThrownBy(() -> blank.answer(NONE).answer(take(0, 1))).hasMessageContaining("already");
        assertThatThrownBy(() -> blank.answer(take(2, 0))).hasMessage("heap A has only 1");
        assertThatThrownBy(() -> blank.withHelp(Help.HINT)).hasMessageContaining("without help");
    }

    @Test
    void workThatCannotBeMarkedAtOnceIsRefusedByItsBoard() {
        Rules memo = new Rules(3, 2, false);
        List<Board> boards = List.of(Board.of(999, 998, 997), Board.of(99, 98, 97, 96, 95, 94));
        assertThatThrownBy(() -> new Work(memo, boards, true, "")).hasMessageStartingWith("board 2 is too large");
    }

    @Test
    void namesAreOneLineOfVisibleText() {
        String typed = " Zoë\n\t O'Neil" + (char) 0x202e + (char) 27 + " ";
        assertThat(new Result(typed, Sheet.blank(WORK)).name()).isEqualTo("Zoë O'Neil");
        assertThatThrownBy(() -> new Result(" ", Sheet.blank(WORK))).hasMessageContaining("type your name");
    }
}
