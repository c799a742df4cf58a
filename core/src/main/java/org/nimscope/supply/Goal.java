package org.nimscope.supply;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.table.Cause;
import org.nimscope.table.GrowingTable;
import org.nimscope.table.GrowingVerdicts;
import org.nimscope.table.Growth;
import org.nimscope.table.Resources;
import org.nimscope.table.Shape;
import org.nimscope.theorem.MoveSearch;

/** Watches one table grow towards one board: reports the progress, and says when and why to stop. */
final class Goal implements GrowingTable.Watcher {
    private final GrowingTable table;
    private final Board board;
    private final Need need;
    private final Deadline deadline;
    private final Escort escort;
    private final Pacer pacer;
    private final int lastStage;

    /** The first stage that could end the work. */
    private final int earliestStage;

    private final boolean seeksMove;

    /** The stages from the earliest up to this one have all been searched for a move, in vain. */
    private int searchedUpTo;

    Goal(Plan plan, GrowingTable table, Board board, Need need, Deadline deadline, Escort escort) {
        this.table = table;
        this.board = board;
        this.need = need;
        this.deadline = deadline;
        this.escort = escort;
        long[] live = Shape.live(board.heaps());
        lastStage = table.stageOf(live);
        // A small table is finished at once anyway. One that is not kept can give a move at no other time.
        seeksMove = need == Need.MOVE && !(plan.isSmall() && plan.keep() == Resources.Keep.ALL);
        long[] leastInReach = Arrays.stream(live)
                .map(heap -> Math.max(0, heap - table.rules().maxTake()))
                .toArray();
        earliestStage = seeksMove ? table.stageOf(leastInReach) : lastStage;
        searchedUpTo = earliestStage;
        pacer = new Pacer(
                workBefore(table.finishedStages()),
                plan.nanos() / table.resources().workers());
    }

    Growth pursue() {
        return isHopeless(workBefore(table.finishedStages()))
                ? new Growth.Stopped(Cause.TIME)
                : table.grow(lastStage, this);
    }

    @Override
    public @Nullable Growth tick(long decided) {
        long boards = table.boardsBefore(lastStage + 1);
        double done = table.shareOfWork(decided);
        deadline.report(Math.min(decided, boards), boards, Math.min(1, done / workBefore(lastStage + 1)));
        Cause cause = deadline.cause();
        return cause != null ? new Growth.Stopped(cause) : isHopeless(done) ? new Growth.Stopped(Cause.TIME) : null;
    }

    @Override
    public @Nullable Growth after(int stage) {
        if (!escort.after(table)) {
            return new Growth.Stopped(Cause.CANCELLED);
        }
        if (!seeksMove || stage < earliestStage) {
            return null;
        }
        // Not cut off by the time limit: it is short, and the stage may be gone by the time of a second look.
        MoveSearch search = (stop, wantsMore) -> ((GrowingVerdicts) table).movesToNewest(board, stop, wantsMore);
        Move move = search.first(() -> false);
        if (move != null) {
            return new Growth.MoveFound(move);
        }
        searchedUpTo += searchedUpTo == stage ? 1 : 0;
        return searchedUpTo > lastStage ? new Growth.NoMove() : null;
    }

    private boolean isHopeless(double done) {
        double goal = workBefore(earliestStage + 1);
        return need.givesUp() && done < goal && pacer.isHopeless(done, goal, deadline.nanosLeft());
    }

    private double workBefore(int stage) {
        return table.shareOfWork(table.boardsBefore(stage));
    }
}
