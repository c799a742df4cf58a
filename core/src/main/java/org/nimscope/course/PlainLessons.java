package org.nimscope.course;

import static org.nimscope.course.Challenge.Picture.COLUMNS;
import static org.nimscope.course.Challenge.Picture.GROUPS;
import static org.nimscope.course.Challenge.Picture.PIECES;
import static org.nimscope.course.Challenge.Start.CHOICE;
import static org.nimscope.course.Challenge.Start.COMPUTER;
import static org.nimscope.course.Challenge.Start.PUPIL;
import static org.nimscope.words.Words.later;

import java.util.List;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;

/** The lessons of plain Nim, from the rules to beating the perfect level. See {@link Lessons} for how to write one. */
final class PlainLessons {
    static final List<Lesson> ALL = List.of(
            oneHeap(),
            copying(),
            lostBoards(),
            oneTwoThree(),
            groups(),
            evenColumns(),
            severalOddColumns(),
            perfectLevel());

    private PlainLessons() {}

    private static Lesson oneHeap() {
        return new Lesson(
                "one-heap",
                later("Take the last piece"),
                Rules.PLAIN,
                Rival.PERFECT,
                later("You and the computer take turns. On your turn, take as many pieces as you like from one heap."
                        + " Whoever takes the last piece wins."),
                List.of(
                        new Challenge(
                                PUPIL,
                                PIECES,
                                Board.of(3),
                                later("You go first. Can you win in one move?"),
                                later("You may take the whole heap: [wins: 3 from A].")),
                        new Challenge(
                                PUPIL,
                                PIECES,
                                Board.of(1, 1, 1),
                                later("Three tiny heaps. Who gets the last piece?"),
                                later("You, then the computer, then you. Start with [wins: 1 from A]."))),
                later("Take the last piece!"),
                later("[one-heap: With one heap left, whoever moves can win.] So never leave just one heap!"));
    }

    private static Lesson copying() {
        return new Lesson(
                "copying",
                later("Be a copycat"),
                Rules.PLAIN,
                Rival.PERFECT,
                later(
                        "With two heaps, make them the same size. Then copy: whatever the computer takes from one heap, take"
                                + " the same from the other."),
                List.of(
                        new Challenge(
                                PUPIL,
                                PIECES,
                                Board.of(1, 2),
                                later("Make the two heaps the same size."),
                                later("Take from the bigger heap, to leave [leaves: 1 1].")),
                        new Challenge(
                                PUPIL,
                                PIECES,
                                Board.of(5, 2),
                                later("Make them the same, then copy."),
                                later("Cut the bigger heap down, to leave [leaves: 2 2].")),
                        new Challenge(
                                PUPIL,
                                PIECES,
                                Board.of(4, 7),
                                later("Bigger heaps, same trick. Keep copying to the very end."),
                                later("How many more has the bigger heap? Leave [leaves: 4 4]."))),
                later("Copy the computer: take just as many from the other heap."),
                later("[equal-heaps: A copycat always has a move left, so the copycat gets the last piece.]"));
    }

    private static Lesson lostBoards() {
        return new Lesson(
                "lost-boards",
                later("Leave a lost board"),
                Rules.PLAIN,
                Rival.PERFECT,
                later(
                        "On some boards, whoever has to move will lose, unless the other player slips. We call that a lost"
                                + " board. [equal-heaps: Two equal heaps are a lost board], so leave them to the computer!"),
                List.of(
                        new Challenge(
                                CHOICE,
                                PIECES,
                                Board.of(3, 3),
                                Challenge.FIRST_OR_SECOND,
                                later("[lost: 3 3] is a lost board. Who do you want to have to move on it?")),
                        new Challenge(
                                CHOICE,
                                PIECES,
                                Board.of(2, 4),
                                later("And now? First or second?"),
                                later("These heaps are not equal yet. Whoever goes first can leave [leaves: 2 2].")),
                        new Challenge(
                                PUPIL,
                                PIECES,
                                Board.of(2, 5, 2),
                                later("Three heaps! Find the lost board that is hiding in here."),
                                later("Take a whole heap away, to leave [leaves: 2 2]."))),
                later("Leave two equal heaps, or take the last piece."),
                later(
                        "That is the secret of Nim: leave a lost board, every turn. Now you just need to know more of them."));
    }

