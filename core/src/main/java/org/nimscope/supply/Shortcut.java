package org.nimscope.supply;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nimscope.chance.Dice;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.table.Shape;
import org.nimscope.table.VerdictTable;

/**
 * Looks for a winning move in a smaller table, where the one under the whole board would take too long. A won board
 * typically has ten winning moves, so a table of half the size holds one about half of the time. It cannot prove a loss.
 */
public final class Shortcut {
    /** How many random moves stand for all. */
    private static final int SAMPLES = 1_000;

    /** A table that holds fewer of them hardly ever holds a winning move. */
    private static final int FEWEST_SAMPLES = 15;

    /** The whole table mostly stops early, at a winning move, so it is worth beginning with this much too little time. */
    private static final double EARLY_STOP = 1.2;

    /** A first table also pays for compiling, and for memory that has never been touched. */
    private static final double COLD_PACE = 0.85;

    /** The first table is small, and shows how far off the forecasts are on this machine. */
    private static final double FIRST_SHARE_OF_TIME = 0.2;

    private static final double LATER_SHARE_OF_TIME = 0.9;

    private final TableMaker maker;
    private final Board board;
    private final long[] live;

    public Shortcut(TableMaker maker, Board board) {
        this.maker = maker;
        this.board = board;
        live = Shape.live(board.heaps());
    }

    /** Returns a table that has stopped at a winning move; null if none did, or if the whole table is the better try. */
    public @Nullable Lease find() {
        return find(COLD_PACE * maker.planner().threads().count(), FIRST_SHARE_OF_TIME);
    }

    /** The same, given how many nanoseconds of forecast work are at first expected in each real one. */
    @Nullable
    Lease find(double workPerNano, double firstShare) {
        Plan whole =
                plan(live).filter(plan -> plan.method() == Method.ROW_SWEEP).orElse(null);
        for (double share = firstShare; whole != null; share = LATER_SHARE_OF_TIME) {
            maker.deadline().check();
            double work = workPerNano * (double) maker.deadline().nanosLeft();
            if (maker.supply().cache.nanosToReach(whole, live) <= EARLY_STOP * work) {
                return null;
            }
            double affordable = share * work / whole.nanos();
            Plan smaller = bestLimits(affordable * (double) whole.shape().boards())
                    .flatMap(this::plan)
                    .filter(Plan::fits)
                    .orElse(null);
            if (smaller != null) {
                long started = System.nanoTime();
                Lease lease = maker.seek(smaller, board);
                if (lease.move() != null) {
                    return lease;
                }
                lease.close();
                workPerNano = smaller.nanos() / (double) (System.nanoTime() - started);
            } else if (share == LATER_SHARE_OF_TIME) {
                break;
            }
        }
        return null;
    }

    private Optional<Plan> plan(long[] limits) {
        return maker.planner().best(Board.of(limits));
    }

    /** Tries two ways to shrink the limits at each heap, and returns those that hold the most moves within so many boards. */
    private Optional<long[]> bestLimits(double mostBoards) {
        List<long[]> results = undecidedResults();
        Shape best = null;
        long most = FEWEST_SAMPLES - 1;
        for (int heap = 0; heap < live.length; heap++) {
            // That heap alone is cut down, or all the smaller ones too.
            for (int first : heap == 0 ? List.of(0) : List.of(heap, 0)) {
                Shape shape = cutDown(first, heap, mostBoards);
                long held = shape.boards() > mostBoards
                        ? 0
                        : results.stream().filter(shape::covers).count();
                best = held > most ? shape : best;
                most = Math.max(most, held);
            }
        }
        return Optional.ofNullable(best).map(Shape::limits);
    }

    /** Lowers a cap on a run of the board's heaps until the shape has at most so many boards, or those heaps are gone. */
    private Shape cutDown(int first, int last, double mostBoards) {
        long[] limits = live.clone();
        for (long cap = live[last]; ; cap--) {
            for (int heap = first; heap <= last; heap++) {
                limits[heap] = Math.min(limits[heap], cap);
            }
            Shape shape = Shape.under(limits, Long.MAX_VALUE).orElseThrow();
            if (shape.boards() <= mostBoards || cap == 0) {
                return shape;
            }
        }
    }

    /** Returns where some random moves lead, without the boards that a table at hand has already shown to be won. */
    private List<long[]> undecidedResults() {
        Rules rules = maker.planner().rules();
        List<VerdictTable> tables = maker.supply().verdictTables(rules);
        Dice random = Dice.splitMix(0);
        List<long[]> results = new ArrayList<>();
        for (int i = 0; i < SAMPLES; i++) {
            long[] heaps = live.clone();
            for (int left = heaps.length; left > Math.max(0, heaps.length - rules.maxHeaps()); left--) {
                // Each heap that is drawn goes behind those still to draw from.
                int drawn = random.nextInt(left);
                long size = heaps[drawn];
                heaps[drawn] = heaps[left - 1];
                heaps[left - 1] = size - random.nextInt((int) Math.min(size, rules.maxTake()) + 1);
            }
            long[] result = Shape.live(heaps);
            if (tables.stream().noneMatch(table -> table.covers(result))) {
                results.add(result);
            }
        }
        return results;
    }
}
