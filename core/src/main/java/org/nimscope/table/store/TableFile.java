package org.nimscope.table.store;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Rules;
import org.nimscope.table.Shape;
import org.nimscope.table.TableStore.Damaged;
import org.nimscope.table.VerdictTable;

/**
 * A table in a file: a {@link TableHeader}, then pages.
 *
 * <p>Anybody may replace or cut the file while it is in use. So the header is kept in memory, and a page is believed
 * only as a copy that was checked against it after it was read. The file is not held open, which on Windows would
 * stop others from replacing it.
 */
public abstract class TableFile implements VerdictTable {
    /** A file up to this size is checked whole on opening, so that damage is reported at once. It takes about 30 ms. */
    private static final long CHECKED_WHOLE = 128L << 20;
    /** At most 16 MB. */
    private static final int CACHED_PAGES = 256;

    final Path path;
    final TableHeader header;
    /** Where each page starts, counting from the first, and then where they end. Each version fills it from its index. */
    final long[] offsets;
    /** By page, likewise. */
    final int[] checksums;
    /** By page number modulo the length. Threads may race on this; the worst that happens is a page read twice. */
    private final @Nullable CheckedPage[] cache = new CheckedPage[CACHED_PAGES];

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record CheckedPage(int number, long[] content) {}

    TableFile(Path path, TableHeader header, int pages) {
        this.path = path;
        this.header = header;
        offsets = new long[pages + 1];
        checksums = new int[pages];
    }

    abstract long[] decode(int page, ByteBuffer checked);

    /** Returns the first lost rank in {@code [from, to)}, which is not empty, or {@code to}. */
    abstract long nextRank(long from, long to);

    /**
     * Opens a table. One that is large is read to its end only if that is asked for.
     *
     * @throws Damaged here or from any later read, if the file was cut or altered
     */
    public static TableFile open(Path path, boolean checkWhole) throws IOException {
        TableFile table;
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r")) {
            TableHeader header = TableHeader.read(path, file);
            table = header.version() == BitFile.VERSION ? new BitFile(path, header) : new GapFile(path, header);
            TableHeader.require(path, file.length() == table.bytes(), "it is cut short or altered");
        }
        if (checkWhole || table.bytes() <= CHECKED_WHOLE) {
            table.checkWhole();
        }
        return table;
    }

    /** Writes a finished table in whichever version suits it. */
    static void write(VerdictTable table, FileChannel file) throws IOException {
        boolean sparse = GapFile.suits((double) table.shape().boards(), (double) table.lost());
        ByteBuffer header = TableHeader.begin(sparse ? GapFile.VERSION : BitFile.VERSION, table);
        file.position(header.capacity());
        if (sparse) {
            GapFile.writePages(table, header, file);
        } else {
            BitFile.writePages(table, header, file);
        }
        writeFully(file.position(0), TableHeader.end(header));
    }

    /** Returns about how long the file of a table is. */
    static double bytes(double boards, double lost) {
        return GapFile.suits(boards, lost) ? GapFile.bytes(boards, lost) : boards / Byte.SIZE;
    }

    static void writeFully(FileChannel file, ByteBuffer bytes) throws IOException {
        while (bytes.hasRemaining()) {
            file.write(bytes);
        }
    }

    public final Path path() {
        return path;
    }

    final long bytes() {
        return header.length() + offsets[checksums.length];
    }

    /** Returns how many lost boards a checked page holds. */
    abstract long lostIn(int page, ByteBuffer checked);

    @Override
    public final void checkWhole() {
        long counted = 0;
        for (int page = 0; page < checksums.length; page++) {
            counted += lostIn(page, readChecked(page));
        }
        TableHeader.require(path, counted == lost(), "its count does not fit its lost boards");
    }

    @Override
    public final Rules rules() {
        return header.rules();
    }

    @Override
    public final Shape shape() {
        return header.shape();
    }

    @Override
    public final long lost() {
        return header.lost();
    }

    @Override
    public final long nextLost(int top, long from, long to) {
        long start = shape().sliceStart(top);
        return from >= to ? to : nextRank(start + from, start + to) - start;
    }

    final long[] page(int number) {
        CheckedPage page = cache[number % CACHED_PAGES];
        if (page == null || page.number != number) {
            page = new CheckedPage(number, decode(number, readChecked(number)));
            cache[number % CACHED_PAGES] = page;
        }
        return page.content;
    }

    private ByteBuffer readChecked(int page) {
        // Not a channel, which an interrupt would close: cancelling a search must not look like damage.
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r")) {
            int length = (int) (offsets[page + 1] - offsets[page]);
            ByteBuffer bytes = TableHeader.bytesAt(file, header.length() + offsets[page], length);
            TableHeader.require(path, TableHeader.checksum(bytes) == checksums[page], "a page fails its checksum");
            return bytes;
        } catch (IOException gone) {
            throw new Damaged(path.toString(), "it was cut short or removed while in use");
        }
    }
}
