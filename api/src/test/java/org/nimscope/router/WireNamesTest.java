package org.nimscope.router;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.nimscope.advice.Review;
import org.nimscope.api.BoardView;
import org.nimscope.api.DrillView;
import org.nimscope.api.Welcome;
import org.nimscope.course.Challenge;
import org.nimscope.course.Commentary;
import org.nimscope.course.Lesson;
import org.nimscope.match.Player;
import org.nimscope.match.Seats;
import org.nimscope.notation.Links;
import org.nimscope.setwork.Help;
import org.nimscope.setwork.Mark;
import org.nimscope.solver.Proof;
import org.nimscope.tutor.Judgement;
import org.nimscope.tutor.ValueMap;
import org.nimscope.whirlwind.Console;
import org.nimscope.whirlwind.ReadyGame;
import org.nimscope.words.Labels;

/** These labels come from the names of enums' values, so renaming a value would break users' links and programs. */
class WireNamesTest {
    @Test
    void noLabelChanges() {
        assertLabels(Challenge.Picture.values(), "pieces groups columns values unaided");
        assertLabels(Commentary.Stage.values(), "choosing playing marking slipped won lost");
        assertLabels(Console.Step.values(), "read-rules fill remove machine");
        assertLabels(DrillView.State.values(), "asking answered finished");
        assertLabels(BoardView.Layout.values(), "rows queen stairs");
        assertLabels(BoardView.Look.values(), "pieces amounts pins splits");
        assertLabels(Lesson.Part.values(), "main extra family");
        assertLabels(Help.values(), "hint why table");
        assertLabels(Judgement.Result.values(), "right wrong unproved");
        assertLabels(Links.Kind.values(), "game drill result map invent whirlwind focal");
        assertLabels(Player.values(), "you computer player-1 player-2");
        assertLabels(
                Proof.values(),
                "game-over nim-sum moore equal-residues zero-residues few-heaps parity period table sprague-grundy formula search");
        assertLabels(ReadyGame.values(), "short full beat-the-tape");
        assertLabels(Review.Mark.values(), "kept-win threw-away already-lost unproved");
        assertLabels(Seats.values(), "human-first computer-first two-players");
        assertLabels(ValueMap.Shade.values(), "grundy remoteness");
        assertLabels(Welcome.Section.values(), "game learn drill");
        assertThat(Arrays.stream(Mark.values()).map(DrillRoutes::nameOf))
                .containsExactlyInAnyOrder("right", "helped", "wrong", "unanswered");
    }

    private static void assertLabels(Enum<?>[] values, String labels) {
        assertThat(Arrays.stream(values).map(Labels::of)).containsExactlyInAnyOrder(labels.split(" ", -1));
    }
}
