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
import org.jspecify.annotations.Nullable;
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
        Scheduler.Task timer =
                request.getComponents().getScheduler().schedule(() -> arrival.refuse(stalled()), patience);
        arrival.run();
        return arrival.whole.whenComplete((body, failure) -> timer.cancel());
    }

    private static Refusal stalled() {
        return new Refusal(408, "the request did not arrive whole in time; send it again");
    }

    private final class Arrival implements Runnable {
        private final Request request;
        private final CompletableFuture<byte[]> whole = new CompletableFuture<>();
        private @Nullable ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        private long borrowed;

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
                if (Content.Chunk.isFailure(chunk)) {
                    refuse(
                            chunk.getFailure() instanceof TimeoutException
                                    ? stalled()
                                    : new Refusal(400, "the request's body is malformed or cut short; send it again"));
                    return;
                }
                byte[] more = BufferUtil.toArray(chunk.getByteBuffer());
                chunk.release();
                if (!keep(more)) {
                    refuse(new Refusal(503, "too many large requests are arriving at once; try again in a moment"));
                } else if (chunk.isLast() || isTooLong()) {
                    whole.complete(giveBack());
                }
            }
        }

        void refuse(Refusal refusal) {
            whole.completeExceptionally(refusal);
            giveBack();
        }

        private synchronized boolean keep(byte[] more) {
            if (bytes == null) {
                return false;
            }
            bytes.writeBytes(more);
            long needed = Math.max(0, bytes.size() - OWN_BYTES) - borrowed;
            borrowed += needed;
            return shared.addAndGet(needed) <= SHARED_BYTES || needed == 0;
        }

        private synchronized boolean isTooLong() {
            return bytes != null && bytes.size() > Router.LONGEST_REQUEST;
        }

        private synchronized byte[] giveBack() {
            byte[] body = bytes == null ? new byte[0] : bytes.toByteArray();
            shared.addAndGet(-borrowed);
            borrowed = 0;
            bytes = null;
            return body;
        }
    }
}
