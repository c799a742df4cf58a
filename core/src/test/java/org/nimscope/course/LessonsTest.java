package org.nimscope.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.nimscope.rules.Board;
import org.nimscope.rules.Exhaustive;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.solver.ResidueRule;
import org.nimscope.tutor.Columns;

/** Proves what the lessons of Nim say, by plain search and with no help from the solver. */
class LessonsTest {
    /** Each law holds on every board of four heaps of up to 7, and on single heaps of up to 12. */
    private static final Map<String, BiPredicate<Judge, Board>> LAWS = Map.ofEntries(
            Map.entry("one-heap", (judge, board) -> board.liveHeaps() != 1 || !judge.isLost(board)),
            Map.entry("equal-heaps", (judge, board) -> !isEqualPair(board) || judge.isLost(board)),
            Map.entry(
                    "one-two-three",
                    (judge, board) -> !Arrays.equals(live(board), new long[] {1, 2, 3})
                            || judge.after(board)
                                    .allMatch(left -> judge.after(left).anyMatch(LessonsTest::isEqualPair))),
            Map.entry("partners", (judge, board) -> judge.isLost(board) == (xor(board) == 0)),
            Map.entry(
                    "must-spoil",
                    (judge, board) -> xor(board) != 0 || judge.after(board).allMatch(left -> xor(left) != 0)),
            Map.entry("cover-up", LessonsTest::coveringUpWins),
            Map.entry("digits", (judge, board) -> {
                Columns table = Columns.of(judge.rules(), board);
                return IntStream.range(0, table.columns().size()).allMatch(at -> {
                    Columns.Column column = table.columns().get(at);
                    return column.sum() == count(board, column.weight())
                            && table.rows().stream()
                                    .allMatch(row -> row.bits().get(at) == row.heap() / column.weight() % 2);
                });
            }),
            Map.entry(
                    "fours",
                    (judge, board) -> board.liveHeaps() != 1 || judge.isLost(board) == (board.largest() % 4 == 0)),
            Map.entry("leftovers", (judge, board) -> judge.isLost(board) == (xor(board) % 4 == 0)),
            Map.entry(
                    "misere",
                    (judge, board) -> judge.isLost(board)
                            == (board.largest() <= 1 ? board.liveHeaps() % 2 == 1 : xor(board) == 0)),
            Map.entry(
                    "threes",
                    (judge, board) -> judge.isLost(board)
                            == LongStream.of(1, 2, 4, 8).allMatch(size -> count(board, size) % 3 == 0)));

    private record Judge(Rules rules, Exhaustive search) {
        Judge(Rules rules) {
            this(rules, new Exhaustive(rules));
        }

        boolean isLost(Board board) {
            return search.isLost(board);
        }

        Stream<Board> after(Board board) {
            return search.moves(board).stream().map(move -> rules.apply(board, move));
        }

        /** Whether a claim is true, with {@code board} as the challenge's. */
        boolean proves(String kind, String words, Board board) {
            return switch (kind) {
                case "lost" -> isLost(boardOf(words));
                case "wins" ->
                    search.winningMoves(board).stream().map(Move::toString).anyMatch(words::equals);
                case "leaves" ->
                    isLost(boardOf(words))
                            && after(board).anyMatch(left -> Arrays.equals(live(left), live(boardOf(words))));
                case "sum" -> isSplitting(words);
                case "odd" -> marked(board).equals(List.of(words.split(", | and ", -1)));
                case "fools-1955" ->
                    !isLost(boardOf(words))
                            && ResidueRule.move(rules, boardOf(words)).isEmpty();
                default ->
                    LAWS.containsKey(kind)
                            && smallBoards().allMatch(any -> LAWS.get(kind).test(this, any));
            };
        }

        private List<String> marked(Board board) {
            return Stream.of("sixteens", "eights", "fours", "twos", "ones")
                    .filter(name -> count(
                                            board,
                                            Map.of("sixteens", 16, "eights", 8, "fours", 4, "twos", 2, "ones", 1)
                                                    .get(name))
                                    % (rules.maxHeaps() + 1)
                            != 0)
                    .toList();
        }
    }

    static List<Lesson> lessons() {
        return Lessons.ALL.stream()
                .filter(lesson -> lesson.part() != Lesson.Part.FAMILY)
                .toList();
    }

