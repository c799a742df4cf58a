package org.nimscope.tutor;

import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimscope.match.Match;
import org.nimscope.rules.Board;
import org.nimscope.rules.HeapSum;
import org.nimscope.rules.Move;
import org.nimscope.rules.Ruleset;
import org.nimscope.search.BoardFormula;
import org.nimscope.search.SearchSize;
import org.nimscope.solver.Budget;
import org.nimscope.solver.HeapValue;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Solver;
import org.nimscope.solver.Verdict;
import org.nimscope.tutor.Explanation.Step;
import org.nimscope.words.Xor;

/** Why a verdict holds in a game other than Nim. The solver has just found it, and is asked only what it already knows. */
record FamilySteps(Solver solver, Ruleset rules, Board board, Verdict verdict) {
    private static final Budget NO_WORK = Budget.of(Duration.ZERO);
    private static final int HEAPS_NAMED = 26;

    List<Step> steps() {
        if (verdict instanceof Verdict.Unknown unknown) {
            return List.of(
                    Step.of(say(
                            "Nothing proves who wins here. Taking {move} is a guess, not a proof.", unknown.guess())),
                    Step.of(Phrases.whatItWouldTake(rules, unknown)));
        }
        if (verdict.move().isEmpty()) {
            return List.of(Step.of(sentences(say("No move is left."), Ruleset.whoWins(rules.misere()))));
        }
        Move winning = verdict.outcome() == Outcome.WIN ? verdict.move().get() : null;
        Stream<Step> proof = SearchSize.isNeeded(rules)
                ? Stream.of(bySearch(winning))
                : rules instanceof BoardFormula formula
                        ? formula.reasons(board, winning).stream().map(Step::of)
                        : byValues((HeapSum) rules, winning).stream();
        List<String> otherMoves = winning == null || SearchSize.isNeeded(rules)
                ? TemptingMoves.answers(solver, rules, board, verdict)
                : List.of();
        return Stream.concat(proof, otherMoves.stream().map(Step::of)).toList();
    }

    private Step bySearch(@Nullable Move winning) {
        return Step.of(sentences(
                rules.misere()
                        ? say(
                                "In misere play the heaps' values do not tell who wins, so this verdict comes from a search to the end of the game.")
                        : say("This verdict comes from a search to the end of the game."),
                winning == null
                        ? say("Every move from here leaves a won board, so this one is lost.")
                        : say(
                                "It shows that taking {move} leaves {board}, which is lost.",
                                winning,
                                Phrases.board(rules.apply(board, winning)))));
    }

    private List<Step> byValues(HeapSum game, @Nullable Move winning) {
        List<Step> steps = new ArrayList<>();
        steps.add(
                Step.of(
                        say(
                                "Each heap has a value: the least number, from 0 up, that none of its moves leaves. Two heaps from a split count as the xor of their values. A heap then plays like a Nim heap of its value, and a board is lost when the values xor to 0.")));
        // On a busy server, another question may have borrowed the values of a huge heap.
        Optional<List<HeapValue>> known = solver.heapValues(game, board, NO_WORK);
        if (known.isEmpty()) {
            return steps;
        }
        long[] values = known.get().stream().mapToLong(HeapValue::value).toArray();
        IntStream.range(0, Math.min(HEAPS_NAMED, board.size()))
                .forEach(heap -> byPeriod(heap, known.get().get(heap)).ifPresent(steps::add));
        steps.add(new Step(
                board.size() == 1
                        ? say("The value of this heap is {value}.", values[0])
                        : say(
                                "The table shows each heap's value, in binary. The xor adds up the odd columns: {sum}.",
                                Xor.written(values)),
                board.size() == 1 ? null : Columns.ofValues(board, values, 0)));
        steps.add(Step.of(
                winning == null
                        ? say("That is 0 and it is your turn, so the board is lost.")
                        : move(game, winning, values)));
        return steps;
    }

    /** Whether a period is known by the time that a small heap's value is depends on what was asked before, so it is left out. */
    private Optional<Step> byPeriod(int heap, HeapValue value) {
        long size = board.heap(heap);
        return value.period()
                .filter(period -> size > Match.LARGEST_HEAP && size >= period.start() + period.length())
                .map(period -> Step.of(say(
                        "The values for heap {heap} are proved to repeat with a period of {length}, from {start} pieces on. So its {size} has the value of a heap of {like}.",
                        Board.nameOf(heap),
                        period.length(),
                        period.start(),
                        size,
                        period.firstLike(size))));
    }

    private String move(HeapSum game, Move winning, long[] values) {
        int heap = winning.heaps().get(0);
        long wanted = values[heap] ^ Xor.of(values);
        Board left = game.apply(board, winning);
        String result = winning.split()
                .flatMap(split -> solver.heapValues(
                        HeapSum.of(game.ruleOf(board, heap)), Board.of(split.stays(), split.goes()), NO_WORK))
                .map(parts -> say(
                        "Those two heaps have the values {sum}.",
                        Xor.written(parts.get(0).value(), parts.get(1).value())))
                .orElseGet(
                        () -> say("That leaves {size} there, which has the value {value}.", left.heap(heap), wanted));
        return sentences(
                say(
                        "To make it 0, change the value of heap {heap} from {before} to {after}.",
                        Board.nameOf(heap),
                        values[heap],
                        wanted),
                Phrases.instruction(game, board, winning),
                result);
    }
}
