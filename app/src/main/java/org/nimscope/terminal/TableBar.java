package org.nimscope.terminal;

import java.time.Duration;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import org.nimscope.solver.Budget;
import org.nimscope.tutor.Phrases;

/** A progress bar with the time left, on a terminal only, and only once a table has gone on for a while. */
public final class TableBar implements Budget.Progress, AutoCloseable {
    private static final long QUIET_NANOS = 1_500_000_000;
    /** The bar counts thousandths of the work, since boards differ too much in cost to tell the time by. */
    private static final long PARTS = 1_000;

    private final Surroundings surroundings;
    private final String title;
    private @Nullable ProgressBar bar;
    private long firstReport;
    private long lastParts;
    private boolean reported;
    private boolean quiet = true;

    public TableBar(Surroundings surroundings) {
        this(surroundings, "Whole table");
    }

    public TableBar(Surroundings surroundings, String title) {
        this.title = title;
        this.surroundings = surroundings;
    }

    @Override
    public synchronized void report(long decided, long boards) {
        show((double) decided / boards);
    }

    @Override
    public void report(long decided, long boards, double shareOfWork) {
        show(shareOfWork);
    }

    public void show(double shareOfWork) {
        long parts = (long) (shareOfWork * PARTS);
        if (!reported || parts < lastParts) {
            // The first table, or another after it, whose time left must be worked out afresh.
            close();
            reported = true;
            firstReport = System.nanoTime();
        }
        lastParts = parts;
        if (quiet && System.nanoTime() - firstReport > QUIET_NANOS) {
            quiet = false;
            if (surroundings.showsProgress()) {
                bar = new ProgressBarBuilder()
                        .setTaskName(title)
                        .setInitialMax(PARTS)
                        .startsFrom(parts, Duration.ofNanos(System.nanoTime() - firstReport))
                        .setStyle(ProgressBarStyle.ASCII)
                        .setUpdateIntervalMillis(250)
                        .setConsumer(new ConsoleProgressBarConsumer(System.err, Style.WIDTH))
                        .clearDisplayOnFinish()
                        .build();
            }
        }
        if (bar != null) {
            bar.stepTo(parts);
        }
    }

    /** Shows the same, with a count beside it. */
    public void show(double shareOfWork, long count, String unit) {
        long partsBefore = lastParts;
        show(shareOfWork);
        if (bar != null && lastParts != partsBefore) {
            bar.setExtraMessage(Phrases.count((double) count) + " " + unit);
        }
    }

    /** Clears the bar. It may then be used for another table. */
    @Override
    public void close() {
        reported = false;
        quiet = true;
        if (bar != null) {
            bar.close();
            bar = null;
        }
    }
}
