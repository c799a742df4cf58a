package org.nimscope.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;

/** Reads a stream to its end, so that its writer is never held up, and keeps only the last bytes. */
final class Tail {
    /** The stream ends as soon as its writers are dead, so this is used up only if one cannot be killed. */
    private static final long PATIENCE_MILLIS = 5_000;

    private final int kept;
    private final Thread reader;
    private volatile byte[] last = new byte[0];
    private final AtomicLong total = new AtomicLong();

    Tail(InputStream stream, int kept) {
        this.kept = kept;
        reader = Daemons.of(() -> read(stream));
        reader.start();
    }

    private void read(InputStream stream) {
        byte[] chunk = new byte[kept];
        try (stream) {
            for (int count = stream.read(chunk); count > 0; count = stream.read(chunk)) {
                byte[] before = last;
                int old = Math.min(before.length, kept - count);
                byte[] joined = Arrays.copyOfRange(before, before.length - old, before.length + count);
                System.arraycopy(chunk, 0, joined, old, count);
                last = joined;
                total.addAndGet(count);
            }
        } catch (IOException closed) {
            // What came before is all that there is.
        }
    }

    long bytesSoFar() {
        return total.get();
    }

    /** Waits for the end of the stream, and returns what was kept. */
    String text() throws InterruptedException {
        reader.join(PATIENCE_MILLIS);
        return new String(last, UTF_8);
    }
}
