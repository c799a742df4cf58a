package org.nimscope.table;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Fills a table on several threads. The stages are dealt out in turn, and each is cut into steps. A step depends
 * on no later step of any earlier stage, so a stage may trail the one before it by a single step:
 *
 * <pre>
 * step        0 1 2 3 4 5 6
 * stage 7     # # # # &gt;        first lane
 * stage 8     # # # &gt;          second lane: it may not begin step 4 until stage 7 has passed it
 * stage 9                      first lane again, once stage 7 is published
 * </pre>
 *
 * <p>The calling thread works in the first lane. A run that is stopped loses only the steps in hand.
 */
public final class Pipeline {
    private static final long TICK_NANOS = 1_000_000;
    /** In words of memory or the like. This much work takes some tens of microseconds. */
    private static final int WORK_BETWEEN_POLLS = 1 << 13;
    /** What the smallest piece of work that is reported costs beyond its words. */
    private static final int LEAST_WORK = 64;

    private final GrowingTable table;
    private final Threads threads;
    private final Memory memory;
    private final Lane[] lanes;
    private final AtomicLong decided;
    private final AtomicInteger helpers = new AtomicInteger();
    private GrowingTable.Watcher watcher = boards -> null;
    private long lastTick;

    /** Set once in a run, by whichever thread first has a reason to end it. */
    private volatile @Nullable Cause ending;

    /** A mistake in the program, or in the caller's own listener. It outranks any ending. */
    private volatile @Nullable Throwable bug;

    /** One thread's part of a method. */
    public interface Worker {
        /** Decides a stage. If it was stopped within that stage, it carries on with the step that it was in. */
        void decide(int stage);

        /** Puts the stage just decided into the table, and returns how many of its boards it counted as lost. */
        long publish(int stage);
    }

    Pipeline(GrowingTable table, Memory memory) {
        this.table = table;
        this.memory = memory;
        threads = table.resources().threads();
        decided = new AtomicLong(table.boardsBefore(table.finishedStages()));
        lanes = new Lane[table.resources().workers()];
        for (int i = 0; i < lanes.length; i++) {
            lanes[i] = new Lane(i, table.finishedStages() + i);
        }
    }

    /** Returns only when every thread has left the table. */
    @Nullable
    Cause run(int lastStage, GrowingTable.Watcher newWatcher) {
        watcher = newWatcher;
        ending = null;
        int depth = table.shape().levels();
        boolean callerWorks = depth <= Threads.SAFE_DEPTH;
        lanes[0].isCallers = callerWorks;
        guarded(() -> {
            for (int i = callerWorks ? 1 : 0; i < lanes.length; i++) {
                startHelper(lanes[i], depth, lastStage);
            }
            if (callerWorks) {
                lanes[0].work(lastStage);
            }
            for (int times = 0; helpers.get() > 0 && ending == null; times++) {
                threads.pause(times);
                tick();
            }
        });
        for (int times = 0; helpers.get() > 0; times++) {
            threads.pause(times);
        }
        if (bug instanceof Error error) {
            throw error;
        }
        if (bug instanceof RuntimeException exception) {
            throw exception;
        }
        // With no ending, every lane left its loop because its next stage is past the last.
        return ending;
    }

    private void startHelper(Lane lane, int depth, int lastStage) {
        threads.start(depth, () -> {
            try {
                guarded(() -> lane.work(lastStage));
            } finally {
                helpers.decrementAndGet();
            }
        });
        // Counted afterwards, so that a thread that could not be started is not waited for.
        helpers.incrementAndGet();
    }

    /** Runs one thread's part, and turns whatever cuts it short into the run's ending. */
    private void guarded(Runnable work) {
        try {
            work.run();
        } catch (Setback setback) {
            // A worker that was only told to stop can carry on from here in the next run.
            if (setback.reason() != Cause.CANCELLED) {
                breakOff(setback.reason());
            }
        } catch (OutOfMemoryError taken) {
            // The rest of the program took memory that the solver was promised.
            breakOff(Cause.MEMORY);
        } catch (RuntimeException | Error unexpected) {
            bug = unexpected;
            breakOff(Cause.MEMORY);
        }
    }

    private void breakOff(Cause cause) {
        table.breakOff();
        end(cause);
    }

    private synchronized void end(@Nullable Cause reason) {
        if (ending == null) {
            ending = reason;
        }
    }

    private void tick() {
        long now = System.nanoTime();
        if (now - lastTick >= TICK_NANOS || lastTick == 0) {
            lastTick = now;
            end(watcher.tick(decided.get()));
        }
    }

    /** One thread's place in the pipeline, through which its worker keeps pace with the others. */
    public final class Lane {
        private final int index;
        private @Nullable Worker worker;
        private boolean isCallers;
        private int stage;
        private boolean stageIsDecided;
        private long workSincePoll;
        /** The stage times 2^32, plus the steps of it that are passed. */
        private volatile long position;

        private Lane(int index, int firstStage) {
            this.index = index;
            stage = firstStage;
            position = positionOf(stage, 0);
        }

        /** Waits until every earlier stage has passed a step. */
        public void await(int step) {
            Lane ahead = lanes[(index + lanes.length - 1) % lanes.length];
            for (int times = 0; ahead.position <= positionOf(stage - 1, step); times++) {
                threads.pause(times);
                poll(WORK_BETWEEN_POLLS);
            }
        }

        /** Says that a step, which was awaited, and all before it are done, and how many more boards that decided. */
        public void pass(int step, long boards) {
            decided.addAndGet(boards);
            position = positionOf(stage, step) + 1;
        }

        /** Reports some work, and unwinds the worker if the run is over. */
        public void poll(long work) {
            workSincePoll += LEAST_WORK + work;
            if (workSincePoll < WORK_BETWEEN_POLLS) {
                return;
            }
            workSincePoll = 0;
            if (isCallers) {
                tick();
            }
            unwindIfEnded();
        }

        private void unwindIfEnded() {
            if (ending != null) {
                throw new Setback(Cause.CANCELLED);
            }
        }

        private void work(int lastStage) {
            while (stage <= lastStage) {
                worker = worker == null ? newWorker() : worker;
                finishStage(worker);
            }
        }

        private Worker newWorker() {
            Account account = new Account(memory);
            try {
                return table.newWorker(this, account);
            } catch (Setback ended) {
                account.giveBackAll();
                throw ended;
            }
        }

        private void finishStage(Worker method) {
            if (!stageIsDecided) {
                poll(0);
                method.decide(stage);
                stageIsDecided = true;
            }
            await(Integer.MAX_VALUE);
            unwindIfEnded();
            table.finishStages(1, method.publish(stage));
            // Asked before the next lane is let go, so that where a table stops never depends on the threads.
            end(watcher.goesOnAfter(stage) ? null : Cause.CANCELLED);
            stageIsDecided = false;
            stage += lanes.length;
            position = positionOf(stage, 0);
        }
    }

    private static long positionOf(int stage, int steps) {
        return ((long) stage << 32) + steps;
    }
}
