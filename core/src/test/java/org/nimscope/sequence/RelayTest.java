package org.nimscope.sequence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.nimscope.table.threads.JvmThreads;

class RelayTest {
    @Test
    void aHelpersFailureReachesTheCaller() {
        Thread caller = Thread.currentThread();
        Relay relay = new Relay(new JvmThreads(2), Integer.MAX_VALUE - 4, 4, job -> {
            if (!Thread.currentThread().equals(caller)) {
                throw new IllegalStateException("a helper failed");
            }
        });
        assertThatThrownBy(() -> relay.run(1, job -> true)).hasMessage("a helper failed");
    }

    @Test
    void jobsFinishInOrderAndNoneIsPreparedTooEarly() {
        List<Integer> finished = Collections.synchronizedList(new ArrayList<>());
        AtomicInteger furthestAhead = new AtomicInteger();
        new Relay(new JvmThreads(3), 5_000, 4, job -> furthestAhead.accumulateAndGet(job - finished.size(), Math::max))
                .run(2, job -> finished.add(job) && job < 3_000);
        assertThat(finished).isEqualTo(IntStream.rangeClosed(0, 3_000).boxed().toList());
        assertThat(furthestAhead.get()).isLessThan(4);
    }
}