    private static Lesson oneTwoThree() {
        return new Lesson(
                "one-two-three",
                later("One, two, three"),
                Rules.PLAIN,
                Rival.PERFECT,
                later(
                        "Here is a new lost board: [lost: 1 2 3]. [one-two-three: Whatever the computer takes from it, you can"
                                + " answer by leaving two equal heaps.]"),
                List.of(
                        new Challenge(
                                COMPUTER,
                                PIECES,
                                Board.of(1, 2, 3),
                                later(
                                        "The computer has to go first. Answer by leaving two equal heaps, and nothing else."),
                                later(
                                        "If two heaps match, take all of the other one. If only two are left, make them match.")),
                        new Challenge(
                                PUPIL,
                                PIECES,
                                Board.of(1, 2, 6),
                                later("Can you leave the computer your new lost board?"),
                                later("Cut the biggest heap down, to leave [leaves: 1 2 3].")),
                        new Challenge(
                                PUPIL,
                                PIECES,
                                Board.of(3, 5, 1),
                                later("The order of the heaps does not matter. Which size is missing?"),
                                later("You have a three and a one, so you need a two: leave [leaves: 3 2 1]."))),
                later("Leave two equal heaps and nothing else, or take the last piece."),
                later("There are too many lost boards to learn by heart. Luckily, there is a way to see them all."));
    }

    private static Lesson groups() {
        return new Lesson(
                "groups",
                later("Groups inside heaps"),
                Rules.PLAIN,
                Rival.WHOLE_GROUPS,
                later(
                        "Look inside a heap. Its pieces make groups of four, two and one, biggest first: [sum: 7 is 4 + 2 + 1]."
                                + " [partners: When every group has a partner of the same size, the board is lost.]"),
                List.of(
                        new Challenge(
                                PUPIL,
                                GROUPS,
                                Board.of(1, 2, 7),
                                later("One group has no partner. Take it!"),
                                later("Nothing matches the group in the [odd: fours]. Take [wins: 4 from C].")),
                        new Challenge(
                                PUPIL,
                                GROUPS,
                                Board.of(5, 4, 3),
                                later("Find the lonely group, and take it."),
                                later(
                                        "[sum: 5 is 4 + 1] and [sum: 3 is 2 + 1]. The lonely group is in the [odd: twos].")),
                        new Challenge(
                                CHOICE,
                                GROUPS,
                                Board.of(2, 4, 6),
                                later("Has every group got a partner? Choose first or second, then win."),
                                later(
                                        "[sum: 6 is 4 + 2], so both of its groups have partners. [lost: 2 4 6] is lost."))),
                later("One group has no partner now. Take it!"),
                later("So [lost: 1 2 3] was a copycat board all along, because [sum: 3 is 2 + 1]."));
    }

