package org.nimscope.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.nimscope.heapgame.HeapGames;
import org.nimscope.play.Game;
import org.nimscope.rules.Board;
import org.nimscope.rules.HeapSum;
import org.nimscope.rules.Move;
import org.nimscope.rules.PlainSearch;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Solver;
import org.nimscope.tutor.Phrases;

/** Proves what the second course says, by plain search and with no help from the solver. */
class FamilyLessonsTest {
    private static final double GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

    private final Solver solver = new Solver();

    /** Judges claims about a board in a game. A law is tried on all the small boards of that game. */
    private record Judge(Ruleset rules, PlainSearch search, Board start, Board board) {
        Judge(Ruleset rules, Board start, Board board) {
            this(rules, new PlainSearch(rules), start, board);
        }

        boolean proves(String kind, String words) {
            return switch (kind) {
                case "lost" -> isLost(Board.of(numbersIn(words)));
                case "wins" ->
                    search.winningMoves(board).stream().map(Move::toString).anyMatch(words::equals);
                case "leaves" ->
                    after(board).anyMatch(left -> isLost(left) && Arrays.equals(left.heaps(), numbersIn(words)));
                case "values" -> Arrays.equals(valuesOf(board), numbersIn(words));
                case "raised" -> valuesOf(start)[0] == 3 && valuesOf(board)[0] > 3;
                case "backwards" -> always(any -> isLost(any) == after(any).noneMatch(this::isLost));
                case "sevens" ->
                    heapsUpTo(100).allMatch(heap -> isLost(heap) == (heap.heap(0) % 7 == 0 || heap.heap(0) % 7 == 2));
                case "mirror" -> LongStream.rangeClosed(1, 7).allMatch(size -> mirroringWins(Board.of(size, size)));
                case "one-row" ->
                    heapsUpTo(14).skip(1).allMatch(row -> after(row).anyMatch(left -> isTwins(left) && isLost(left)));
                case "least-missing" ->
                    always(any -> value(any)
                            == IntStream.iterate(0, next -> next + 1)
                                    .filter(number -> after(any).noneMatch(left -> value(left) == number))
                                    .findFirst()
                                    .orElseThrow());
                case "zero-is-lost" -> always(any -> isLost(any) == (value(any) == 0));
                case "equal-values" ->
                    always(any -> any.size() != 2 || isLost(any) == (valuesOf(any)[0] == valuesOf(any)[1]));
                case "lonely-values" ->
                    always(any -> value(any) == Arrays.stream(valuesOf(any)).reduce(0, (one, other) -> one ^ other)
                            && isLost(any) == (value(any) == 0));
                case "every-smaller" ->
                    always(any -> IntStream.range(0, value(any))
                            .allMatch(smaller -> after(any).anyMatch(left -> value(left) == smaller)));
                case "gaps" ->
                    Arrays.equals(
                            lostPairs()
                                    .mapToLong(pair -> pair.heap(1) - pair.heap(0))
                                    .toArray(),
                            LongStream.rangeClosed(0, 7).toArray());
                case "golden" ->
                    lostPairs()
                            .allMatch(pair -> Math.abs(pair.heap(1) - GOLDEN_RATIO * pair.heap(0)) < 1
                                    && isLost(Board.of(pair.heap(1), pair.heap(0))));
                default -> false;
            };
        }

        boolean isLost(Board any) {
            return search.of(any).lost();
        }

        int value(Board any) {
            return search.of(any).grundy();
        }

        Stream<Board> after(Board any) {
            return rules.moves(any).map(move -> rules.apply(any, move));
        }

        private long[] valuesOf(Board any) {
            return IntStream.range(0, any.size())
                    .mapToLong(
                            heap -> PlainSearch.sequence(((HeapSum) rules).ruleOf(any, heap), 13)[(int) any.heap(heap)])
                    .toArray();
        }

        private boolean always(Predicate<Board> law) {
            int heaps = rules.startingHeaps().orElse(2);
            int side = heaps == 2 ? 9 : 7;
            return IntStream.range(0, (int) Math.pow(side, heaps))
                    .mapToObj(index -> Board.of(IntStream.range(0, heaps)
                            .mapToLong(heap -> index / (long) Math.pow(side, heap) % side)
                            .toArray()))
                    .allMatch(law);
        }

        private Stream<Board> lostPairs() {
            return IntStream.range(0, 20 * 20)
                    .mapToObj(index -> Board.of(index / 20, index % 20))
                    .filter(pair -> pair.heap(0) <= pair.heap(1) && isLost(pair));
        }

        private boolean mirroringWins(Board twins) {
            return isLost(twins) && after(twins).allMatch(left -> after(left).anyMatch(FamilyLessonsTest::isTwins));
        }
    }

    static List<Lesson> lessons() {
        return FamilyLessons.ALL;
    }

    /** A challenge's words speak of the board on which the pupil first moves. */
    private Judge judgeOf(Lesson lesson, int index) {
        Game game = new Progress(Set.of(), LessonTry.at(lesson, index), 0)
                .retry(solver)
                .attempt()
                .game();
        return new Judge(game.ruleset(), game.start(), game.board());
    }

