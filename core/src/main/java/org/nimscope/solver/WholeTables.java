package org.nimscope.solver;

import java.util.Optional;
import java.util.function.Supplier;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.supply.LongRun;
import org.nimscope.supply.Planner;
import org.nimscope.supply.Supply;
import org.nimscope.supply.TableMaker;
import org.nimscope.table.GrowingVerdicts;
import org.nimscope.table.Measure;
import org.nimscope.table.Setback;
import org.nimscope.table.VerdictTable;
import org.nimscope.verify.Sampler;

/** Making every board at or below some limits, for a caller who wants the table and not one verdict. */
final class WholeTables {
    private WholeTables() {}

    static Optional<LostBoards> make(
            Supply supply, Rules rules, Board limits, boolean countOnly, Budget budget, TableOptions options) {
        TableMaker maker = supply.maker(Measure.VERDICT, rules, budget.start());
        Sampler sampler = options.sampler;
        LongRun run = new LongRun(
                maker, limits, options.checkpoint, sampler == null ? null : table -> sample(sampler, table));
        VerdictTable stored = options.afresh ? null : supply.withSoundFiles(() -> run.stored(countOnly));
        if (stored != null) {
            return Optional.of(new LostBoards(stored, limits.size(), () -> {}));
        }
        return unlessStopped(maker.planner(), limits, () -> run.make(countOnly))
                .map(table ->
                        new LostBoards(table, limits.size(), table.resources().spill()::close));
    }

    /** The caller chose the budget, so its end is no fault. Too little memory and a failed disk are refused. */
    static <T> Optional<T> unlessStopped(Planner planner, Board limits, Supplier<T> work) {
        try {
            return Optional.of(work.get());
        } catch (Setback stopped) {
            return switch (stopped.reason()) {
                case TIME, CANCELLED -> Optional.empty();
                case MEMORY -> throw planner.tooLarge(limits);
                case DISK -> throw TableClaim.diskFailed();
            };
        }
    }

    private static boolean sample(Sampler sampler, GrowingVerdicts table) {
        return table.newestRuns().stream().allMatch(run -> sampler.sample(new TableClaim(table), run.from(), run.to()));
    }
}
