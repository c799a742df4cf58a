package org.nimscope.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import org.nimscope.api.SequenceView;
import org.nimscope.json.JsonObject;
import org.nimscope.router.SequenceJson;
import org.nimscope.solver.Sequence;

/** A sequence's values for programs. There may be a billion, so each goes straight to the output as digits. */
public final class SequenceWriter {
    /** Room for a number of up to 19 digits, and the sign after it. */
    private static final int LONGEST_ENTRY = 20;

    private final OutputStream out;
    private final byte[] buffer = new byte[1 << 16];
    private int filled;

    public SequenceWriter(OutputStream out) {
        this.out = out;
    }

    public void json(SequenceView view, boolean withValues) throws IOException {
        String others = SequenceJson.withoutValues(view).toString();
        if (!withValues) {
            write(others + "\n");
            return;
        }
        write(others.substring(0, others.length() - 1) + ",\"values\":[");
        Sequence sequence = view.sequence();
        for (long heap = 0; heap < sequence.size(); heap++) {
            add(sequence.valueOf(heap), heap < view.lastHeap() ? ',' : ']');
        }
        write("}\n");
    }

    public void csv(Sequence sequence) throws IOException {
        write("heap,value\n");
        lines(sequence, ',');
    }

    /** The form of the OEIS: an index and its term on each line. */
    public void bFile(Sequence sequence) throws IOException {
        lines(sequence, ' ');
    }

    private void lines(Sequence sequence, char separator) throws IOException {
        for (long heap = 0; heap < sequence.size(); heap++) {
            add(heap, separator);
            add(sequence.valueOf(heap), '\n');
        }
        write("");
    }

    private void add(long number, char after) throws IOException {
        if (filled > buffer.length - LONGEST_ENTRY) {
            write("");
        }
        filled = JsonObject.writeDigits(number, buffer, filled);
        buffer[filled++] = (byte) after;
    }

    /** Writes the numbers so far, and then some text. */
    private void write(String text) throws IOException {
        out.write(buffer, 0, filled);
        filled = 0;
        out.write(text.getBytes(UTF_8));
    }
}
