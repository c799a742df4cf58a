package org.nimscope.supply;

import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.table.Cause;
import org.nimscope.table.GrowingTable;
import org.nimscope.table.GrowingVerdicts;
import org.nimscope.table.Growth;
import org.nimscope.table.Measure;
import org.nimscope.table.PartOfTable;
import org.nimscope.table.Resources;
import org.nimscope.table.Shape;
import org.nimscope.table.VerdictTable;
import org.nimscope.table.store.CheckpointFile;

/** The making of a whole table for a caller. It can go on from a checkpoint, save one, and be inspected on the way. */
public final class LongRun implements Escort {
    /** A checkpoint is saved at the end of a stage, but no sooner than this after the last one. */
    private static final long LEAST_NANOS_BETWEEN_SAVES = 30_000_000_000L;

    /** Nor sooner than this many times as long as the last one took, so that saving costs a twentieth at most. */
    private static final int WORK_FOR_EACH_SAVE = 20;

    /** What it costs to find one lost board of a smaller table within a stored one. */
    private static final double NANOS_TO_PICK_OUT = 200;

    private final Supply supply;
    private final Rules rules;
    private final Board limits;
    private final @Nullable CheckpointFile checkpoint;
    private final CheckpointFile.@Nullable Place saved;
    private final @Nullable Predicate<GrowingVerdicts> inspector;
    private Method method = Method.PACKED_SWEEP;
    private long nextSave;
    private int stagesSaved;

    /**
     * The inspector sees each newest stage beside all that it can move to, and returns whether to go on.
     *
     * @throws BadInputException if the checkpoint is damaged, or is of another table
     */
    public LongRun(
            Supply supply,
            Rules rules,
            Board limits,
            @Nullable CheckpointFile checkpoint,
            @Nullable Predicate<GrowingVerdicts> inspector) {
        this.supply = supply;
        this.rules = rules;
        this.limits = limits;
        this.checkpoint = checkpoint;
        this.inspector = inspector;
        saved = checkpoint == null ? null : checkpoint.place(rules, limits);
    }

    /** Returns the table from a stored one that covers it, or null if there is none or making it is quicker. */
    public @Nullable VerdictTable stored(Need need) {
        Shape shape = Shape.under(limits.heaps(), Runtime.getRuntime().maxMemory() / 4)
                .orElse(null);
        VerdictTable smallest = supply.store.tablesFor(rules).stream()
                .filter(table -> shape != null && table.covers(shape.limits()))
                .min(Comparator.comparingLong(table -> table.shape().boards()))
                .orElse(null);
        if (shape == null || smallest == null) {
            return null;
        }
        if (smallest.shape().boards() == shape.boards()) {
            // A count stands in the header, which has a checksum of its own.
            if (need == Need.WHOLE) {
                smallest.checkWhole();
            }
            return smallest;
        }
        double pickingNanos = NANOS_TO_PICK_OUT
                * Math.min((double) smallest.lost(), Forecast.of(rules, shape).lost());
        boolean makingIsQuicker = supply.plans(Measure.VERDICT, rules, shape, List.of(Resources.Keep.NONE), 0).stream()
                .anyMatch(plan -> plan.fits() && (plan.isSmall() || plan.nanos() < pickingNanos));
        return makingIsQuicker ? null : new PartOfTable(smallest, shape);
    }

    /** Makes the table: {@link Need#WHOLE}, or for its {@link Need#COUNT}. */
    public Lease make(Need need, Deadline deadline) {
        if (checkpoint != null && saved != null && need == Need.WHOLE && !saved.whole()) {
            throw checkpoint.refusal("it is of a table that was only being counted, and lacks the earlier lost boards");
        }
        Resources.Keep keep = need == Need.WHOLE || (saved != null && saved.whole())
                ? Resources.Keep.ALL
                : checkpoint != null || inspector != null ? Resources.Keep.IN_REACH : Resources.Keep.NONE;
        TableMaker maker = new TableMaker(supply, Measure.VERDICT, rules, deadline);
        List<Plan> plans = maker.plans(limits, List.of(keep), Double.POSITIVE_INFINITY).stream()
                .filter(plan -> saved == null || saved.method() == plan.method().number)
                .toList();
        Lease lease = maker.tryEach(plans, limits, need, this);
        if (checkpoint != null && lease.growth() instanceof Growth.Stopped stopped && !isFault(stopped.cause())) {
            try {
                save(checkpoint, lease.table());
            } catch (RuntimeException unsaved) {
                lease.close();
                throw unsaved;
            }
        }
        return lease;
    }

    private static boolean isFault(Cause cause) {
        return cause == Cause.MEMORY || cause == Cause.DISK;
    }

    @Override
    public void begin(Plan plan, GrowingTable table) {
        method = plan.method();
        nextSave = System.nanoTime() + LEAST_NANOS_BETWEEN_SAVES;
        if (checkpoint != null && saved != null) {
            checkpoint.restore((GrowingVerdicts) table);
        } else if (checkpoint != null) {
            // An empty one, to learn now and not in an hour that it cannot be written.
            checkpoint.save(method.number, (GrowingVerdicts) table);
        }
        stagesSaved = table.finishedStages();
    }

    @Override
    public boolean after(GrowingTable table) {
        if (inspector != null && !inspector.test((GrowingVerdicts) table)) {
            // What failed its inspection must not be gone on from.
            stagesSaved = Integer.MAX_VALUE;
            return false;
        }
        long now = System.nanoTime();
        if (checkpoint != null && now >= nextSave && !table.isFinished()) {
            try {
                save(checkpoint, table);
            } catch (UncheckedIOException unsaved) {
                checkpoint.warnUnsaved();
            }
            nextSave = now + Math.max(LEAST_NANOS_BETWEEN_SAVES, WORK_FOR_EACH_SAVE * (System.nanoTime() - now));
        }
        return true;
    }

    private void save(CheckpointFile file, GrowingTable table) {
        if (table.finishedStages() > stagesSaved && !table.isBroken()) {
            file.save(method.number, (GrowingVerdicts) table);
            stagesSaved = table.finishedStages();
        }
    }
}