    @ParameterizedTest(name = "lesson {index}")
    @MethodSource("lessons")
    void everyClaimIsTrueAndThePupilsSideWins(Lesson lesson) {
        for (int index = 0; index < lesson.challenges().size(); index++) {
            Challenge challenge = lesson.challenges().get(index);
            Judge judge = judgeOf(lesson, index);
            String text = String.join(
                    " ", lesson.markedIdea(), challenge.markedPrompt(), challenge.markedHint(), lesson.markedMoral());
            Claims.CLAIM
                    .matcher(text)
                    .results()
                    .forEach(claim -> assertThat(judge.proves(claim.group(1), claim.group(2)))
                            .as(claim.group())
                            .isTrue());
            assertThat(Claims.CLAIM.matcher(text).replaceAll("").replaceAll("19\\d\\d", ""))
                    .as("outside claims, the only figures are years")
                    .doesNotContainPattern("[\\d\\[\\]]");
            if (challenge.start() == Challenge.Start.PUPIL || challenge.start() == Challenge.Start.COMPUTER) {
                assertThat(judge.isLost(judge.board())).as(challenge.prompt()).isFalse();
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kayles     | lost     | 1 2
            kayles     | wins     | 1 from A
            kayles     | leaves   | 5 5
            kayles     | values   | 3 and 3
            kayles     | raised   | nothing has moved
            kayles     | sevens   | a law of another game
            take:1,3,4 | one-row  | a law of another game
            take:1,3,4 | gaps     | a law of another game
            take:1,3,4 | golden   | a law of another game
            kayles     | no-such  | law
            """)
    void aFalseClaimIsCaught(String game, String kind, String words) {
        assertThat(new Judge(HeapGames.named(game, false), Board.of(6, 4), Board.of(6, 4)).proves(kind, words))
                .isFalse();
    }

    @Test
    void everyChartEndsTrueAndTakesOnlyRightAnswers() {
        List<Chart> charts = lessons().stream()
                .flatMap(lesson -> lesson.challenges().stream())
                .flatMap(challenge -> challenge.chart().stream())
                .toList();
        assertThat(charts).extracting(Chart::kind).contains(Chart.Kind.values());
        for (Chart chart : charts) {
            PlainSearch search = new PlainSearch(chart.rules());
            Marking marking = new Marking(chart, List.of());
            int choices = switch (chart.kind()) {
                case COLOUR -> 2;
                case VALUES -> Marking.LARGEST_VALUE + 1;
                case FIND -> chart.boards().size() - chart.given();
            };
            // A pupil who tries every answer in turn gets there, and no cell is ever marked falsely on the way.
            for (int tries = 0; !marking.isDone(); tries++) {
                assertThat(tries).isLessThan(200);
                marking = marking.with(tries % choices + (chart.kind() == Chart.Kind.FIND ? chart.given() : 0));
                for (Marking.Cell cell : marking.cells()) {
                    PlainSearch.Worth worth = search.of(cell.board());
                    assertThat(cell.outcome()).isIn(Outcome.UNKNOWN, worth.lost() ? Outcome.LOSS : Outcome.WIN);
                    cell.value().ifPresent(value -> assertThat(value).isEqualTo(worth.grundy()));
                }
            }
            assertThat(marking.cells()).extracting(Marking.Cell::outcome).doesNotContain(Outcome.UNKNOWN);
        }
    }

    @Test
    void aWrongMarkIsExplainedAndTheQuestionStays() {
        Progress colouring = open("backwards").mark(solver, Marking.LOST);
        assertThat(text(colouring))
                .isEqualTo(
                        "Not quite. From 1, a move leaves 0, which is lost. Is a heap of 1 won or lost for whoever must move?");
        assertThat(text(colouring.mark(solver, Marking.WON).mark(solver, Marking.WON)))
                .startsWith("Not quite. No move from 2 leaves a lost board.");
        assertThat(text(open("values").mark(solver, 0))).contains("a move leaves the value 0", "a heap of 1?");
        assertThat(text(open("values").mark(solver, 2))).contains("2 is missing, but so is a smaller number");
        assertThat(text(open("queen").mark(solver, 63))).contains("From 7 7, a move leaves 0 0");
        assertThatThrownBy(() -> open("queen").mark(solver, 0)).hasMessageContaining("0 0 is marked already");
        assertThatThrownBy(() -> open("queen").move(solver, Move.of(1, 1))).hasMessageContaining("to be marked");
        assertThatThrownBy(() -> open("mirror").mark(solver, 0)).hasMessageContaining("nothing to mark");
    }

    @Test
    void aMirrorsHintsAlwaysMirror() {
        for (long seed = 0; seed < 10; seed++) {
            Progress progress =
                    new Progress(Set.of(), LessonTry.at(Lessons.withId("mirror").orElseThrow(), 2), seed);
            while (!progress.attempt().isWon()) {
                Game game = progress.attempt().game();
                List<String> hints = new Commentary(solver, progress.attempt()).hints();
                Move advised = game.ruleset()
                        .moves(game.board())
                        .filter(move -> hints.contains(Phrases.instruction(game.ruleset(), game.board(), move)))
                        .findFirst()
                        .orElseThrow();
                assertThat(isTwins(game.play(advised).board())).isTrue();
                progress = progress.move(solver, advised);
            }
        }
    }

    private Progress open(String id) {
        return Progress.start(1).open(solver, Lessons.withId(id).orElseThrow());
    }

    private String text(Progress progress) {
        return new Commentary(solver, progress.attempt()).text();
    }

    private static boolean isTwins(Board board) {
        return Arrays.stream(board.heaps())
                .allMatch(size -> size == 0
                        || Arrays.stream(board.heaps())
                                                .filter(other -> other == size)
                                                .count()
                                        % 2
                                == 0);
    }

    private static Stream<Board> heapsUpTo(long largest) {
        return LongStream.rangeClosed(0, largest).mapToObj(Board::of);
    }

    private static long[] numbersIn(String words) {
        return Pattern.compile("\\d+")
                .matcher(words)
                .results()
                .mapToLong(number -> Long.parseLong(number.group()))
                .toArray();
    }
}
