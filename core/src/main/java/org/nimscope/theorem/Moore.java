package org.nimscope.theorem;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;

/**
 * Moore's theorem: with no heap above the max take, a board is lost when it passes <em>Moore's test</em>. Written in
 * binary, every column of the heaps then sums to a multiple of max heaps + 1.
 */
public final class Moore implements Theorem {
    @Override
    public boolean applies(Rules rules, Board board) {
        return board.largest() <= rules.maxTake();
    }

    @Override
    public boolean isLost(Rules rules, Board board) {
        if (rules.misere() && board.largest() <= 1) {
            return board.liveHeaps() % (rules.maxHeaps() + 1) == 1;
        }
        long[] heaps = board.heaps();
        for (long bit = highestBit(heaps); bit > 0; bit >>>= 1) {
            if (ones(heaps, bit) % (rules.maxHeaps() + 1) != 0) {
                return false;
            }
        }
        return true;
    }

    @Override
    public Move winningMove(Rules rules, Board board) {
        int aboveOne = EachHeap.count(board, heap -> heap > 1);
        return Move.of(
                rules.misere() && aboveOne <= rules.maxHeaps()
                        ? misereEnding(board, rules.maxHeaps(), aboveOne)
                        : take(board.heaps(), rules.maxHeaps()));
    }

    @Override
    public MoveSearch winningMoves(Rules rules, Board board) {
        return MooreSearch.from(rules, board);
    }

    @Override
    public @Nullable BigInteger countWinningMoves(Rules rules, Board board, BooleanSupplier stop) {
        MooreTally.Tally tally = MooreTally.of(rules, board, stop);
        return tally == null ? null : tally.moves();
    }

    @Override
    public @Nullable Move moveInto(Rules rules, Board board, BooleanSupplier stop) {
        return MooreSearch.from(rules, board).first(stop);
    }

    @Override
    public @Nullable BigInteger grundy(Rules rules, Board board) {
        if (board.largest() <= 1) {
            return BigInteger.valueOf(board.liveHeaps() % (rules.maxHeaps() + 1));
        }
        // One move can leave any smaller number of pieces, so the board acts as a single heap.
        return board.liveHeaps() <= rules.maxHeaps() ? EachHeap.sum(board, heap -> heap) : null;
    }

    @Override
    public @Nullable BigInteger remoteness(Rules rules, Board board, BooleanSupplier stop) {
        if (board.isEmpty()) {
            return BigInteger.ZERO;
        }
        BigInteger pieces = EachHeap.sum(board, heap -> heap);
        if (isLost(rules, board)) {
            return remotenessOfLost(rules, pieces);
        }
        BigInteger leastLeft;
        if (!rules.misere() && board.liveHeaps() <= rules.maxHeaps()) {
            leastLeft = BigInteger.ZERO;
        } else if (rules.maxHeaps() == 1) {
            long largestTake =
                    Arrays.stream(NimSum.winningTakes(rules, board)).max().orElseThrow();
            leastLeft = pieces.subtract(BigInteger.valueOf(largestTake));
        } else {
            MooreTally.Tally tally = MooreTally.of(rules, board, stop);
            leastLeft = tally == null ? null : tally.leastLeft();
        }
        return leastLeft == null ? null : remotenessOfLost(rules, leastLeft).add(BigInteger.ONE);
    }

    /** The loser can hold each round of two moves to max heaps + 1 pieces, and no fewer. */
    private static BigInteger remotenessOfLost(Rules rules, BigInteger pieces) {
        BigInteger[] roundsAndRest = pieces.divideAndRemainder(BigInteger.valueOf(rules.maxHeaps() + 1L));
        BigInteger moves = roundsAndRest[0].shiftLeft(1);
        if (!rules.misere()) {
            return moves;
        }
        // A piece over means single pieces only, and the loser takes that last. Otherwise the ending saves a move.
        return roundsAndRest[1].signum() > 0 ? moves.add(BigInteger.ONE) : moves.subtract(BigInteger.ONE);
    }

    /** Leaves single pieces only, one more than a multiple of max heaps + 1. */
    private static long[] misereEnding(Board board, int maxHeaps, int aboveOne) {
        int toEmpty = (board.liveHeaps() - 1) % (maxHeaps + 1);
        int singlesToEmpty = Math.max(0, toEmpty - aboveOne);
        long[] take = new long[board.size()];
        for (int i = 0; i < take.length; i++) {
            if (board.heap(i) > 1) {
                take[i] = toEmpty-- > 0 ? board.heap(i) : board.heap(i) - 1;
            } else if (board.heap(i) == 1 && singlesToEmpty-- > 0) {
                take[i] = 1;
            }
        }
        return take;
    }

    /** Returns what to take from at most {@code maxHeaps} of the numbers to pass the test; zeros if they pass. */
    public static long[] take(long[] numbers, int maxHeaps) {
        long[] left = numbers.clone();
        // Once a number has lost a high bit, its lower bits are free; they start as zeros.
        int[] free = new int[Math.min(maxHeaps, numbers.length)];
        int freed = 0;
        for (long bit = highestBit(numbers); bit > 0; bit >>>= 1) {
            int excess = ones(left, bit) % (maxHeaps + 1);
            if (excess > 0 && freed >= maxHeaps + 1 - excess) {
                for (int i = 0; i < maxHeaps + 1 - excess; i++) {
                    left[free[i]] |= bit;
                }
                continue;
            }
            for (int i = 0; excess > 0; i++) {
                if ((left[i] & bit) != 0) {
                    left[i] &= -2 * bit;
                    free[freed++] = i;
                    excess--;
                }
            }
        }
        for (int i = 0; i < left.length; i++) {
            left[i] = numbers[i] - left[i];
        }
        return left;
    }

    static long highestBit(long[] numbers) {
        long all = 0;
        for (long number : numbers) {
            all |= number;
        }
        return Long.highestOneBit(all);
    }

    private static int ones(long[] numbers, long bit) {
        int ones = 0;
        for (long number : numbers) {
            ones += (number & bit) != 0 ? 1 : 0;
        }
        return ones;
    }
}
