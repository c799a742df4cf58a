package org.nimscope.heapgame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.nimscope.advice.Review;
import org.nimscope.advice.Tutor;
import org.nimscope.chance.Dice;
import org.nimscope.match.LivelyOpponent;
import org.nimscope.play.Game;
import org.nimscope.play.Level;
import org.nimscope.play.Side;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Cut;
import org.nimscope.rules.HeapRule;
import org.nimscope.rules.HeapSum;
import org.nimscope.rules.Move;
import org.nimscope.rules.PlainSearch;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Solver;
import org.nimscope.solver.Values;
import org.nimscope.solver.Verdict;
import org.nimscope.solver.WinningMoves;
import org.nimscope.tutor.Drill;

/** The contract of a {@link Ruleset}. A game that {@link HeapGames} names is held to it with no further word. */
class EveryGameTest {
    private static final int BOARDS = 14;
    private final Solver solver = new Solver();

    /** A user's rule, which lists the larger part of a split as the new heap and has no method but its cuts. */
    private record HalfOrSplitOdd() implements HeapRule {
        @Override
        public String id() {
            return "own";
        }

        @Override
        public String description() {
            return "take half, or split an odd heap";
        }

        @Override
        public Stream<Cut> cuts(long heap) {
            return heap % 2 == 0
                    ? Stream.of(heap / 2).filter(half -> half > 0).map(Cut::taking)
                    : Cut.splits(heap, 0).map(cut -> new Cut(0, heap - cut.splitOff()));
        }
    }

    /** A user's whole game, of which the solver can know nothing. */
    private record OnlyItsMoves(Ruleset inner) implements Ruleset {
        @Override
        public String id() {
            return "plain-" + inner.id();
        }

        @Override
        public boolean misere() {
            return inner.misere();
        }

        @Override
        public Stream<Move> moves(Board board) {
            return inner.moves(board);
        }

        @Override
        public Optional<String> objection(Board board, Move move) {
            return inner.objection(board, move);
        }

        @Override
        public Board apply(Board board, Move move) {
            return inner.apply(board, move);
        }
    }

    static Stream<Named<Ruleset>> games() {
        List<String> written = List.of(
                "take:1,3,4",
                "take:2-5",
                "take:2,5-7",
                "4.07",
                "4.0",
                "0.1",
                "0.1234567",
                "4.5306",
                "take:1-3+kayles+nim",
                "grundy+lasker+grundy");
        return Stream.of(false, true)
                .flatMap(misere -> Stream.concat(
                        Stream.concat(HeapGames.names().stream(), written.stream())
                                .map(id -> HeapGames.named(id, misere)),
                        Stream.of(
                                HeapSum.of(new HalfOrSplitOdd()).withMisere(misere),
                                new OnlyItsMoves(new Rules(2, 2, misere)))))
                .map(rules -> Named.of(rules.id() + (rules.misere() ? ", misere" : ""), rules));
    }

