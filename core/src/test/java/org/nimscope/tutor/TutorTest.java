package org.nimscope.tutor;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.nimscope.match.TimeLeft;
import org.nimscope.rules.Board;
import org.nimscope.rules.Exhaustive;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Samples;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Solver;
import org.nimscope.solver.Verdict;

class TutorTest {
    private final Solver solver = new Solver();

    private static String text(Explanation explanation) {
        return explanation.steps().stream().map(Explanation.Step::text).collect(Collectors.joining(" "));
    }

    private String explain(Rules rules, long... heaps) {
        return text(Explanation.of(solver, rules, Board.of(heaps), solver.solve(rules, Board.of(heaps))));
    }

    @Property(tries = 1500, seed = "1970")
    void anExplanationAgreesWithItsVerdict(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Rules rules = Samples.rules(random);
        Board board = Samples.board(random);
        Solver asked =
                random.nextBoolean() ? solver : Solver.builder().memory(0).build();
        Verdict verdict = asked.solve(rules, board);
        Explanation explanation = Explanation.of(asked, rules, board, verdict);
        assertThat(text(explanation).contains("guess")).isEqualTo(verdict.outcome() == Outcome.UNKNOWN);
        if (verdict.outcome() == Outcome.LOSS) {
            assertThat(text(explanation)).doesNotContain("wins too");
        } else {
            verdict.move().ifPresent(move -> assertThat(text(explanation)).contains(move.toString()));
        }
        for (Explanation.Step step : explanation.steps()) {
            if (step.columns() != null) {
                Board shown = Board.of(step.columns().rows().stream()
                        .mapToLong(Columns.Row::heap)
                        .toArray());
                boolean shownLost = !shown.equals(board) || verdict.outcome() == Outcome.LOSS;
                if (rules.hasFormulaUpTo(shown)) {
                    assertThat(step.columns().offenders().isEmpty())
                            .as("%s %s", rules, board)
                            .isEqualTo(shownLost);
                }
            }
        }
    }

    @Test
    void eachProofSpeaksInItsOwnTerms() {
        Rules memo = new Rules(3, 2, false);
        assertThat(explain(Rules.PLAIN, 5, 6, 7)).contains("The fours column is odd, so take 4 from any heap");
        assertThat(explain(Rules.PLAIN, 1, 4, 6))
                .contains("biggest odd column, the twos", "no partner make 4 + 1", "6 becomes 5");
        assertThat(explain(Rules.PLAIN.withMaxTake(3), 9, 6)).contains("residue");
        assertThat(explain(Rules.PLAIN.withMaxTake(3), 5, 7, 9))
                .contains("leave B with no leftover", "Its leftover of 3 becomes 0");
        assertThat(explain(Rules.PLAIN.withMaxHeaps(2), 5, 6, 7)).contains("a multiple of 3");
        assertThat(explain(Rules.PLAIN.withMisere(true), 1, 4, 5))
                .contains("no column is marked", "the board is lost", " fails: ");
        assertThat(explain(Rules.PLAIN.withMisere(true), 1, 3, 4)).contains("changes only the ending", "take 2 from C");
        assertThat(explain(Rules.PLAIN.withMisere(true), 1, 1, 4)).contains("That moment is now", "Take 3 from C");
        assertThat(explain(memo, 5, 6, 7)).contains("bring them down to the smallest");
        assertThat(explain(new Rules(3, 1, true), 20))
                .contains("leave 1, 5, 9 and so on", "Take 3 from A, leaving 17.");
        assertThat(explain(new Rules(3, 1, false), 4)).contains("leave 0 or 4", "the board is lost");
        assertThat(explain(memo, 1, 1, 1, 1, 4)).contains("table", " fails: ", "residue rule would call 1 1 1 1 4 won");
        assertThat(explain(memo, 901, 902, 903, 905, 906, 907, 909, 910)).contains("guess", "To know would take");
    }

    @Test
    void whySaysWhatAMarkMeansAndWhyEvenColumnsWinWithOneTable() {
        Board board = Board.of(5, 6, 7);
        Explanation why = Explanation.of(solver, Rules.PLAIN, board, solver.solve(Rules.PLAIN, board));
        assertThat(text(why))
                .contains("7 is 4 + 2 + 1", "marked when its count is odd", "your opponent must make some column odd");
        assertThat(why.steps()).filteredOn(step -> step.columns() != null).hasSize(1);
    }

    @Test
    void aMisereEndingUnderACapSaysWhyToTakeWhatItDoes() {
        assertThat(explain(new Rules(3, 1, true), 4, 4))
                .contains("the marking changes", "make a one: take 3 from A, whose leftover then goes from 0 to 1");
    }

