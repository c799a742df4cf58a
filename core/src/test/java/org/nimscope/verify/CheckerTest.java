package org.nimscope.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.nimscope.rules.Board;
import org.nimscope.rules.Exhaustive;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Samples;
import org.nimscope.solver.Budget;
import org.nimscope.solver.ResidueRule;
import org.nimscope.solver.Solver;
import org.nimscope.table.Filler;
import org.nimscope.table.Shape;

class CheckerTest {
    private static final Checker CHECKER = new Checker(Duration.ofHours(1), 3);

    private static List<Board> boardsUnder(Board limits) {
        Shape shape = Filler.shape(limits);
        return LongStream.range(0, shape.boards())
                .mapToObj(rank -> {
                    long[] heaps = new long[Math.max(1, limits.liveHeaps())];
                    shape.unrank(shape.levels(), rank, heaps);
                    return Board.of(heaps);
                })
                .toList();
    }

    private static Claim claim(Rules rules, Board limits, Stream<Board> lost) {
        return Claim.of(rules, limits, lost, outside -> {
            throw new AssertionError(outside + " is under " + limits);
        });
    }

    @Property(tries = 150, seed = "1902")
    void theTrueSetHoldsAndAnyOtherFailsAtItsFirstWrongBoard(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Rules rules = Samples.rules(random);
        Board limits = Samples.board(random);
        Exhaustive search = new Exhaustive(rules);
        List<Board> boards = boardsUnder(limits);
        assertThat(CHECKER.check(claim(rules, limits, boards.stream().filter(search::isLost)), share -> {}))
                .isEqualTo(new Report(boards.size(), boards.size(), 0, Optional.empty(), true));

        int first = random.nextInt(boards.size());
        List<Board> turned = List.of(boards.get(first), boards.get(random.nextInt(first, boards.size())));
        Claim wrong =
                claim(rules, limits, boards.stream().filter(board -> search.isLost(board) != turned.contains(board)));
        Report report = CHECKER.check(wrong, share -> {});
        Flaw flaw = report.flaw().orElseThrow();
        assertThat(report.exhaustive()).isTrue();
        assertThat(report.inOrder()).isEqualTo(first);
        assertThat(flaw.board()).isEqualTo(boards.get(first));
        assertThat(flaw.claimedLost()).isEqualTo(!search.isLost(flaw.board()));
        assertThat(flaw.move().isPresent())
                .isEqualTo(flaw.claimedLost() && !flaw.board().isEmpty());
        flaw.move()
                .ifPresent(move -> assertThat(search.winningMoves(flaw.board())).contains(move));
    }

    @Property(tries = 100, seed = "1903")
    void oneBoardHasAMoveIntoAnySetExactlyWhenListingFindsOne(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Rules rules = Samples.rules(random).withMisere(false);
        Board limits = Samples.board(random);
        List<Board> boards = boardsUnder(limits);
        int rarity = random.nextInt(2, 60);
        Set<Board> set =
                boards.stream().filter(board -> random.nextInt(rarity) == 0).collect(Collectors.toSet());
        Claim claim = claim(rules, limits, set.stream());
        for (int number = 0; number < boards.size(); number++) {
            Board board = boards.get(number);
            boolean hasMove = rules.moves(board)
                    .anyMatch(move -> set.contains(
                            Board.of(Arrays.stream(rules.apply(board, move).heaps())
                                    .sorted()
                                    .toArray())));
            assertThat(new OneBoard(claim, new Numbering(limits), number).flaw().isPresent())
                    .as("%s %s", rules, board)
                    .isEqualTo(hasMove == set.contains(board));
        }
    }

    @Test
    void samplesExposeTheResidueRuleAndAreNeverCalledAProof() {
        Rules rules = new Rules(3, 2, false);
        Board limits = Samples.even(6, 12);
        Claim guessed = claim(
                rules,
                limits,
                boardsUnder(limits).stream()
                        .filter(board -> ResidueRule.move(rules, board).isEmpty()));
        Sampler sampler = new Sampler(1);
        assertThat(sampler.sample(guessed, 10_000, 18_000)).isFalse();
        assertThat(sampler.report().exhaustive()).isFalse();

        Claim right = new Solver()
                .lostBoards(rules, limits, Budget.DEFAULT)
                .orElseThrow()
                .claim();
        Report report = new Checker(Duration.ZERO, 2).check(right, share -> {});
        assertThat(report.flaw()).isEmpty();
        assertThat(report.holds()).isFalse();
        assertThat(report.sampled()).isPositive();
        assertThat(report.exhaustive()).isFalse();
        assertThat(report.inOrder()).isZero();
    }

    @Test
    void withNoTimeLimitAClaimThatOutgrowsTheMemoryEndsUnsettled() {
        Claim starved = failingOnce(new OutOfMemoryError("planted"));
        Report report = new Checker(ChronoUnit.FOREVER.getDuration(), 1).check(starved, share -> {});
        assertThat(report.holds()).isFalse();
        assertThat(report.flaw()).isEmpty();
        assertThat(report.inOrder()).isEqualTo(6);
    }

    @Test
    void aThreadThatFailsLeavesNoReport() {
        assertThatThrownBy(() -> CHECKER.check(failingOnce(new StackOverflowError("planted")), share -> {}))
                .hasMessage("planted");
    }

    /** The true claim for two heaps of up to 9, which fails when it is first asked for those whose largest is 3. */
    private static Claim failingOnce(Error failure) {
        Claim right =
                claim(Rules.PLAIN, Board.of(9, 9), LongStream.range(0, 10).mapToObj(heap -> Board.of(heap, heap)));
        AtomicBoolean failed = new AtomicBoolean();
        return new Claim() {
            @Override
            public Rules rules() {
                return right.rules();
            }

            @Override
            public Board limits() {
                return right.limits();
            }

            @Override
            public long firstLost(long from, long to) {
                if (from == 6 && to > from && !failed.getAndSet(true)) {
                    throw failure;
                }
                return right.firstLost(from, to);
            }
        };
    }

    @Test
    void aListMayHaveItsHeapsInAnyOrderAndBoardsPastTheLimits() {
        List<Board> outside = new ArrayList<>();
        Stream<Board> list = Stream.of(
                Board.of(2, 0, 2), Board.of(3, 3), Board.of(0), Board.of(1, 1), Board.of(1, 1), Board.of(1, 1, 1, 1));
        assertThat(CHECKER.check(Claim.of(Rules.PLAIN, Board.of(2, 2), list, outside::add), share -> {})
                        .holds())
                .isTrue();
        assertThat(outside).containsExactly(Board.of(3, 3), Board.of(1, 1, 1, 1));
        assertThatThrownBy(() -> claim(Rules.PLAIN, Samples.even(60, 999), Stream.of()))
                .hasMessageContaining("too many boards");
    }
}
