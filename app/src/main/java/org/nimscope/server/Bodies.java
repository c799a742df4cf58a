package org.nimscope.server;

import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.thread.Scheduler;
import org.nimscope.router.Router;

/**
 * Waits for requests' bodies, on no thread. A body gets a fixed time however it trickles, and all that are still coming
 * share a fixed amount of memory, so slow clients can hold up nobody else.
 */
final class Bodies {
    /** Each body has this much of its own, so that ordinary requests get through while large ones fill the rest. */
    private static final int OWN_BYTES = 8 * 1024;

    private static final long SHARED_BYTES = 16 << 20;

    private final Duration patience;
    private final AtomicLong shared = new AtomicLong();

    Bodies(Duration patience) {
        this.patience = patience;
    }

    /** Gives the body, cut off just past the router's limit; or fails with a {@link Refusal}. */
    CompletableFuture<byte[]> read(Request request) {
        Arrival arrival = new Arrival(request);
        Scheduler.Task timer = request.getComponents()
                .getScheduler()
                .schedule(() -> arrival.whole.completeExceptionally(stalled()), patience);
        arrival.run();
        return arrival.whole.whenComplete((body, failure) -> {
            timer.cancel();
            arrival.giveBack();
        });
    }

    private static Refusal stalled() {
        return new Refusal(408, "the request did not arrive whole in time; send it again");
    }

    private final class Arrival implements Runnable {
        private final Request request;
        private final CompletableFuture<byte[]> whole = new CompletableFuture<>();
        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        private final AtomicLong borrowed = new AtomicLong();

        Arrival(Request request) {
            this.request = request;
        }

        /** Takes what has come, and asks to be run again when there is more. */
        @Override
        public void run() {
            while (!whole.isDone()) {
                Content.Chunk chunk = request.read();
                if (chunk == null) {
                    request.demand(this);
                    return;
                }
                take(chunk);
            }
            // The time may have run out while the last chunk was being taken.
            giveBack();
        }

        private void take(Content.Chunk chunk) {
            if (Content.Chunk.isFailure(chunk)) {
                whole.completeExceptionally(
                        chunk.getFailure() instanceof TimeoutException
                                ? stalled()
                                : new Refusal(400, "the request's body is malformed or cut short; send it again"));
                return;
            }
            long needed = Math.min(chunk.remaining(), bytes.size() + chunk.remaining() - OWN_BYTES);
            bytes.writeBytes(BufferUtil.toArray(chunk.getByteBuffer()));
            chunk.release();
            if (needed > 0 && !borrow(needed)) {
                whole.completeExceptionally(
                        new Refusal(503, "too many large requests are arriving at once; try again in a moment"));
            } else if (chunk.isLast() || bytes.size() > Router.LONGEST_REQUEST) {
                whole.complete(bytes.toByteArray());
            }
        }

        private boolean borrow(long needed) {
            borrowed.addAndGet(needed);
            return shared.addAndGet(needed) <= SHARED_BYTES;
        }

        void giveBack() {
            shared.addAndGet(-borrowed.getAndSet(0));
        }
    }
}