    @ParameterizedTest(name = "lesson {index}")
    @MethodSource("lessons")
    void everyClaimIsTrue(Lesson lesson) {
        Judge judge = new Judge((Rules) lesson.rules());
        check(judge, lesson.markedIdea() + " " + lesson.markedMoral(), Board.of(0));
        for (Challenge challenge : lesson.challenges()) {
            check(judge, challenge.markedPrompt() + " " + challenge.markedHint(), challenge.board());
        }
    }

    private static void check(Judge judge, String text, Board board) {
        Claims.CLAIM
                .matcher(text)
                .results()
                .forEach(claim -> assertThat(judge.proves(claim.group(1), claim.group(2), board))
                        .as(claim.group())
                        .isTrue());
        assertThat(Claims.CLAIM.matcher(text).replaceAll("").replaceAll("19\\d\\d", ""))
                .as("outside claims, the only figures are years")
                .doesNotContainPattern("[\\d\\[\\]]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lost       | 1 2 4
            wins       | 1 from A
            leaves     | 1 2 3
            sum        | 6 is 3 + 3
            odd        | twos
            fools-1955 | 1 2 3
            threes     | a law of other rules
            no-such    | law
            """)
    void aFalseClaimIsCaught(String kind, String words) {
        assertThat(new Judge(Rules.PLAIN).proves(kind, words, Board.of(5, 6, 7)))
                .isFalse();
    }

    @ParameterizedTest(name = "lesson {index}")
    @MethodSource("lessons")
    void whereThePupilHasNoChoiceTheirSideWins(Lesson lesson) {
        Judge judge = new Judge((Rules) lesson.rules());
        for (Challenge challenge : lesson.challenges()) {
            // One board is lost on purpose; ProgressTest beats the machine on it.
            if (challenge.start() != Challenge.Start.CHOICE
                    && !challenge.markedPrompt().contains("[lost: ")) {
                assertThat(judge.isLost(challenge.board()))
                        .as(challenge.prompt())
                        .isEqualTo(challenge.start() == Challenge.Start.COMPUTER);
            }
        }
    }

    @Test
    void idsAreThoseThatPupilsHaveStored() {
        assertThat(Lessons.ALL)
                .extracting(Lesson::id)
                .doesNotHaveDuplicates()
                .contains(
                        ("one-heap copying lost-boards one-two-three groups even-columns several-odd perfect cap misere"
                                        + " several-heaps whirlwind backwards pattern mirror values disguise three-games queen unaided")
                                .split(" ", -1));
    }

    private static boolean coveringUpWins(Judge judge, Board board) {
        long biggestOdd = Long.highestOneBit(xor(board));
        int[] candidates = IntStream.range(0, board.size())
                .filter(heap -> (board.heap(heap) & biggestOdd) != 0)
                .toArray();
        for (int heap : candidates) {
            long lonely = xor(board) ^ board.heap(heap);
            if (!judge.isLost(judge.rules().apply(board, Move.single(board, heap, board.heap(heap) - lonely)))) {
                return false;
            }
        }
        return biggestOdd == 0 || candidates.length > 0;
    }

    private static boolean isSplitting(String words) {
        long[] numbers = boardOf(words.replaceAll(" is | \\+ ", " ")).heaps();
        long rest = numbers[0];
        for (int i = 1; i < numbers.length; i++) {
            if (numbers[i] != Long.highestOneBit(rest)) {
                return false;
            }
            rest -= numbers[i];
        }
        return rest == 0;
    }

    private static Stream<Board> smallBoards() {
        List<Board> boards = new ArrayList<>();
        for (int i = 0; i < 4096; i++) {
            long[] heaps = {i % 8, i / 8 % 8, i / 64 % 8, i / 512};
            Arrays.sort(heaps);
            boards.add(Board.of(heaps));
        }
        return Stream.concat(
                boards.stream().distinct(), LongStream.rangeClosed(8, 12).mapToObj(Board::of));
    }

    private static Board boardOf(String words) {
        return Board.of(
                Stream.of(words.split(" ", -1)).mapToLong(Long::parseLong).toArray());
    }

    private static long[] live(Board board) {
        return Arrays.stream(board.heaps()).filter(heap -> heap > 0).toArray();
    }

    private static boolean isEqualPair(Board board) {
        return board.liveHeaps() == 2 && live(board)[0] == live(board)[1];
    }

    private static long xor(Board board) {
        return Arrays.stream(board.heaps()).reduce(0, (a, b) -> a ^ b);
    }

    private static long count(Board board, long size) {
        return Arrays.stream(board.heaps()).filter(heap -> (heap & size) != 0).count();
    }
}
