package org.nimscope.supply;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.table.Cause;
import org.nimscope.table.GrowingTable;
import org.nimscope.table.GrowingVerdicts;
import org.nimscope.table.Resources;
import org.nimscope.table.Setback;
import org.nimscope.table.Shape;
import org.nimscope.theorem.MoveSearch;

/** Watches one table grow towards one board: reports the progress, and says when and why to stop. */
class Goal implements GrowingTable.Watcher {
    private final GrowingTable table;
    private final Board board;
    private final Need need;
    private final Deadline deadline;
    private final Pacer pacer;
    private final int lastStage;

    /** The first stage that could end the work. */
    private final int earliestStage;

    private final boolean seeksMove;

    private volatile @Nullable Move found;

    Goal(Plan plan, GrowingTable table, Board board, Need need, Deadline deadline) {
        this.table = table;
        this.board = board;
        this.need = need;
        this.deadline = deadline;
        long[] live = Shape.live(board.heaps());
        boolean isCovered = table.shape().covers(live);
        lastStage = isCovered ? table.stageOf(live) : table.stages() - 1;
        // A small table is finished at once anyway. One that is not kept can give a move at no other time.
        seeksMove = need == Need.MOVE && !(isCovered && plan.isSmall() && plan.keep() == Resources.Keep.ALL);
        long[] leastInReach = Arrays.stream(live)
                .map(heap -> Math.max(0, heap - table.rules().maxTake()))
                .toArray();
        earliestStage = seeksMove ? table.stageOf(leastInReach) : lastStage;
        pacer = new Pacer(
                workBefore(table.finishedStages()),
                plan.nanos() / table.resources().workers());
    }

    /**
     * Grows the table, and returns the move onto a lost board at which it stopped; null if it reached the board, or its own end.
     *
     * @throws Setback if it stopped short of both
     */
    final @Nullable Move pursue() {
        Cause cause = isHopeless(workBefore(table.finishedStages())) ? Cause.TIME : table.grow(lastStage, this);
        if (cause != null && found == null) {
            throw new Setback(cause);
        }
        return found;
    }

    @Override
    public @Nullable Cause tick(long decided) {
        long boards = table.boardsBefore(lastStage + 1);
        double done = table.shareOfWork(decided);
        deadline.listener.report(Math.min(decided, boards), boards, Math.min(1, done / workBefore(lastStage + 1)));
        Cause cause = deadline.cause();
        return cause == null && isHopeless(done) ? Cause.TIME : cause;
    }

    @Override
    public boolean goesOnAfter(int stage) {
        if (seeksMove && stage >= earliestStage) {
            // Not cut off by the time limit: it is short, and the stage may be gone by the time of a second look.
            MoveSearch search = (stop, wantsMore) -> ((GrowingVerdicts) table).movesToNewest(board, stop, wantsMore);
            found = search.first(() -> false);
        }
        return found == null;
    }

    private boolean isHopeless(double done) {
        double goal = workBefore(earliestStage + 1);
        return need != Need.PROGRESS && done < goal && pacer.isHopeless(done, goal, deadline.nanosLeft());
    }

    private double workBefore(int stage) {
        return table.shareOfWork(table.boardsBefore(stage));
    }
}
