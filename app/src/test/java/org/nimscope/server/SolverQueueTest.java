package org.nimscope.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Solver;
import org.nimscope.solver.Verdict;

class SolverQueueTest {
    private static final Rules RULES = new Rules(3, 2, false);
    private static final Board LARGE = Board.of(61, 62, 63, 65, 66, 67, 69, 70);
    private static final Board JUST_UNDER_A_MILLION = Board.of(13, 14, 15, 15, 16, 16, 17, 17);
    private static final Board SMALL = Board.of(1, 1, 1, 1, 4);
    private static final Duration LIMIT = Duration.ofMillis(600);

    private final Solver solver = new Solver();
    private final SolverQueue queue = new SolverQueue(solver);
    private final ExecutorService visitors = Executors.newCachedThreadPool();
    private final CompletableFuture<String> release = new CompletableFuture<>();

    @AfterEach
    void letEverybodyGo() throws InterruptedException {
        release.complete("done");
        visitors.shutdown();
        assertThat(visitors.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
    }

    @Test
    void pastItsCapacityItRefusesLargeTablesAndStillSweepsSmallOnes() throws InterruptedException {
        occupy(LARGE, SolverQueue.MOST_WAITING);
        for (Board board : List.of(LARGE, JUST_UNDER_A_MILLION)) {
            assertThatThrownBy(() -> timeGiven(board, LIMIT))
                    .isInstanceOfSatisfying(
                            Refusal.class, busy -> assertThat(busy.status).isEqualTo(503));
        }
        assertThat(timeGiven(SMALL, Duration.ofHours(1))).isPositive();
        letEverybodyGo();
        assertThat(timeGiven(LARGE, Duration.ofHours(1))).isPositive();
    }

    @Test
    void theWaitForATurnIsTakenFromTheTimeLimit() throws Exception {
        Duration limit = Duration.ofHours(1);
        Duration held = Duration.ofMillis(100);
        occupy(LARGE, 1);
        FutureTask<Duration> given = new FutureTask<>(() -> timeGiven(LARGE, limit));
        Thread waiter = new Thread(given);
        waiter.start();
        while (waiter.getState() != Thread.State.TIMED_WAITING) {
            Thread.onSpinWait();
        }
        Thread.sleep(held.toMillis());
        release.complete("done");
        assertThat(given.get()).isPositive().isLessThanOrEqualTo(limit.minus(held));
    }

    @Test
    void workThatGetsNoTurnRunsWithNoTimeToSweep() throws InterruptedException {
        occupy(SMALL, 1);
        assertThat(timeGiven(SMALL, Duration.ofMillis(10))).isZero();
    }

    @Test
    void aBoardThatIsLookedUpNeverQueues() throws InterruptedException {
        Board known = Board.of(1, 1, 1, 4);
        solver.prepare(RULES, known, Budget.DEFAULT);
        occupy(Board.of(2, 3, 5, 6, 9), SolverQueue.MOST_WAITING);
        Verdict verdict = queue.forBoard(RULES, known, LIMIT, time -> solver.solve(RULES, known, Budget.of(time)));
        assertThat(verdict.outcome()).isEqualTo(Outcome.WIN);
    }

    private Duration timeGiven(Board board, Duration limit) {
        return queue.forBoard(RULES, board, limit, time -> time);
    }

    private void occupy(Board board, int places) throws InterruptedException {
        CountDownLatch admitted = new CountDownLatch(places);
        for (int i = 0; i < places; i++) {
            visitors.execute(() -> queue.forBoard(RULES, board, Duration.ZERO, time -> {
                admitted.countDown();
                return release.join();
            }));
        }
        assertThat(admitted.await(1, TimeUnit.MINUTES)).isTrue();
    }
}