    private static List<Board> boards(Ruleset rules) {
        Dice dice = Dice.splitMix(rules.id().hashCode());
        int heaps = rules.startingHeaps().orElse(3);
        return Stream.generate(() -> Board.of(dice.longs(heaps, 0, heaps == 2 ? 18 : 7)))
                .limit(BOARDS)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("games")
    void theSolverAgreesWithPlainSearch(Ruleset rules) {
        PlainSearch plain = new PlainSearch(rules);
        for (Board start : boards(rules)) {
            // One move on as well, where a split has added a heap.
            Board later = rules.moves(start)
                    .reduce((first, last) -> last)
                    .map(move -> rules.apply(start, move))
                    .orElse(start);
            for (Board board : List.of(start, later)) {
                PlainSearch.Worth worth = plain.of(board);
                List<Move> winning = plain.winningMoves(board);
                Verdict verdict = solver.solve(rules, board);
                assertThat(verdict.outcome()).as("%s", board).isEqualTo(worth.lost() ? Outcome.LOSS : Outcome.WIN);
                assertThat(verdict.move().isEmpty()).isEqualTo(rules.isOver(board));
                assertThat(solver.lookUp(rules, board))
                        .isIn(verdict.outcome(), rules.isOver(board) ? Outcome.UNKNOWN : verdict.outcome());
                verdict.move()
                        .filter(move -> !worth.lost())
                        .ifPresent(move -> assertThat(winning).contains(move));
                WinningMoves all = solver.winningMoves(rules, board, 1_000, Budget.DEFAULT);
                assertThat(all.moves()).as("%s", board).containsExactlyInAnyOrderElementsOf(winning);
                assertThat(all.complete()).isTrue();
                assertThat(solver.countWinningMoves(rules, board, Budget.DEFAULT))
                        .contains(BigInteger.valueOf(winning.size()));
                Values values = solver.values(rules, board, Budget.DEFAULT);
                assertThat(values.remoteness()).contains(BigInteger.valueOf(worth.remoteness()));
                assertThat(values.grundy())
                        .isEqualTo(
                                Optional.of(BigInteger.valueOf(worth.grundy())).filter(value -> !rules.misere()));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void itAllowsJustTheMovesThatItLists(Ruleset rules) {
        for (Board board : boards(rules).subList(0, 8)) {
            List<Move> listed = rules.moves(board).toList();
            assertThat(listed).doesNotHaveDuplicates();
            Set<Move> legal = new HashSet<>(listed);
            listed.forEach(move -> move.split()
                    .ifPresent(split -> legal.add(Move.split(board, split.heap(), split.goes(), split.stays()))));
            List<Move> candidates =
                    new ArrayList<>(Rules.PLAIN.withMaxHeaps(2).moves(board).toList());
            candidates.add(Move.of(new long[board.size()]));
            candidates.add(Move.single(board, 0, board.heap(0) + 1));
            for (int heap = 0; heap < board.size(); heap++) {
                for (long stays = 1; stays < board.heap(heap); stays++) {
                    for (long goes = 1; stays + goes <= board.heap(heap); goes++) {
                        candidates.add(Move.split(board, heap, stays, goes));
                    }
                }
            }
            assertThat(candidates.stream()
                            .filter(move -> rules.objection(board, move).isEmpty()))
                    .containsExactlyInAnyOrderElementsOf(legal);
            candidates.stream()
                    .filter(move -> !legal.contains(move))
                    .limit(3)
                    .forEach(move ->
                            assertThatThrownBy(() -> rules.apply(board, move)).isInstanceOf(BadInputException.class));
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void thePerfectLevelWinsWhatIsWonAndTheTutorFollows(Ruleset rules) {
        PlainSearch plain = new PlainSearch(rules);
        Tutor tutor = new Tutor(solver);
        for (Board start : boards(rules).subList(0, 6)) {
            Side winner = plain.of(start).lost() ? Side.SECOND : Side.FIRST;
            Game game = Game.of(rules, start);
            while (!game.isOver()) {
                assertThat(tutor.explain(rules, game.board(), Budget.DEFAULT))
                        .isNotEmpty()
                        .noneMatch(text -> text.contains("guess"));
                Level level = game.toMove() == winner
                        ? Level.PERFECT
                        : List.of(Level.EASY, Level.MEDIUM, Level.HARD).get(game.length() % 3);
                game = game.play(LivelyOpponent.of(level, solver, 7, Budget.DEFAULT)
                        .reply(game)
                        .move());
            }
            assertThat(game.winner()).contains(winner);
            assertThat(tutor.review(game, Duration.ofMinutes(1)).entries())
                    .allMatch(entry ->
                            entry.mark() == (entry.side() == winner ? Review.Mark.KEPT_WIN : Review.Mark.ALREADY_LOST));
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void aDrillHasBoardsThatAskSomething(Ruleset rules) {
        PlainSearch plain = new PlainSearch(rules);
        for (Drill.Puzzle puzzle :
                Drill.set(solver, rules, new Drill.Kind(OptionalInt.empty(), OptionalInt.of(6)), 3, 1)) {
            assertThat(rules.isOver(puzzle.board())).isFalse();
            assertThat(puzzle.verdict().outcome() == Outcome.LOSS)
                    .isEqualTo(plain.of(puzzle.board()).lost());
        }
    }
}
