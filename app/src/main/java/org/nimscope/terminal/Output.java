package org.nimscope.terminal;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import org.nimscope.files.FileErrors;

/** Buffered standard output that stops the command when nobody is reading, where {@code System.out} would carry on. */
public final class Output extends OutputStream {
    private final OutputStream out;

    /** One thread prints, so this does without the lock that {@code BufferedOutputStream} takes for each write. */
    private final byte[] buffer = new byte[1 << 16];

    private int filled;

    Output(OutputStream out) {
        this.out = out;
    }

    @Override
    public void write(int b) {
        if (filled == buffer.length) {
            flush();
        }
        buffer[filled++] = (byte) b;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        for (int done = 0, part; done < length; done += part) {
            if (filled == buffer.length) {
                flush();
            }
            part = Math.min(length - done, buffer.length - filled);
            System.arraycopy(bytes, offset + done, buffer, filled, part);
            filled += part;
        }
    }

    @Override
    public void flush() {
        try {
            out.write(buffer, 0, filled);
            filled = 0;
            out.flush();
        } catch (IOException failure) {
            throw new Failed(failure);
        }
    }

    public static final class Failed extends RuntimeException {
        private static final long serialVersionUID = 1;

        Failed(IOException cause) {
            super(FileErrors.cause(cause), cause);
        }

        /** Java gives only the system's words, in the user's language. So we break a pipe of our own, and compare. */
        public boolean isClosedPipe() {
            try {
                Pipe pipe = Pipe.open();
                pipe.source().close();
                try (Pipe.SinkChannel sink = pipe.sink()) {
                    sink.write(ByteBuffer.allocate(1));
                }
            } catch (IOException broken) {
                if (FileErrors.cause(broken).equals(getMessage())) {
                    return true;
                }
            }
            // On Windows Java's own pipes are sockets, whose words differ.
            return Surroundings.isWindows() && String.valueOf(getMessage()).contains("pipe");
        }
    }
}