    @Test
    void hintsComeInSteps() {
        assertThat(Hints.of(Rules.PLAIN, Board.of(1, 4, 6), solver.solve(Rules.PLAIN, Board.of(1, 4, 6))))
                .containsExactly("There is a winning move.", "Look at heap C.", "Take 1 from C.");
    }

    @Property(tries = 40, seed = "6")
    void aDrillRepeatsAndRises(@ForAll long seed) {
        Rules rules = Samples.rules(new SplittableRandom(seed));
        List<Board> boards = Drill.set(solver, rules, Drill.Kind.RISING, 12, seed).stream()
                .map(Drill.Puzzle::board)
                .toList();
        assertThat(Drill.set(new Solver(), rules, Drill.Kind.RISING, 12, seed))
                .extracting(Drill.Puzzle::board)
                .isEqualTo(boards);
        assertThat(boards.get(11).size()).isGreaterThan(boards.get(0).size());
    }

    @Property(tries = 40, seed = "7")
    void aDrillIsOfTheKindAskedFor(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int heaps = random.nextInt(1, 7);
        int largest = random.nextInt(1, 40);
        Drill.Kind kind = new Drill.Kind(OptionalInt.of(heaps), OptionalInt.of(largest));
        assertThat(Drill.set(solver, Samples.rules(random), kind, 8, seed))
                .hasSize(8)
                .allMatch(puzzle ->
                        puzzle.board().liveHeaps() == heaps && puzzle.board().largest() <= largest);
    }

    @Test
    void drillsExistUnderExtremeRules() {
        for (Rules rules : List.of(new Rules(1, 25, true), new Rules(2, 1000, true), new Rules(40, 12, false))) {
            assertThat(Drill.set(solver, rules, Drill.Kind.RISING, 6, 1)).hasSize(6);
        }
    }

    @Test
    void anyWinningMoveIsRightAndAWrongOneIsRefuted() {
        Function<Move, Judgement> judge =
                move -> Judgement.of(solver, Rules.PLAIN, Board.of(5, 6, 7), Optional.ofNullable(move), Budget.DEFAULT);
        assertThat(judge.apply(Move.of(0, 0, 4)).result()).isEqualTo(Judgement.Result.RIGHT);
        assertThat(judge.apply(null).result()).isEqualTo(Judgement.Result.WRONG);
        assertThat(judge.apply(Move.of(5, 0, 0)).refutation()).contains(Move.of(0, 0, 1));
    }

    @Test
    void aMapIsShadedByEitherValue() {
        Rules rules = new Rules(3, 2, false);
        Board board = Board.of(1, 0, 1, 0);
        Duration time = Duration.ofMinutes(1);
        assertThat(ValueMap.of(solver, rules, board, 1, 3, 8, ValueMap.Shade.GRUNDY, time)
                        .rows()
                        .get(4)[1])
                .isEqualTo(2);
        assertThat(ValueMap.of(solver, rules, board, 1, 3, 8, ValueMap.Shade.REMOTENESS, time)
                        .rows()
                        .get(4)[1])
                .isEqualTo(3);
        assertThat(ValueMap.of(solver, Rules.PLAIN, Board.of(1, 0, 0), 1, 2, 3, ValueMap.Shade.GRUNDY, time)
                        .rows())
                .containsExactly(new long[] {1, 0, 3}, new long[] {0, 1, 2}, new long[] {3, 2, 1});
        ValueMap misere = ValueMap.of(solver, rules.withMisere(true), board, 1, 3, 8, ValueMap.Shade.GRUNDY, time);
        assertThat(misere.largest()).isEqualTo(ValueMap.UNKNOWN);
        assertThat(misere.legend()).contains("no Grundy values");
    }

    @Test
    void aMapShowsLostBoardsAndTheResidueRulesMistakes() {
        Rules rules = new Rules(3, 2, false);
        LossMap map = LossMap.of(solver, rules, Board.of(1, 0, 1, 0), 1, 3, 8, new TimeLeft(Duration.ofMinutes(1)));
        Exhaustive search = new Exhaustive(rules);
        for (int cell = 0; cell < 64; cell++) {
            assertThat(map.rows().get(cell / 8).get(cell % 8).outcome())
                    .isEqualTo(search.isLost(Board.of(1, cell % 8, 1, cell / 8)) ? Outcome.LOSS : Outcome.WIN);
        }
        assertThat(map.rows().get(4).get(1).residueRuleWrong()).isTrue();
        assertThat(map.rows().get(0).get(1).residueRuleWrong()).isFalse();
    }
}
