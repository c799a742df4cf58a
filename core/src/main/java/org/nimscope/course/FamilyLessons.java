package org.nimscope.course;

import static org.nimscope.course.Challenge.Picture.PIECES;
import static org.nimscope.course.Challenge.Picture.UNAIDED;
import static org.nimscope.course.Challenge.Picture.VALUES;
import static org.nimscope.course.Challenge.Start.CHOICE;
import static org.nimscope.course.Challenge.Start.COMPUTER;
import static org.nimscope.course.Challenge.Start.PUPIL;
import static org.nimscope.words.Words.later;

import java.util.List;
import org.nimscope.heapgame.HeapGames;
import org.nimscope.match.FamilyGame;
import org.nimscope.rules.Board;
import org.nimscope.rules.Ruleset;

/** The second course, "Every game is Nim in disguise". See {@link Lessons} for how to write a lesson. */
final class FamilyLessons {
    private static final Ruleset ONE_THREE_FOUR = FamilyGame.ONE_THREE_FOUR.rules();
    private static final Ruleset KAYLES = FamilyGame.KAYLES.rules();
    private static final Ruleset WYTHOFF = FamilyGame.WYTHOFF.rules();
    private static final Ruleset THREE_GAMES = FamilyGame.THREE_GAMES.rules();
    private static final Ruleset TAKE_AND_NIM = HeapGames.named("take:1,3,4+nim", false);
    private static final Ruleset KAYLES_AND_NIM = HeapGames.named("kayles+nim", false);

    private static final String LEAVE_A_LOST_HEAP = later("Leave a lost heap.");
    private static final String LEAVE_NO_MARK = later("Choose a move that leaves no mark in the table of values.");
    private static final String COUNT_UP =
            later("Is zero among those values? If so, is one? Go on until a number is missing.");

    static final List<Lesson> ALL =
            List.of(backwards(), pattern(), mirror(), values(), disguise(), threeGames(), queen(), unaided());

    private FamilyLessons() {}

    private static Lesson backwards() {
        Chart chart = new Chart(Chart.Kind.COLOUR, ONE_THREE_FOUR, 10, 10, 1);
        return new Lesson(
                "backwards",
                later("Work backwards"),
                ONE_THREE_FOUR,
                Rival.PERFECT,
                later(
                        "A new game! Start from its end, where [lost: 0] is lost. [backwards: A heap is won if some move leaves a lost heap. If none does, it is lost.]"),
                List.of(
                        Challenge.toMark(
                                chart,
                                later("Colour the heaps, from the smallest up."),
                                later("Look at the heaps that a move can leave. Is one of them lost?")),
                        new Challenge(
                                        PUPIL,
                                        PIECES,
                                        Board.of(8),
                                        later("Now use your colours. Leave a lost heap, every turn."),
                                        later("Take enough to leave [leaves: 7]."))
                                .beside(chart)),
                LEAVE_A_LOST_HEAP,
                later("[backwards: Working backwards finds every lost heap], however odd the rules are."));
    }

    private static Lesson pattern() {
        return new Lesson(
                "pattern",
                later("Find the pattern"),
                ONE_THREE_FOUR,
                Rival.PERFECT,
                later("You need not work backwards for ever. Look at the steps from one lost heap to the next."),
                List.of(
                        Challenge.toMark(
                                new Chart(Chart.Kind.FIND, ONE_THREE_FOUR, 30, 10, 10),
                                later("Find the other lost heaps on the chart."),
                                later("[sevens: The steps go two, five, two, five.]")),
                        new Challenge(
                                        PUPIL,
                                        PIECES,
                                        Board.of(20),
                                        later("[sevens: In rows of seven, the lost heaps line up.] Win from here."),
                                        later("Take enough to leave [leaves: 16]."))
                                .beside(new Chart(Chart.Kind.COLOUR, ONE_THREE_FOUR, 21, 7, 1)),
                        new Challenge(
                                CHOICE,
                                PIECES,
                                Board.of(14),
                                Challenge.FIRST_OR_SECOND,
                                later("[lost: 14] is two whole sevens."))),
                LEAVE_A_LOST_HEAP,
                later("[sevens: A heap is lost when it is whole sevens, or whole sevens and two more.]"));
    }

    private static Lesson mirror() {
        return new Lesson(
                "mirror",
                later("Be a mirror"),
                KAYLES,
                Rival.PERFECT,
                later(
                        "This is Kayles. Knock down one pin, or two that stand side by side. The gap stays. [mirror: If two rows match, you can copy every move in the other row.]"),
                List.of(
                        new Challenge(
                                COMPUTER,
                                PIECES,
                                Board.of(4, 4),
                                later("The computer starts. Be its mirror."),
                                later("Knock down the same pins in the other row.")),
                        new Challenge(
                                PUPIL,
                                PIECES,
                                Board.of(7),
                                later("One row. Can you turn it into two that match?"),
                                later("Knock down the middle pin, to leave [leaves: 3 3].")),
                        new Challenge(
                                PUPIL,
                                PIECES,
                                Board.of(10),
                                later("This row has no middle pin."),
                                later("Knock down the two in the middle, to leave [leaves: 4 4]."))),
                later("Leave a lost board. If you can, give every row of pins a twin."),
                later(
                        "[one-row: Whoever starts on a single row can always win.] But rows that differ need a new idea."));
    }

