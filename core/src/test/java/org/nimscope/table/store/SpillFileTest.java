package org.nimscope.table.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nimscope.table.Cause;
import org.nimscope.table.Setback;
import org.nimscope.table.Spill;

class SpillFileTest {
    private static final int PAGE_BYTES = Spill.PAGE_WORDS * Long.BYTES;

    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();
    private final long[] read = new long[Spill.PAGE_WORDS];
    private Spill spill;

    @BeforeEach
    void open() {
        spill = new SpillFile(folder, warnings::add);
    }

    @AfterEach
    void close() {
        spill.close();
    }

    private static long[] page(int seed) {
        return new SplittableRandom(seed).longs(Spill.PAGE_WORDS).toArray();
    }

    private void assertRefused(long ticket) {
        assertThatThrownBy(() -> spill.read(ticket, read))
                .isInstanceOfSatisfying(
                        Setback.class, setback -> assertThat(setback.reason()).isEqualTo(Cause.DISK));
        assertThat(warnings).last().asString().contains(folder.toString(), "came back changed", "disk");
    }

    @Test
    void oneWrongBitAnywhereInAPageIsNoticed() {
        long ticket = spill.write(page(1));
        // A step that is odd reaches every bit of a byte, and this one ends on the last byte.
        for (int at = 0; at < PAGE_BYTES; at += at == 0 ? 1 : 45) {
            int wrong = at;
            Consumer<byte[]> flip = bytes -> bytes[wrong] = (byte) (bytes[wrong] ^ 1 << wrong % 8);
            Spills.alter(spill, ticket, flip);
            assertRefused(ticket);
            Spills.alter(spill, ticket, flip);
        }
        spill.read(ticket, read);
        assertThat(read).isEqualTo(page(1));
    }

    @Test
    void aWriteThatTheDiskLostLeavesASoundPageThatIsNotBelieved() {
        byte[] older = new byte[PAGE_BYTES];
        long first = spill.write(page(1));
        Spills.alter(spill, first, bytes -> System.arraycopy(bytes, 0, older, 0, PAGE_BYTES));
        spill.free(first);
        long second = spill.write(page(2));
        Spills.alter(spill, second, bytes -> System.arraycopy(older, 0, bytes, 0, PAGE_BYTES));
        assertRefused(second);
    }
}
