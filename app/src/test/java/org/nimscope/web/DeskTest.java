package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.javalin.http.HttpResponseException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Solver;
import org.nimscope.solver.Verdict;

class DeskTest {
    @Test
    void pastItsCapacityItRefusesHardBoardsAndStillAnswersEasyOnes() throws InterruptedException {
        Desk desk = new Desk(Solver.builder());
        Rules rules = new Rules(3, 2, false);
        Board hard = Board.of(61, 62, 63, 65, 66, 67, 69, 70);
        CountDownLatch admitted = new CountDownLatch(Desk.MOST_WAITING);
        CompletableFuture<String> release = new CompletableFuture<>();
        ExecutorService visitors = Executors.newCachedThreadPool();
        for (int i = 0; i < Desk.MOST_WAITING; i++) {
            visitors.execute(() -> desk.on(rules, hard, Duration.ZERO, budget -> {
                admitted.countDown();
                return release.join();
            }));
        }
        try {
            assertThat(admitted.await(1, TimeUnit.MINUTES)).isTrue();
            assertThatThrownBy(() -> desk.on(rules, hard, Duration.ZERO, budget -> "served"))
                    .isInstanceOfSatisfying(
                            HttpResponseException.class,
                            busy -> assertThat(busy.getStatus()).isEqualTo(503));
            Board easy = Board.of(1, 1, 1, 1, 4);
            Verdict verdict =
                    desk.on(rules, easy, Duration.ZERO, budget -> desk.solver().solve(rules, easy, budget));
            assertThat(verdict.outcome()).isEqualTo(Outcome.LOSS);
        } finally {
            release.complete("done");
            visitors.shutdown();
        }
        assertThat(visitors.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
        String afterwards = desk.on(rules, hard, Duration.ZERO, budget -> "served");
        assertThat(afterwards).isEqualTo("served");
    }
}
