package org.nimscope.search;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.nimscope.rules.Board;
import org.nimscope.rules.Ruleset;
import org.nimscope.table.Account;
import org.nimscope.table.Cause;
import org.nimscope.table.Measure;
import org.nimscope.table.Memory;
import org.nimscope.table.Setback;

/**
 * Works out one measure of a game's boards by trying their moves, depth first, and remembers each position. Its stack is
 * its own, since a game may be a million moves long. It is for one thread at a time.
 */
public final class GameSearch {
    /** What {@link #known} gives for a board that has not been settled. */
    public static final int UNKNOWN = Memo.UNKNOWN;

    /** The verdict of a lost board. A won board's is 1. */
    public static final int LOST = 0;

    /** A line of play that needs more than this for its open moves is too long or too wide ever to be finished. */
    private static final long MOST_OPEN_BYTES = 128 << 20;

    /** About what an open move takes besides its numbers: an array's header, its place in a list, and its share of a step. */
    private static final int OPEN_MOVE_BYTES = 64;

    /** The clock is first read after so many moves, so that a small board's verdict does not depend on it. */
    private static final int MOVES_BETWEEN_CHECKS = 20_000;

    private static final Comparator<long[]> MOST_PIECES_FIRST =
            Comparator.comparingDouble(position -> -sumOf(position));

    private final Measure measure;
    private final boolean misere;
    private final Memory memory;
    private final Positions positions;
    private final Memo memo;

    public GameSearch(Ruleset rules, Measure measure, Memory memory) {
        this.measure = measure;
        this.memory = memory;
        misere = rules.misere();
        positions = Positions.of(rules, memory);
        memo = new Memo(memory);
    }

    /** Returns what is known of a board without a search. */
    public int known(Board board) {
        return memo.get(positions.of(board));
    }

    /** Returns a board's measure. If {@code check} or the memory throws a {@link Setback}, what was settled by then is kept. */
    public int settle(Board board, Runnable check) {
        long[] start = positions.of(board);
        if (memo.get(start) == UNKNOWN) {
            Walk walk = new Walk(check);
            try {
                walk.from(start);
            } finally {
                walk.room.giveBackAll();
            }
        }
        return memo.get(start);
    }

    /** A position on the line of play in hand, and what its moves have led to so far. */
    private final class Step {
        final long[] position;
        final List<long[]> open = new ArrayList<>();
        private final BitSet grundyValues = new BitSet();
        private boolean hasMove;
        private int nearestLoss = Integer.MAX_VALUE;
        private int furthest;

        Step(long[] position) {
            this.position = position;
        }

        void hear(int option) {
            hasMove = true;
            if (measure == Measure.GRUNDY) {
                grundyValues.set(option);
            } else if (measure == Measure.VERDICT ? option == LOST : (option % 2 == 0) != misere) {
                nearestLoss = Math.min(nearestLoss, option);
            }
            furthest = Math.max(furthest, option);
        }

        /** A verdict needs only one move onto a lost position. */
        boolean isWon() {
            return measure == Measure.VERDICT && nearestLoss == LOST;
        }

        int value() {
            return switch (measure) {
                case VERDICT -> (hasMove ? isWon() : misere) ? 1 : LOST;
                case GRUNDY -> grundyValues.nextClearBit(0);
                case REMOTENESS -> hasMove ? 1 + Math.min(nearestLoss, furthest) : 0;
            };
        }
    }

    private final class Walk {
        final Account room = new Account(memory);
        private final Runnable check;
        private final Deque<Step> line = new ArrayDeque<>();
        private long openBytes;
        private int moves;

        Walk(Runnable check) {
            this.check = check;
        }

        void from(long[] start) {
            enter(start);
            while (!line.isEmpty()) {
                Step step = line.getLast();
                if (step.open.isEmpty()) {
                    memo.put(step.position, step.value());
                    line.removeLast();
                    continue;
                }

                long[] option = step.open.get(step.open.size() - 1);
                int value = memo.get(option);
                if (value == UNKNOWN && !step.isWon()) {
                    enter(option);
                    continue;
                }
                if (value != UNKNOWN) {
                    step.hear(value);
                }
                openBytes -= bytesOf(step.open.remove(step.open.size() - 1));
            }
        }

        /** Every move is looked up before any is searched, since one may already be known to win. */
        private void enter(long[] position) {
            Step step = new Step(position);
            line.addLast(step);
            positions.forEachOption(position, option -> {
                if (++moves % MOVES_BETWEEN_CHECKS == 0) {
                    check.run();
                }
                if (step.isWon()) {
                    return;
                }
                int value = memo.get(option);
                if (value == UNKNOWN) {
                    makeRoomFor(option);
                    step.open.add(option);
                } else {
                    step.hear(value);
                }
            });
            // They are tried from the end. Small positions are the soonest settled, and one of them may be all that is
            // needed.
            step.open.sort(MOST_PIECES_FIRST);
        }

        private void makeRoomFor(long[] option) {
            openBytes += bytesOf(option);
            if (openBytes > MOST_OPEN_BYTES) {
                throw new Setback(Cause.MEMORY);
            }
            if (openBytes > room.held()) {
                room.require(openBytes - room.held() + openBytes / 4);
            }
        }
    }

    private static double sumOf(long[] position) {
        double sum = 0;
        for (long number : position) {
            sum += (double) number;
        }
        return sum;
    }

    private static long bytesOf(long[] position) {
        return OPEN_MOVE_BYTES + (long) Long.BYTES * position.length;
    }
}
