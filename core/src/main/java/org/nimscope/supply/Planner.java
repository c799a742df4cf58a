package org.nimscope.supply;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.nimscope.disk.ByteSize;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.table.Measure;
import org.nimscope.table.Resources.Keep;
import org.nimscope.table.Shape;
import org.nimscope.table.Threads;

/** Chooses how to make tables of one measure within some memory. It goes by forecasts alone, and holds no table. */
public record Planner(Measure measure, Rules rules, List<Method> methods, long memory, Threads threads) {
    /** A large table is rarely forecast to be slower than this many times what it is. */
    private static final double FORECAST_MARGIN = 4;

    /** Thinking ahead aims at a table that one thread finishes in about this long: a few turns of a game. */
    private static final double PREPARED_NANOS = 90e9;

    /** A table is widened to cover the last one too if that makes it no dearer than this, or leaves it small. */
    private static final double WIDENING = 1.5;

    /** Returns whether the table under a board is as quick to make as anything else is to try. */
    public boolean isSmall(Board board) {
        return best(board).filter(Plan::isSmall).isPresent();
    }

    /** Returns the plans that can begin a table and fill it to its end, the best first. */
    List<Plan> plans(Board limits, Keep keep) {
        return plans(limits, List.of(keep), Double.POSITIVE_INFINITY);
    }

    /**
     * Returns the plans that can begin, the best first.
     *
     * @param keeps the choices of what to keep, the better first
     * @param nanos the time allowed
     */
    List<Plan> plans(Board limits, List<Keep> keeps, double nanos) {
        double mostWork = FORECAST_MARGIN * threads.count() * Math.max(0, nanos);
        return everyPlan(limits, keeps).stream()
                .filter(plan -> plan.fixedBytes(1) <= memory)
                .map(plan -> Map.entry(plan.rank(mostWork), plan))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
    }

    /** Returns a plan that covers an earlier table too, so that a file of boards does not need a table for each. */
    Optional<Plan> widened(Plan own, Shape earlier) {
        long[] union = own.shape().limitsAlsoCovering(earlier);
        return best(Board.of(Arrays.copyOf(union, Math.max(1, union.length))))
                .filter(wide -> wide.fits() && (wide.isSmall() || wide.nanos() <= WIDENING * own.nanos()));
    }

    /** Returns a board with its large heaps cut down until its table is one to make while a player thinks. */
    Board limitsToPrepare(Board board) {
        long fits = 0;
        for (long tooLarge = board.largest() + 1; fits + 1 < tooLarge; ) {
            long cap = (fits + tooLarge) >>> 1;
            Optional<Plan> plan = best(capped(board, cap));
            if (plan.isPresent() && plan.get().fits() && plan.get().nanos() <= PREPARED_NANOS) {
                fits = cap;
            } else {
                tooLarge = cap;
            }
        }
        return capped(board, fits);
    }

    /** Returns the refusal of a table that ran out of memory, with what it would need if that is known. */
    public BadInputException tooLarge(Board limits) {
        String cause = everyPlan(limits, List.of(Keep.ALL)).stream()
                .map(plan -> plan.fixedBytes(1))
                .min(Double::compare)
                .map(least -> least > memory ? "needs " + ByteSize.of(least) + " to begin" : "grew too large")
                .orElse("has too many boards even to number");
        return new BadInputException("this table " + cause + ", and " + ByteSize.of((double) memory)
                + " of memory is available; use fewer or smaller heaps");
    }

    Optional<Plan> best(Board limits) {
        return plans(limits, Keep.ALL).stream().findFirst();
    }

    private List<Plan> everyPlan(Board limits, List<Keep> keeps) {
        Shape shape = Shape.under(limits.heaps(), memory).orElse(null);
        if (shape == null || shape.levels() > threads.greatestDepth()) {
            return List.of();
        }
        Forecast forecast = Forecast.of(rules, shape);
        List<Plan> plans = new ArrayList<>();
        for (Method method : methods) {
            if (method.measure == measure && method.takes(rules, shape)) {
                for (Keep keep : method.canDrop() ? keeps : List.of(Keep.ALL)) {
                    plans.add(new Plan(forecast, method, keep, memory, 0));
                }
            }
        }
        return plans;
    }

    private static Board capped(Board board, long cap) {
        return Board.of(
                Arrays.stream(board.heaps()).map(heap -> Math.min(heap, cap)).toArray());
    }
}
