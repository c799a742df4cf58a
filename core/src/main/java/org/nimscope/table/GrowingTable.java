package org.nimscope.table;

import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Rules;

/**
 * A table in memory, which grows stage by stage. Each method of filling one cuts the boards into stages of its
 * own, so that no move leads to a later stage. If it keeps them all, any thread may read the finished stages while
 * another fills more. If not, they may be read only by its {@link Watcher}, or while it stands still.
 */
public abstract class GrowingTable implements Table {
    private final Rules rules;
    private final Shape shape;
    private final Resources resources;

    /** What the workers hold. It is given back whenever they are dismissed. */
    private final Account working;

    private @Nullable Pipeline pipeline;
    private volatile int finishedStages;
    private volatile long lost;
    private volatile boolean broken;

    /** Follows the growth of a table, and may end it. */
    public interface Watcher {
        /** Told about once a millisecond, on the calling thread, how many boards are decided. Returns why to stop, or null. */
        @Nullable
        Cause tick(long decided);

        /** Told of each stage as it is finished, on any thread, and before the next one is. False cancels the growth. */
        default boolean goesOnAfter(int stage) {
            return true;
        }
    }

    protected GrowingTable(Rules rules, Shape shape, Resources resources) {
        this.rules = rules;
        this.shape = shape;
        this.resources = resources;
        working = new Account(resources.memory());
    }

    /** Unless a method says otherwise, a stage is a slice: the boards with one size of largest heap. */
    public int stages() {
        return shape.topLimit() + 1;
    }

    /** Returns the stage that decides a board of the shape. */
    public int stageOf(long[] live) {
        return (int) Shape.heapFromTop(live, 0);
    }

    /** Returns how many boards the stages before one hold. */
    public long boardsBefore(int stage) {
        return shape.sliceStart(stage);
    }

    /** Returns about what share of the whole table's work it takes to decide so many boards. */
    public double shareOfWork(long decided) {
        return (double) decided / shape.boards();
    }

    /** Returns a worker for one thread. It takes its memory from the supply given. */
    protected abstract Pipeline.Worker newWorker(Pipeline.Lane lane, Memory memory);

    /**
     * Fills the table on from where it stopped, and returns what stopped it now; null if it finished the last stage asked
     * for. Only one thread may call this at a time, and none once it is broken.
     */
    public final @Nullable Cause grow(int lastStage, Watcher watcher) {
        if (broken) {
            throw new IllegalStateException("a table that met a fault cannot grow");
        }
        if (finishedStages > lastStage) {
            return null;
        }
        pipeline = pipeline == null ? new Pipeline(this, working) : pipeline;
        try {
            return pipeline.run(lastStage, watcher);
        } finally {
            if (broken || isFinished()) {
                dismissWorkers();
            }
        }
    }

    /** Gives back the memory of the workers, who would otherwise carry on in the middle of their stages. */
    public final void dismissWorkers() {
        pipeline = null;
        working.giveBackAll();
        forgetUnfinishedStages();
    }

    /** Forgets whatever would mislead a worker who begins those stages afresh. */
    protected void forgetUnfinishedStages() {}

    @Override
    public final Rules rules() {
        return rules;
    }

    @Override
    public final Shape shape() {
        return shape;
    }

    public final Resources resources() {
        return resources;
    }

    /** Returns how many boards of the finished stages are lost. A table of values does not count them. */
    public final long lost() {
        return lost;
    }

    public final int finishedStages() {
        return finishedStages;
    }

    public final boolean isFinished() {
        return finishedStages == stages();
    }

    /** Returns whether a fault struck in the middle of some work. The finished stages are good, but no more can follow. */
    public final boolean isBroken() {
        return broken;
    }

    @Override
    public final boolean covers(long[] live) {
        if (!shape.covers(live)) {
            return false;
        }
        int stage = stageOf(live);
        int finished = finishedStages;
        return switch (resources.keep()) {
            case ALL -> stage < finished;
            case IN_REACH, NEWEST -> stage == finished - 1;
            case NONE -> false;
        };
    }

    /** The max take, cut to what matters in this shape. */
    public final int maxTake() {
        return shape.maxTake(rules);
    }

    /** The max heaps, cut to what matters in this shape. */
    public final int maxHeaps() {
        return shape.maxHeaps(rules);
    }

    final void breakOff() {
        broken = true;
    }

    final void finishStages(int count, long lostInThem) {
        long total = lost + lostInThem;
        int stages = finishedStages + count;
        lost = total;
        finishedStages = stages;
    }
}