    private static Lesson values() {
        Chart chart = new Chart(Chart.Kind.VALUES, ONE_THREE_FOUR, 8, 8, 1);
        return new Lesson(
                "values",
                later("The least missing number"),
                ONE_THREE_FOUR,
                Rival.PERFECT,
                later(
                        "Give each heap a number, its value. [least-missing: List the values that its moves can leave. Its own value is the least number, from zero up, that is missing.]"),
                List.of(
                        Challenge.toMark(chart, later("Give each heap its value, from the smallest up."), COUNT_UP),
                        new Challenge(
                                        PUPIL,
                                        PIECES,
                                        Board.of(4, 5),
                                        later(
                                                "[equal-values: Two heaps of equal value are a lost board.] Make the values equal."),
                                        later("The values are [values: 2 and 3]. Try [wins: 1 from B]."))
                                .beside(chart),
                        Challenge.toMark(
                                new Chart(Chart.Kind.VALUES, KAYLES, 7, 7, 1),
                                later(
                                        "Now Kayles, where a move may leave two rows. [lonely-values: Pair off the groups in their values, and add up the lonely ones.]"),
                                COUNT_UP)),
                later("Leave two heaps of equal value."),
                later(
                        "[zero-is-lost: The lost heaps are just those of value zero.] The other values say more than just won."));
    }

    private static Lesson disguise() {
        return new Lesson(
                "disguise",
                later("Nim in disguise"),
                KAYLES_AND_NIM,
                Rival.RAISING,
                later(
                        "[every-smaller: A heap of value three can move to the values two, one and zero, like a Nim heap of three.] [equal-values: So side by side, the two are a lost board.]"),
                List.of(
                        new Challenge(
                                        COMPUTER,
                                        VALUES,
                                        Board.of(5, 3),
                                        later("The computer starts. Copy its value, not its move."),
                                        later("Give the other heap the same value."))
                                .in(TAKE_AND_NIM),
                        new Challenge(
                                COMPUTER,
                                VALUES,
                                Board.of(6, 3),
                                later(
                                        "[raised: The computer starts by raising a value of three], which no Nim heap can do. Bring it back down."),
                                later("Take [wins: 2 from A] at one end, and the values match again.")),
                        new Challenge(
                                PUPIL,
                                VALUES,
                                Board.of(7, 5),
                                later("Your turn to start. Make the values match."),
                                later("The values are [values: 2 and 5]. Try [wins: 3 from B]."))),
                LEAVE_NO_MARK,
                later(
                        "[every-smaller: A raised value can always be brought back], so raising never helps. Sprague found this in 1935, and Grundy in 1939."));
    }

    private static Lesson threeGames() {
        return new Lesson(
                "three-games",
                later("Three games at once"),
                THREE_GAMES,
                Rival.PERFECT,
                later(
                        "Each heap has a game of its own. [lonely-values: Use your columns on the values, and not on the sizes.]"),
                List.of(
                        new Challenge(
                                PUPIL,
                                VALUES,
                                Board.of(5, 4, 3),
                                later("Find the odd column, and change a value to mend it."),
                                later("The values are [values: 3, 1 and 3]. Try [wins: 1 from C].")),
                        new Challenge(
                                CHOICE,
                                VALUES,
                                Board.of(4, 6, 1),
                                later("Look at the counts. First or second?"),
                                later("The values are [values: 2, 3 and 1], so [lost: 4 6 1] is lost.")),
                        new Challenge(
                                        PUPIL,
                                        VALUES,
                                        Board.of(8, 6, 2),
                                        later(
                                                "Three games that you have never played. The table is all that you need."),
                                        later("The values are [values: 2, 1 and 2]. Try [wins: 1 from B]."))
                                .in(HeapGames.named("grundy+squares+lasker", false))),
                LEAVE_NO_MARK,
                later("[lonely-values: Any such games, side by side, are one game of Nim.]"));
    }

    private static Lesson queen() {
        Chart chart = new Chart(Chart.Kind.FIND, WYTHOFF, 64, 8, 1);
        return new Lesson(
                "queen",
                later("The queen's safe squares"),
                WYTHOFF,
                Rival.PERFECT,
                later(
                        "In Wythoff's game, picture a queen who moves left, down or slantwise, towards the corner. A square is safe to leave her on if it is a lost board."),
                List.of(
                        Challenge.toMark(
                                chart,
                                later(
                                        "[backwards: The corner is safe, so the squares that can reach it are not.] Find the other safe squares."),
                                later("Try the unshaded square that is nearest to the corner.")),
                        new Challenge(
                                        PUPIL,
                                        PIECES,
                                        Board.of(7, 6),
                                        later("Move the queen to a safe square, every turn."),
                                        later("Go down, to leave [leaves: 7 4]."))
                                .beside(chart),
                        new Challenge(
                                CHOICE,
                                PIECES,
                                Board.of(10, 6),
                                later("A bigger board, with no marks. First or second?"),
                                later(
                                        "[gaps: In the safe pairs, the heaps differ by one, then two, then three.] Next comes [lost: 10 6]."))),
                later("Move the queen to a safe square, every turn."),
                later(
                        "[golden: The safe squares lie along two lines, whose slopes come from the golden ratio.] The map shows them."));
    }

    private static Lesson unaided() {
        return new Lesson(
                "unaided",
                later("Beat it unaided"),
                THREE_GAMES,
                Rival.PERFECT,
                later(
                        "No table, no hints, and the computer never slips. Work out each heap's value, and use your columns in your head."),
                List.of(
                        new Challenge(CHOICE, UNAIDED, Board.of(12, 3), Challenge.FIRST_OR_SECOND, "").in(TAKE_AND_NIM),
                        new Challenge(
                                CHOICE, UNAIDED, Board.of(11, 5, 3), later("The last test. First or second?"), "")),
                later("You are on your own now."),
                later(
                        "You beat a perfect player at three games at once! Now try a real game, or invent a game of your own."));
    }
}
