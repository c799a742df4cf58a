package org.nimscope.supply;

import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.table.GrowingVerdicts;
import org.nimscope.table.PartOfTable;
import org.nimscope.table.Resources;
import org.nimscope.table.Setback;
import org.nimscope.table.Shape;
import org.nimscope.table.VerdictTable;
import org.nimscope.table.store.CheckpointFile;

/** The making of a whole table for a caller. It can go on from a checkpoint, save one, and be inspected on the way. */
public final class LongRun {
    /** A checkpoint is saved at the end of a stage, but no sooner than this after the last one. */
    private static final long LEAST_NANOS_BETWEEN_SAVES = 30_000_000_000L;

    /** Nor sooner than this many times as long as the last one took, so that saving costs a twentieth at most. */
    private static final int WORK_FOR_EACH_SAVE = 20;

    /** What it costs to find one lost board of a smaller table within a stored one. */
    private static final double NANOS_TO_PICK_OUT = 200;

    private final TableMaker maker;
    private final Board limits;
    private final @Nullable CheckpointFile checkpoint;
    private final CheckpointFile.@Nullable Place saved;
    private final @Nullable Predicate<GrowingVerdicts> inspector;
    private long nextSave;
    private int stagesSaved;

    /**
     * The inspector sees each newest stage beside all that it can move to, and returns whether to go on.
     *
     * @throws BadInputException if the checkpoint is damaged, or is of another table
     */
    public LongRun(
            TableMaker maker,
            Board limits,
            @Nullable CheckpointFile checkpoint,
            @Nullable Predicate<GrowingVerdicts> inspector) {
        this.maker = maker;
        this.limits = limits;
        this.checkpoint = checkpoint;
        this.inspector = inspector;
        saved = checkpoint == null ? null : checkpoint.place(maker.planner().rules(), limits);
    }

    /** Returns the table from a stored one that covers it, or null if there is none or making it is quicker. */
    public @Nullable VerdictTable stored(boolean countOnly) {
        Rules rules = maker.planner().rules();
        Shape shape = Shape.under(limits.heaps(), Runtime.getRuntime().maxMemory() / 4)
                .orElse(null);
        VerdictTable smallest = maker.supply().store.tablesFor(rules).stream()
                .filter(table -> shape != null && table.covers(shape.limits()))
                .min(Comparator.comparingLong(table -> table.shape().boards()))
                .orElse(null);
        if (shape == null || smallest == null) {
            return null;
        }
        if (smallest.shape().boards() == shape.boards()) {
            // A count stands in the header, which has a checksum of its own.
            if (!countOnly) {
                smallest.checkWhole();
            }
            return smallest;
        }
        double pickingNanos = NANOS_TO_PICK_OUT
                * Math.min((double) smallest.lost(), Forecast.of(rules, shape).lost());
        boolean makingIsQuicker = maker.planner().plans(limits, Resources.Keep.NONE).stream()
                .anyMatch(plan -> plan.fits() && (plan.isSmall() || plan.nanos() < pickingNanos));
        return makingIsQuicker ? null : new PartOfTable(smallest, shape);
    }

    /**
     * Makes the table, or enough of it to count its lost boards. The caller must close its spill.
     *
     * @throws Setback if it is stopped, or fails its inspection
     */
    public GrowingVerdicts make(boolean countOnly) {
        if (checkpoint != null && saved != null && !countOnly && !saved.whole()) {
            throw checkpoint.refusal("it is of a table that was only being counted, and lacks the earlier lost boards");
        }
        Resources.Keep keep = !countOnly || (saved != null && saved.whole())
                ? Resources.Keep.ALL
                : checkpoint != null || inspector != null ? Resources.Keep.IN_REACH : Resources.Keep.NONE;
        List<Plan> plans = maker.planner().plans(limits, keep).stream()
                .filter(plan -> saved == null || saved.method() == plan.method().number)
                .map(plan -> saved == null ? plan : plan.goingOnFrom(saved.decided()))
                .toList();
        Lease lease = maker.tryEach(plans, false, entry -> fill(entry.plan, (GrowingVerdicts) entry.table));
        // From here on its memory is the caller's concern.
        lease.giveBackMemory().run();
        return (GrowingVerdicts) lease.table();
    }

    private @Nullable Move fill(Plan plan, GrowingVerdicts table) {
        if (checkpoint != null && saved != null) {
            checkpoint.restore(table);
        } else if (checkpoint != null) {
            // An empty one, to learn now and not in an hour that it cannot be written.
            checkpoint.save(plan.method().number, table);
        }
        stagesSaved = table.finishedStages();
        nextSave = System.nanoTime() + LEAST_NANOS_BETWEEN_SAVES;
        try {
            return new Goal(plan, table, limits, Need.PROGRESS, maker.deadline()) {
                @Override
                public boolean goesOnAfter(int stage) {
                    return inspectAndSave(plan, table);
                }
            }.pursue();
        } catch (Setback stopped) {
            save(plan, table);
            throw stopped;
        }
    }

    /** Sees each newest stage, on any thread, while no other is finished. Returns whether to go on. */
    private boolean inspectAndSave(Plan plan, GrowingVerdicts table) {
        if (inspector != null && !inspector.test(table)) {
            // What failed its inspection must not be gone on from.
            stagesSaved = Integer.MAX_VALUE;
            return false;
        }
        long now = System.nanoTime();
        if (checkpoint != null && now >= nextSave && !table.isFinished()) {
            try {
                save(plan, table);
            } catch (UncheckedIOException unsaved) {
                checkpoint.warnUnsaved();
            }
            nextSave = now + Math.max(LEAST_NANOS_BETWEEN_SAVES, WORK_FOR_EACH_SAVE * (System.nanoTime() - now));
        }
        return true;
    }

    private void save(Plan plan, GrowingVerdicts table) {
        if (checkpoint != null && table.finishedStages() > stagesSaved && !table.isBroken()) {
            checkpoint.save(plan.method().number, table);
            stagesSaved = table.finishedStages();
        }
    }
}
