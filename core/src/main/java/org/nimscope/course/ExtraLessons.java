package org.nimscope.course;

import static org.nimscope.course.Challenge.Picture.COLUMNS;
import static org.nimscope.course.Challenge.Picture.PIECES;
import static org.nimscope.course.Challenge.Start.CHOICE;
import static org.nimscope.course.Challenge.Start.PUPIL;
import static org.nimscope.words.Words.later;

import java.util.List;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;

/** The optional lessons, each with a change of rules. See {@link Lessons} for how to write one. */
final class ExtraLessons {
    static final List<Lesson> ALL = List.of(cap(), misere(), severalHeaps(), whirlwind());

    private ExtraLessons() {}

    private static Lesson cap() {
        return new Lesson(
                "cap",
                later("Three at most"),
                Rules.PLAIN.withMaxTake(3),
                Rival.PERFECT,
                later(
                        "New rule: take at most three pieces a turn. Whatever the computer takes, you can make the two takes add"
                                + " up to four. [fours: So a heap of four, eight or twelve is lost.]"),
                List.of(
                        new Challenge(
                                PUPIL,
                                PIECES,
                                Board.of(6),
                                later("Leave a lost heap, then make four."),
                                later("Take enough to leave [leaves: 4].")),
                        new Challenge(
                                CHOICE,
                                PIECES,
                                Board.of(12),
                                Challenge.FIRST_OR_SECOND,
                                later(
                                        "[lost: 12] is three whole fours. Let the computer start each four, and you finish it.")),
                        new Challenge(
                                PUPIL,
                                PIECES,
                                Board.of(5, 7),
                                later("Two heaps. Put a whole four aside in each, and make the leftovers equal."),
                                later("The leftovers are one and three. Take [wins: 2 from B]."))),
                Challenge.ANOTHER_LOST_BOARD,
                later("[leftovers: Whole fours do not matter. Use your columns on the leftovers.]"));
    }

    private static Lesson misere() {
        return new Lesson(
                "misere",
                later("The last piece loses"),
                Rules.PLAIN.withMisere(true),
                Rival.PERFECT,
                later(
                        "New rule: whoever takes the last piece loses. [misere: Play as before, until your move would leave only"
                                + " single pieces. Then leave an odd number of them.]"),
                List.of(
                        new Challenge(
                                PUPIL,
                                PIECES,
                                Board.of(4),
                                later("Make the computer take the last piece."),
                                later("Take all but one: [wins: 3 from A].")),
                        new Challenge(
                                PUPIL,
                                PIECES,
                                Board.of(1, 1, 3),
                                later("Only one heap is bigger than a single piece. How many singles will you leave?"),
                                later("Three is odd, so leave [leaves: 1 1 1].")),
                        new Challenge(
                                PUPIL,
                                PIECES,
                                Board.of(3, 5),
                                later("Start as a copycat, but watch for the moment to stop copying."),
                                later(
                                        "Leave [leaves: 3 3]. Stop copying when only one heap is bigger than a single piece.")),
                        new Challenge(
                                CHOICE,
                                COLUMNS,
                                Board.of(1, 3, 5, 7),
                                later("This board is famous from a film. First or second?"),
                                later("Every column is even, so [lost: 1 3 5 7] is lost, even with the new rule."))),
                later("Leave a lost board, and let the computer take the last piece."),
                later("This game is called misère Nim. Only its ending is different."));
    }

    private static Lesson severalHeaps() {
        return new Lesson(
                "several-heaps",
                later("Two heaps at once"),
                Rules.PLAIN.withMaxHeaps(2),
                Rival.PERFECT,
                later(
                        "New rule: you may take from two heaps in one turn. Now pairs are not safe, and groups must go in threes."
                                + " [threes: Leave every count at zero or three.]"),
                List.of(
                        new Challenge(
                                PUPIL,
                                COLUMNS,
                                Board.of(2, 2),
                                later("This used to be a lost board. Is it still?"),
                                later("You may take from both heaps: [wins: 2 from A and 2 from B].")),
                        new Challenge(
                                PUPIL,
                                COLUMNS,
                                Board.of(2, 3, 5),
                                later("Make three heaps the same."),
                                later("Cut two heaps down at once, to leave [leaves: 2 2 2].")),
                        new Challenge(
                                PUPIL,
                                COLUMNS,
                                Board.of(1, 2, 3, 5),
                                later("Four heaps. Get every count to zero or three."),
                                later(
                                        "The [odd: fours and twos] are marked. Turn the four into a two: [wins: 2 from D]."))),
                later("Get every count to zero or three."),
                later(
                        "E. H. Moore found this in 1910. The more heaps a move can touch, the bigger the teams of groups."));
    }

    private static Lesson whirlwind() {
        return new Lesson(
                "whirlwind",
                later("Beat the 1955 machine"),
                new Rules(3, 2, false),
                Rival.WHIRLWIND,
                later(
                        "Two rules together: take at most three pieces from each of one or two heaps. In 1955 a computer called"
                                + " Whirlwind played this by counting leftovers in threes. But here that trick can be wrong!"),
                List.of(
                        new Challenge(
                                PUPIL,
                                PIECES,
                                Board.of(1, 1, 1, 4),
                                later("The machine thinks that [fools-1955: 1 1 1 4] is lost for you. Prove it wrong."),
                                later("Take from two heaps, to leave [leaves: 1 1 1].")),
                        new Challenge(
                                PUPIL,
                                PIECES,
                                Board.of(1, 1, 1, 1, 4),
                                later("[lost: 1 1 1 1 4] really is lost. Can you trick the machine anyway?"),
                                later("Leave it [fools-1955: 1 1 1 4], the board that it gets wrong."))),
                Challenge.ANOTHER_LOST_BOARD,
                later("Nobody knows a simple rule that always wins this game. Perhaps you will find one!"));
    }
}
