package org.nimscope.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;

class MoveNotationTest {
    private static final Board BOARD = Board.of(5, 6, 7);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A3",
                "a 3",
                "3 from A",
                "1 3",
                " take 3 from heap a ",
                "3 from pile A",
                "Pile 1: 3",
                "3a",
                "3 from 1"
            })
    void readsAMoveAsPeopleTypeIt(String typed) {
        assertThat(MoveNotation.parse(typed, BOARD)).isEqualTo(Move.of(3, 0, 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"A3 C2", "A3, C2", "c2a3", "3 from A and 2 from C", "1 3, 3 2"})
    void readsSeveralHeaps(String typed) {
        assertThat(MoveNotation.parse(typed, BOARD)).isEqualTo(Move.of(3, 0, 2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"A3 all C", "take all of heap c and A3", "all of pile C, pile A 3", "3 from A, all from C"})
    void readsAWholeHeap(String typed) {
        assertThat(MoveNotation.parse(typed, BOARD)).isEqualTo(Move.of(3, 0, 7));
    }

    @ParameterizedTest
    @CsvSource({
        "all, not a move",
        "all D, the heaps are A to C",
        "A, not a move",
        "3, not a move",
        "A-1, not a move",
        "A1.5, cannot be split",
        "D1, the heaps are A to C",
        "0 1, no heap '0'",
        "A1 A2, named twice"
    })
    void saysWhatIsWrong(String typed, String cause) {
        assertThatThrownBy(() -> MoveNotation.parse(typed, BOARD))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }
}
