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

/** Equal slots in a temporary file. It is no channel, which an interrupt would close with the table still in it. */
final class SpillFile implements Spill {
    private static final int SLOT_BYTES = PAGE_WORDS * Long.BYTES;

    private final Path folder;
    private final Consumer<String> warnings;
    private final ArrayDeque<Long> freeSlots = new ArrayDeque<>();
    private final ByteBuffer buffer = ByteBuffer.allocate(SLOT_BYTES);
    private @Nullable RandomAccessFile file;
    private @Nullable File name;
    private long slots;

    SpillFile(Path folder, Consumer<String> warnings) {
        this.folder = folder;
        this.warnings = warnings;
    }

    @Override
    public synchronized long write(long[] words) {
        long slot = freeSlots.isEmpty() ? slots++ : freeSlots.removeLast();
        buffer.clear().asLongBuffer().put(Arrays.copyOf(words, PAGE_WORDS));
        try {
            at(slot).write(buffer.array());
        } catch (IOException full) {
            throw giveUp();
        }
        return slot;
    }

    @Override
    public synchronized void read(long slot, long[] words) {
        try {
            at(slot).readFully(buffer.array());
        } catch (IOException unreadable) {
            throw giveUp();
        }
        buffer.clear().asLongBuffer().get(words, 0, PAGE_WORDS);
    }

    @Override
    public synchronized void free(long slot) {
        freeSlots.addLast(slot);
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
            // With its name gone, the system frees the file however the program ends. Windows keeps an open file's
            // name.
            if (!name.delete()) {
                name.deleteOnExit();
            }
        }
        file.seek(slot * SLOT_BYTES);
        return file;
    }

    private Setback giveUp() {
        warnings.accept("the temporary file in " + folder + " has failed; is the disk full?");
        return new Setback(Cause.DISK);
    }
}
