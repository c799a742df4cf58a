package org.nimscope.table.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import org.nimscope.table.Spill;

/** Changes the bytes of a real spill file behind its back, as a failing disk would. The file has no name to open. */
public final class Spills {
    private Spills() {}

    public static void alter(Spill spill, long ticket, Consumer<byte[]> change) {
        SpillFile real = (SpillFile) spill;
        byte[] page = new byte[Spill.PAGE_WORDS * Long.BYTES];
        long start = (ticket >>> Integer.SIZE) * page.length;
        try {
            real.file.seek(start);
            real.file.readFully(page);
            change.accept(page);
            real.file.seek(start);
            real.file.write(page);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
