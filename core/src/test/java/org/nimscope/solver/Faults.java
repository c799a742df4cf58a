package org.nimscope.solver;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.nimscope.rules.Rules;
import org.nimscope.supply.Method;
import org.nimscope.supply.Supply;
import org.nimscope.table.Cause;
import org.nimscope.table.Setback;
import org.nimscope.table.Shape;
import org.nimscope.table.Spill;
import org.nimscope.table.TableStore;
import org.nimscope.table.VerdictTable;
import org.nimscope.table.store.FolderStore;
import org.nimscope.table.store.Spills;
import org.nimscope.table.threads.JvmThreads;

/** A solver's memory and disk, with one fault planted in them: at the Nth time that some event happens. */
final class Faults implements TableStore {
    enum Event {
        ALLOCATION,
        SPILL_WRITE,
        SPILL_READ,
        STORED_PAGE
    }

    enum Action {
        FAIL,
        /** The JVM itself has no memory left. */
        ERROR,
        CANCEL,
        INTERRUPT,
        /** Half of the page is zeroed in a real temporary file, and the disk reports nothing. */
        CORRUPT,
        /** From then on pages read as zeros, and no checksum sees it. */
        FORGET
    }

    final AtomicInteger openFiles = new AtomicInteger();
    final AtomicInteger seen = new AtomicInteger();
    final Budget budget;

    /** Whether no page of a table is given memory, so that each must spill. */
    boolean spillsAll;

    /** A table in the store, until it is rejected. */
    volatile VerdictTable stored;

    private final Thread caller = Thread.currentThread();
    private final Event event;
    private final Action action;
    private final int nth;
    private volatile boolean cancelled;
    private volatile boolean mended;

    Faults(Event event, Action action, int nth) {
        this.event = event;
        this.action = action;
        this.nth = nth;
        budget = Budget.of(Duration.ofHours(1)).cancelledWhen(() -> cancelled);
    }

    Supply supply(long memory, int threads, Method... methods) {
        return new Supply(memory, this::grants, new JvmThreads(threads), this, List.of(methods));
    }

    boolean hasStruck() {
        return seen.get() >= nth;
    }

    /** Returns the only reason that an unknown may give. */
    Verdict.Obstacle excuse() {
        if (action == Action.CANCEL || action == Action.INTERRUPT) {
            return Verdict.Obstacle.CANCELLED;
        }
        return event == Event.ALLOCATION || action == Action.ERROR ? Verdict.Obstacle.MEMORY : Verdict.Obstacle.DISK;
    }

    /** Undoes {@link #mend}, so that events count from now on. */
    void arm() {
        mended = false;
    }

    void mend() {
        mended = true;
        cancelled = false;
        Thread.interrupted();
    }

    private boolean fails(Event happening) {
        if (mended || happening != event || seen.incrementAndGet() != nth) {
            return false;
        }
        if (action == Action.ERROR) {
            throw new OutOfMemoryError("planted");
        }
        if (action == Action.INTERRUPT) {
            caller.interrupt();
        }
        cancelled = action == Action.CANCEL;
        return action == Action.FAIL || action == Action.CORRUPT;
    }

    private boolean grants(long bytes) {
        return !fails(Event.ALLOCATION) && !(spillsAll && isForAPage());
    }

    private static boolean isForAPage() {
        return StackWalker.getInstance()
                .walk(frames ->
                        frames.limit(8).anyMatch(frame -> frame.getMethodName().equals("seal")));
    }

    @Override
    public List<VerdictTable> tablesFor(Rules rules) {
        return stored == null ? List.of() : List.of(new Stored(stored));
    }

    @Override
    public void reject(Damaged damage) {
        stored = null;
    }

    @Override
    public Spill newSpill() {
        openFiles.incrementAndGet();
        return action == Action.CORRUPT ? new CorruptingDisk() : new Disk();
    }

    private final class Disk implements Spill {
        private final List<long[]> slots = new ArrayList<>();

        @Override
        public synchronized long write(long[] words) {
            if (fails(Event.SPILL_WRITE)) {
                throw new Setback(Cause.DISK);
            }
            slots.add(Arrays.copyOf(words, PAGE_WORDS));
            return slots.size() - 1L;
        }

        @Override
        public synchronized void read(long slot, long[] words) {
            if (fails(Event.SPILL_READ)) {
                throw new Setback(Cause.DISK);
            }
            if (action != Action.FORGET || !hasStruck()) {
                System.arraycopy(slots.get((int) slot), 0, words, 0, PAGE_WORDS);
            }
        }

        @Override
        public synchronized void free(long slot) {
            slots.set((int) slot, null);
        }

        @Override
        public synchronized void close() {
            slots.clear();
            openFiles.decrementAndGet();
        }
    }

    private final class CorruptingDisk implements Spill {
        private final Spill file =
                new FolderStore(Path.of(System.getProperty("java.io.tmpdir")), warning -> {}).newSpill();

        @Override
        public synchronized long write(long[] words) {
            return file.write(words);
        }

        @Override
        public synchronized void read(long ticket, long[] words) {
            if (fails(Event.SPILL_READ)) {
                Spills.alter(file, ticket, page -> Arrays.fill(page, 0, page.length / 2, (byte) 0));
            }
            file.read(ticket, words);
        }

        @Override
        public synchronized void free(long ticket) {
            file.free(ticket);
        }

        @Override
        public synchronized void close() {
            file.close();
            openFiles.decrementAndGet();
        }
    }

    private final class Stored extends Altered {
        Stored(VerdictTable table) {
            super(table, -1);
        }

        @Override
        public long nextLost(int top, long from, long to) {
            if (fails(Event.STORED_PAGE)) {
                throw new Damaged("planted", "a page fails its checksum");
            }
            return super.nextLost(top, from, to);
        }
    }

    /** A table with the verdict of one rank turned round. */
    static class Altered implements VerdictTable {
        private final VerdictTable table;
        private final long wrong;

        Altered(VerdictTable table, long wrong) {
            this.table = table;
            this.wrong = wrong;
        }

        @Override
        public Rules rules() {
            return table.rules();
        }

        @Override
        public Shape shape() {
            return table.shape();
        }

        @Override
        public boolean covers(long[] live) {
            return table.covers(live);
        }

        @Override
        public long lost() {
            return table.lost();
        }

        @Override
        public long nextLost(int top, long from, long to) {
            long inSlice = wrong - shape().sliceStart(top);
            long found = table.nextLost(top, from, to);
            if (inSlice < from || inSlice >= to || found < inSlice) {
                return found;
            }
            return found == inSlice ? table.nextLost(top, inSlice + 1, to) : inSlice;
        }
    }
}
