package org.nimscope.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.chance.Dice;
import org.nimscope.heapgame.HeapGames;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.HeapRule;
import org.nimscope.rules.PlainSearch;

class SequenceTest {
    private static Sequence upTo(String game, long heap, int threads) {
        return Solver.builder().threads(threads).build().sequence(HeapGames.heapRule(game), heap, Budget.DEFAULT);
    }

    private static long[] valuesOf(Sequence sequence) {
        return LongStream.range(0, sequence.size()).map(sequence::valueOf).toArray();
    }

    /** Every split of every heap, with no streams, so that it can judge some thousands of heaps. */
    private static long[] plainOctal(String code, int size) {
        String digits = code.equals("grundy") ? "4" : code.replace(".", "");
        int[] values = new int[size];
        for (int heap = 1; heap < size; heap++) {
            boolean[] left = new boolean[1 << 11];
            for (int take = 0; take < digits.length() && take <= heap; take++) {
                int digit = digits.charAt(take) - '0';
                int rest = heap - take;
                left[values[rest]] |= take > 0 && (digit & (rest == 0 ? 1 : 2)) != 0;
                for (int part = 1; (digit & 4) != 0 && 2 * part <= rest - (code.equals("grundy") ? 1 : 0); part++) {
                    left[values[part] ^ values[rest - part]] = true;
                }
            }
            while (left[values[heap]]) {
                values[heap]++;
            }
        }
        return Arrays.stream(values).asLongStream().toArray();
    }

    static Stream<String> codes() {
        Dice dice = Dice.splitMix(27);
        Stream<String> drawn = Stream.generate(() -> (dice.nextInt(4) == 0 ? "4." : "0.")
                        + Long.toOctalString(512 + dice.nextInt(512)).substring(1)
                        + (1 + dice.nextInt(7)))
                .limit(24);
        return Stream.concat(
                Stream.of(
                        "grundy",
                        "0.6",
                        "0.007",
                        "0.127",
                        "0.106",
                        "0.376",
                        "0.354",
                        "0.6" + "0".repeat(27) + "4",
                        "0.6" + "0".repeat(28) + "4",
                        "0.04",
                        "0." + "0".repeat(150) + "7",
                        "0.3" + "0".repeat(200) + "36"),
                drawn);
    }

    @ParameterizedTest
    @MethodSource("codes")
    void theRareValuesMethodAgreesWithListingEverySplit(String code) {
        assertThat(valuesOf(upTo(code, 2_999, 1))).isEqualTo(plainOctal(code, 3_000));
    }

    @ParameterizedTest
    @ValueSource(strings = {"grundy", "0.6", "0.007", "0.127", "0.644", "0.376"})
    void threadsChangeNoValue(String code) {
        long[] plain = plainOctal(code, 12_000);
        assertThat(valuesOf(upTo(code, plain.length - 1, 3))).isEqualTo(plain);
    }

    @Test
    void squaresAreRightAcrossPages() {
        long[] plain = new long[70_000];
        for (int heap = 1; heap < plain.length; heap++) {
            BitSet left = new BitSet();
            for (int root = 1; root * root <= heap; root++) {
                left.set((int) plain[heap - root * root]);
            }
            plain[heap] = left.nextClearBit(0);
        }
        assertThat(valuesOf(upTo("squares", plain.length - 1, 2))).isEqualTo(plain);
    }

    @Test
    void takeGamesHaveTheirLeastPeriodFromItsLeastStart() {
        Dice dice = Dice.splitMix(5);
        for (int i = 0; i < 40; i++) {
            int from = 1 + dice.nextInt(12);
            String others = Arrays.stream(dice.longs(dice.nextInt(4), 1, 20))
                    .mapToObj(take -> "," + take)
                    .collect(Collectors.joining());
            HeapRule rule = HeapGames.heapRule("take:" + from + "-" + (from + dice.nextInt(4)) + others);
            long[] plain = PlainSearch.sequence(rule, 1_500);
            Sequence sequence = new Solver().sequence(rule, plain.length - 1, Budget.DEFAULT);
            assertThat(valuesOf(sequence)).as(rule.id()).isEqualTo(plain);
            IntUnaryOperator startOf = length -> 1
                    + IntStream.range(0, plain.length - length)
                            .filter(heap -> plain[heap] != plain[heap + length])
                            .max()
                            .orElse(-1);
            int length = IntStream.range(1, 500)
                    .filter(each -> startOf.applyAsInt(each) < 700)
                    .findFirst()
                    .orElseThrow();
            assertThat(sequence.period()).as(rule.id()).contains(new Period(startOf.applyAsInt(length), length));
        }
    }