    private static Lesson evenColumns() {
        return new Lesson(
                "even-columns",
                later("Make every column even"),
                Rules.PLAIN,
                Rival.WHOLE_GROUPS,
                later(
                        "The table has a column for each size of group. [digits: A 1 means that the heap has that group, and a 0 that it has not. The last row counts the 1s.] An odd count means a lonely group, so its column is marked in red. [partners: Leave no mark, and you have left a lost board.]"),
                List.of(
                        new Challenge(
                                PUPIL,
                                COLUMNS,
                                Board.of(3, 5, 7),
                                later("One column is odd. Take a group of that size, from any heap that has one."),
                                later(
                                        "There are three groups in the [odd: ones], and three is odd. Try [wins: 1 from A].")),
                        new Challenge(
                                CHOICE,
                                COLUMNS,
                                Board.of(3, 5, 6),
                                later("Look at the counts. First or second?"),
                                later("Every count is even, so [lost: 3 5 6] is lost for whoever goes first.")),
                        new Challenge(
                                PUPIL,
                                COLUMNS,
                                Board.of(2, 3, 6, 5),
                                later("It works for any number of heaps. Here are four."),
                                later(
                                        "Only the [odd: twos] column is odd. Take a group of two, such as [wins: 2 from A].")),
                        new Challenge(
                                PUPIL,
                                COLUMNS,
                                Board.of(1, 2, 11),
                                later(
                                        "A bigger heap holds a bigger group, of eight: [sum: 11 is 8 + 2 + 1]. Take the lonely group."),
                                later("Only the [odd: eights] column is odd. Take [wins: 8 from C].")),
                        new Challenge(
                                PUPIL,
                                COLUMNS,
                                Board.of(17, 18, 7),
                                later(
                                        "Each size is twice the last, so next comes sixteen: [sum: 18 is 16 + 2]. Take the lonely group."),
                                later(
                                        "The two sixteens are partners. Only the [odd: fours] column is odd. Take [wins: 4 from C]."))),
                later("One column is odd. Take a group of that size, from any heap that has one."),
                later(
                        "[must-spoil: Any move spoils an all-even board.] You mend it, again and again, down to the last piece."));
    }

    private static Lesson severalOddColumns() {
        return new Lesson(
                "several-odd",
                later("More than one odd column"),
                Rules.PLAIN,
                Rival.PERFECT,
                later(
                        "[cover-up: Pick a heap with a group in the biggest odd column, and cover it with your hand. Add up the"
                                + " lonely groups in the other heaps. Leave just that many in your heap.]"),
                List.of(
                        new Challenge(
                                PUPIL,
                                COLUMNS,
                                Board.of(1, 2, 4),
                                later(
                                        "Here is an example. The [odd: fours, twos and ones] are all odd. C has the four, so cover C. A one and a two are lonely in the others, and [sum: 3 is 2 + 1]. So leave three in C: take [wins: 1 from C]."),
                                later("A one and a two are lonely, and [sum: 3 is 2 + 1]. So leave [leaves: 1 2 3].")),
                        new Challenge(
                                PUPIL,
                                COLUMNS,
                                Board.of(1, 4, 6),
                                later(
                                        "Now you try. Which heap should you cover? Watch out: the computer can break groups up too."),
                                later(
                                        "The [odd: twos and ones] are odd, so cover C, which has the two. A four and a one are"
                                                + " lonely, so leave [leaves: 1 4 5].")),
                        new Challenge(
                                PUPIL,
                                COLUMNS,
                                Board.of(7, 3, 1),
                                later("Once more. Choose your pieces, and check the marks before you take them."),
                                later("The [odd: fours and ones] are odd, so cover A. Only a two is lonely, so leave"
                                        + " [leaves: 2 3 1]."))),
                later("Choose pieces from one heap until no column is marked, and take them."),
                later("That is the whole method. [cover-up: If any column is odd on your turn, you can win.]"));
    }

    private static Lesson perfectLevel() {
        return new Lesson(
                "perfect",
                later("Beat the perfect computer"),
                Rules.PLAIN,
                Rival.PERFECT,
                later(
                        "This computer never makes a mistake. But if you leave it a lost board every turn, there is nothing it"
                                + " can do."),
                List.of(
                        new Challenge(
                                PUPIL,
                                COLUMNS,
                                Board.of(5, 6, 7),
                                later("A school's computer played this very board in 1970. Beat it!"),
                                later("Only the [odd: fours] column is odd. Try [wins: 4 from A].")),
                        new Challenge(
                                PUPIL,
                                PIECES,
                                Board.of(5, 6, 7),
                                later("The last test: the same board, with no table. Find the groups in your head."),
                                later(
                                        "[sum: 5 is 4 + 1], [sum: 6 is 4 + 2] and [sum: 7 is 4 + 2 + 1]. Count the [odd: fours]."))),
                Challenge.ANOTHER_LOST_BOARD,
                later(
                        "You beat a perfect player! And those ones and zeros in the table? That is binary, the way that computers"
                                + " count. Now try it in a real game."));
    }
}
