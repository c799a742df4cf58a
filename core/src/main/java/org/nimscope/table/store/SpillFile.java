package org.nimscope.table.store;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nimscope.table.Cause;
import org.nimscope.table.Setback;
import org.nimscope.table.Spill;

/**
 * Equal slots in a temporary file. It is no channel, which an interrupt would close with the table still in it.
 *
 * <p>A ticket is a slot's number above the page's CRC-32C. So the checksum stays in memory, and a slot that comes back
 * with an older page, or with another slot's, fails it too.
 */
final class SpillFile implements Spill {
    private static final int SLOT_BYTES = PAGE_WORDS * Long.BYTES;

    private final Path folder;
    private final Consumer<String> warnings;
    private final ArrayDeque<Long> freeSlots = new ArrayDeque<>();
    private final ByteBuffer buffer = ByteBuffer.allocate(SLOT_BYTES);

    @Nullable
    RandomAccessFile file;

    private @Nullable File name;
    private long slots;

    SpillFile(Path folder, Consumer<String> warnings) {
        this.folder = folder;
        this.warnings = warnings;
    }

    @Override
    public synchronized long write(long[] words) {
        long slot = freeSlots.isEmpty() ? slots++ : freeSlots.removeLast();
        buffer.asLongBuffer().put(Arrays.copyOf(words, PAGE_WORDS));
        try {
            at(slot).write(buffer.array());
        } catch (IOException full) {
            throw giveUp("cannot be written; is the disk full?");
        }
        return slot << Integer.SIZE | Integer.toUnsignedLong(TableHeader.checksum(buffer));
    }

    @Override
    public synchronized void read(long ticket, long[] words) {
        try {
            at(ticket >>> Integer.SIZE).readFully(buffer.array());
        } catch (IOException unreadable) {
            throw giveUp("cannot be read back");
        }
        if (TableHeader.checksum(buffer) != (int) ticket) {
            throw giveUp("came back changed, so that disk cannot be trusted");
        }
        buffer.asLongBuffer().get(words, 0, PAGE_WORDS);
    }

    @Override
    public synchronized void free(long ticket) {
        freeSlots.addLast(ticket >>> Integer.SIZE);
    }

    @Override
    public synchronized void close() {
        try {
            if (file != null && name != null) {
                file.close();
                Files.deleteIfExists(name.toPath());
            }
        } catch (IOException failure) {
            warnings.accept("cannot close a temporary file in " + folder);
        }
    }

    private RandomAccessFile at(long slot) throws IOException {
        if (file == null) {
            warnings.accept("this table outgrows the memory, so the rest goes to a temporary file in " + folder
                    + ", at one bit a board");
            Files.createDirectories(folder);
            name = Files.createTempFile(folder, ".spill", null).toFile();
            file = new RandomAccessFile(name, "rw");
            // Without a name, the file is freed however the program ends. Windows keeps an open file's name.
            if (!name.delete()) {
                name.deleteOnExit();
            }
        }
        file.seek(slot * SLOT_BYTES);
        return file;
    }

    private Setback giveUp(String fault) {
        warnings.accept("the temporary file in " + folder + " " + fault);
        return new Setback(Cause.DISK);
    }
}
