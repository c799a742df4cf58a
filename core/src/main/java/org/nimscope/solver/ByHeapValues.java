package org.nimscope.solver;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.HeapRule;
import org.nimscope.rules.HeapSum;
import org.nimscope.rules.Move;
import org.nimscope.sequence.ComputedValues;
import org.nimscope.sequence.Effort;
import org.nimscope.sequence.HeapValues;
import org.nimscope.supply.Deadline;
import org.nimscope.supply.Lender;
import org.nimscope.supply.Pacer;
import org.nimscope.supply.Supply;
import org.nimscope.table.Cause;
import org.nimscope.table.Setback;
import org.nimscope.theorem.MoveSearch;

/** Sprague and Grundy's theorem: in normal play, a board is lost when its heaps' values xor to 0. */
final class ByHeapValues implements Evidence {
    /** Values grow by at least this fraction, or a file of ever larger heaps would look for a period at every line. */
    private static final int LEAST_GROWTH_DIVISOR = 64;

    private final HeapSum game;
    private final Supply supply;
    private final Deadline deadline;
    private final Map<HeapRule, Lender.Loan<HeapValues>> loans = new HashMap<>();

    ByHeapValues(HeapSum game, Supply supply, Deadline deadline) {
        this.game = game;
        this.supply = supply;
        this.deadline = deadline;
    }

    @Override
    public Proof proof() {
        return Proof.SPRAGUE_GRUNDY;
    }

    private HeapValues valuesFor(Board board, int heap) {
        return loans.computeIfAbsent(
                        game.ruleOf(board, heap), rule -> supply.borrow(rule, memory -> HeapValues.of(rule, memory)))
                .thing();
    }

    long valueOf(Board board, int heap) {
        HeapValues values = valuesFor(board, heap);
        if (values.known() <= board.heap(heap)) {
            reach(values, board.heap(heap));
        }
        return values.valueOf(board.heap(heap));
    }

    Optional<Period> periodFor(Board board, int heap) {
        return Sequence.periodOf(valuesFor(board, heap));
    }

    private void reach(HeapValues values, long heap) {
        if (!values.seeksPeriod() && !ComputedValues.fit(heap, supply.memoryLimit())) {
            throw new Setback(Cause.MEMORY);
        }
        Pacer pacer = new Pacer((double) values.known() / heap, 0);
        LongConsumer progress = heaps -> {
            deadline.listener.report(heaps, heap, Math.min(1, (double) heaps / heap));
            // While a period may still be proved, the pace says nothing of when the heap's value will be known.
            if (!values.seeksPeriod() && pacer.isHopeless((double) heaps / heap, 1, deadline.nanosLeft())) {
                throw new Setback(Cause.TIME);
            }
        };
        try {
            values.reach(
                    Math.max(heap, values.known() + values.known() / LEAST_GROWTH_DIVISOR),
                    new Effort(supply.threads, deadline::check, progress));
        } catch (Setback stopped) {
            if (values.known() <= heap) {
                throw stopped;
            }
        }
    }

    private long sumOf(Board board) {
        long sum = 0;
        for (int heap = 0; heap < board.size(); heap++) {
            sum ^= valueOf(board, heap);
        }
        return sum;
    }

    @Override
    public boolean isLost(Board board) {
        return sumOf(board) == 0;
    }

    @Override
    public Outcome known(Board board) {
        boolean isKnown = IntStream.range(0, board.size())
                .allMatch(heap -> board.heap(heap) < valuesFor(board, heap).known());
        return isKnown ? Evidence.super.known(board) : Outcome.UNKNOWN;
    }

    @Override
    public OptionalLong grundy(Board board) {
        return OptionalLong.of(sumOf(board));
    }

    /** By the meaning of a value, a heap can move to every smaller one. So one whose value must fall is sure to have the move. */
    @Override
    public @Nullable Move winningMove(Board board) {
        long sum = sumOf(board);
        int heap = 0;
        while ((valueOf(board, heap) & Long.highestOneBit(sum)) == 0) {
            heap++;
        }
        return winningMovesOn(board, heap, sum).first(() -> false);
    }

    /** These include the moves that raise a heap's value. */
    @Override
    public MoveSearch winningMoves(Board board) {
        long sum = sumOf(board);
        return (stop, wantsMore) -> IntStream.range(0, board.size())
                .allMatch(heap ->
                        !stop.getAsBoolean() && winningMovesOn(board, heap, sum).offer(stop, wantsMore));
    }

    private MoveSearch winningMovesOn(Board board, int heap, long sum) {
        return (stop, wantsMore) -> valuesFor(board, heap)
                .offerCuts(
                        board.heap(heap), valueOf(board, heap) ^ sum, cut -> wantsMore.test(Move.of(board, heap, cut)));
    }

    @Override
    public @Nullable BigInteger countWinningMoves(Board board, BooleanSupplier stop) {
        long sum = sumOf(board);
        BigInteger count = BigInteger.ZERO;
        for (int heap = 0; heap < board.size(); heap++) {
            OptionalLong cuts = valuesFor(board, heap).countCuts(board.heap(heap), valueOf(board, heap) ^ sum, stop);
            if (cuts.isEmpty() || stop.getAsBoolean()) {
                return null;
            }
            count = count.add(BigInteger.valueOf(cuts.getAsLong()));
        }
        return count;
    }

    @Override
    public void close() {
        loans.values().forEach(Lender.Loan::close);
    }
}