    @Test
    void aValueMayPassTwoBytes() {
        Sequence sequence = upTo("take:1-70000,200000", 140_002, 1);
        assertThat(LongStream.of(65_535, 65_536, 70_000, 70_001, 140_001).map(sequence::valueOf))
                .containsExactly(65_535L, 65_536L, 70_000L, 0L, 70_000L);
    }

    /** The last column is the least heap that the theorem needs: 2s + 2p + t - 1 for a code, and s + p + t - 1 for a take game. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kayles     | 71     | 12     | 167
            0.137      | 52     | 34     | 174
            0.3        | 0      | 2      | 6
            .156       | 3479   | 349    | 7658
            0.127      | 46578  | 4      | 93166
            0.16       | 105351 | 149459 | 509621
            take:1,3,4 | 0      | 7      | 10
            take:2,4,7 | 8      | 3      | 17
            """)
    void aPeriodIsGivenFromTheFirstHeapThatProvesIt(String game, long start, long length, long proving) {
        assertThat(upTo(game, proving - 1, 2).period()).isEmpty();
        assertThat(upTo(game, proving, 2).period()).contains(new Period(start, length));
    }

    @Test
    void withNoLimitItListsTheFirstPeriodAndKnowsEveryHeap() {
        Sequence kayles = new Solver().sequence(HeapGames.heapRule("kayles"), Budget.DEFAULT);
        assertThat(kayles.size()).isEqualTo(83);
        assertThat(kayles.valueOf(Board.MAX_HEAP)).isEqualTo(1);
        assertThat(kayles.obstacle()).isEmpty();
    }

    @Test
    void officersHasItsPublishedRareHeapsAndNoPeriod() {
        Sequence officers = upTo("officers", 70_000, 2);
        assertThat(officers.period()).isEmpty();
        assertThat(officers.rare().map(rare -> List.of(rare.heaps(), rare.lastHeap())))
                .contains(List.of(1_584L, 20_627L));
        assertThatThrownBy(() -> officers.valueOf(70_001)).hasMessageContaining("not known");
    }

    @Test
    void aCancelKeepsWhatIsDone() {
        AtomicLong done = new AtomicLong();
        Budget budget =
                Budget.DEFAULT.reportingTo((heaps, last) -> done.set(heaps)).cancelledWhen(() -> done.get() > 3_000);
        Sequence grundy = new Solver().sequence(HeapGames.heapRule("grundy"), budget);
        assertThat(grundy.obstacle()).contains(Verdict.Obstacle.CANCELLED);
        assertThat(valuesOf(grundy)).hasSizeBetween(3_001, 3_100).isEqualTo(plainOctal("grundy", (int) grundy.size()));
    }

    @Test
    void tooManyValuesAreRefusedBeforeAnyWork() {
        Solver small = Solver.builder().memory(1 << 20).build();
        Budget watched = Budget.DEFAULT.reportingTo((heaps, last) -> {
            throw new AssertionError("work began");
        });
        assertThatThrownBy(() -> small.sequence(HeapGames.heapRule("grundy"), 1_000_000, watched))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("2.1 MB");
        assertThat(small.sequence(HeapGames.heapRule("take:1,999999999"), Budget.DEFAULT)
                        .obstacle())
                .contains(Verdict.Obstacle.MEMORY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"grundy", "0.007", "squares"})
    void aSequenceThatIsReadInStepsGetsFurtherEachTimeHoweverShortTheyAre(String game) {
        HeapRule rule = HeapGames.heapRule(game);
        Solver stepping = Solver.withoutThreadsOrFiles(1 << 26);
        long[] plain = PlainSearch.sequence(rule, 1_500);
        for (long known = 0; known < plain.length; ) {
            // Each step is stopped as soon as it has begun.
            AtomicInteger polls = new AtomicInteger();
            Budget brief = Budget.DEFAULT.cancelledWhen(() -> polls.getAndIncrement() > 0);
            long[] values = stepping.readSequence(
                    rule,
                    plain.length - 1,
                    brief,
                    read -> LongStream.range(0, read.size()).map(read::valueOf).toArray());
            assertThat((long) values.length).isGreaterThan(known);
            assertThat(plain).startsWith(values);
            known = values.length;
        }
    }
}
