package org.nimscope.table;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32C;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;

/**
 * A table in a file, memory-mapped. All numbers are little-endian; docs/formats.md has the same layout.
 *
 * <pre>
 * "NIMTABLE"  version:4  heaps:4  maxTake:8  maxHeaps:4  misere:4  boards:8  lost:8
 * limits:     8 for each heap, smallest first
 * checksums:  a CRC-32C for each 64 KiB page of the bits, then one of everything before it
 * bits:       bit r is set when the board of rank r is lost; padded to whole 8-byte words
 * </pre>
 *
 * <p>No bit is believed before its page's checksum has been checked. A small file is checked whole on
 * opening, a large one page by page as it is read.
 */
public final class TableFile extends Table {
    private static final byte[] MAGIC = "NIMTABLE".getBytes(US_ASCII);
    private static final int VERSION = 1;
    private static final int FIXED_HEADER = 48;
    private static final int PAGE_SHIFT = 16;
    private static final int PAGE = 1 << PAGE_SHIFT;
    private static final int MAPPING_SHIFT = 30;
    private static final long CHECKED_WHOLE = 128L << 20;

    private final Path path;
    private final long lost;
    private final long[] sliceStarts;
    private final ByteBuffer checksums;
    private final ByteBuffer[] mappings;

    /** Threads may race on this; the worst that happens is a page checked twice. */
    private final boolean[] checked;

    private TableFile(Path path, Rules rules, Shape shape, long lost, ByteBuffer checksums, ByteBuffer[] mappings) {
        super(rules, shape);
        this.path = path;
        this.lost = lost;
        this.checksums = checksums;
        this.mappings = mappings;
        sliceStarts = shape.starts(shape.levels());
        checked = new boolean[pages(shape.boards())];
    }

    /** A file that is not, or is no longer, the table that was written. */
    public static final class Damaged extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final transient Path path;

        Damaged(Path path, String cause) {
            super(cause);
            this.path = path;
        }

        public Path path() {
            return path;
        }
    }

    /** Returns the length of the file for a shape. */
    public static long bytes(Shape shape) {
        return headerBytes(shape.limits().length, shape.boards()) + dataBytes(shape.boards());
    }

    private static long headerBytes(long heaps, long boards) {
        return FIXED_HEADER + heaps * Long.BYTES + (pages(boards) + 1L) * Integer.BYTES;
    }

    private static long dataBytes(long boards) {
        return (boards + 63) / 64 * Long.BYTES;
    }

    private static int pages(long boards) {
        return (int) Math.min(Integer.MAX_VALUE, (dataBytes(boards) + PAGE - 1) >>> PAGE_SHIFT);
    }

    static void write(SweptTable table, FileChannel file) throws IOException {
        Shape shape = table.shape();
        if (table.decided() != shape.boards()) {
            throw new IllegalStateException("only a finished table can be written");
        }
        long[] limits = shape.limits();
        ByteBuffer header = buffer((int) headerBytes(limits.length, shape.boards()));
        header.put(MAGIC).putInt(VERSION).putInt(limits.length);
        header.putLong(table.rules().hasCap() ? table.rules().maxTake() : 0);
        header.putInt(table.rules().maxHeaps()).putInt(table.rules().misere() ? 1 : 0);
        header.putLong(shape.boards()).putLong(table.lost());
        Arrays.stream(limits).forEach(header::putLong);

        file.position(header.capacity());
        long[] words = Bits.allocate(8L * PAGE);
        ByteBuffer page = buffer(PAGE);
        long filled = 0;
        for (int top = 0; top <= shape.topLimit(); top++) {
            for (long done = 0, size = shape.sliceSize(top); done < size; ) {
                long run = Math.min(size - done, 8L * PAGE - filled);
                Bits.or(words, filled, table.slice(top), done, run);
                done += run;
                filled += run;
                if (filled == 8L * PAGE || (done == size && top == shape.topLimit())) {
                    page.clear().asLongBuffer().put(words, 0, Bits.words(filled));
                    header.putInt(checksum(page.limit(Bits.words(filled) * Long.BYTES)));
                    writeFully(file, page);
                    Arrays.fill(words, 0);
                    filled = 0;
                }
            }
        }
        header.putInt(checksum(header.slice(0, header.position())));
        writeFully(file.position(0), header.flip());
    }

    private static void writeFully(FileChannel file, ByteBuffer bytes) throws IOException {
        while (bytes.hasRemaining()) {
            file.write(bytes);
        }
    }

    /**
     * Opens a table.
     *
     * @throws Damaged here or from any later read, if the file was cut or altered
     */
    public static TableFile open(Path path) throws IOException {
        try (FileChannel file = FileChannel.open(path)) {
            require(path, file.size() >= FIXED_HEADER, "it is cut short");
            ByteBuffer fixed = map(file, 0, FIXED_HEADER);
            require(path, fixed.slice(0, MAGIC.length).equals(ByteBuffer.wrap(MAGIC)), "it is not a table file");
            require(
                    path,
                    fixed.getInt(8) == VERSION,
                    "it has version " + fixed.getInt(8) + ", and this nimscope reads " + VERSION);
            int heaps = fixed.getInt(12);
            long boards = fixed.getLong(32);
            require(path, heaps >= 0 && boards > 0 && boards < Long.MAX_VALUE / 2, "its header is altered");
            long headerBytes = headerBytes(heaps, boards);
            require(
                    path,
                    headerBytes <= Integer.MAX_VALUE && file.size() == headerBytes + dataBytes(boards),
                    "it is cut short or altered");
            ByteBuffer header = map(file, 0, headerBytes);
            int end = (int) headerBytes - Integer.BYTES;
            require(path, checksum(header.slice(0, end)) == header.getInt(end), "its header fails its checksum");

            long[] limits = new long[heaps];
            header.position(FIXED_HEADER).asLongBuffer().get(limits);
            Rules rules = new Rules(
                    fixed.getLong(16) == 0 ? Rules.NO_CAP : fixed.getLong(16), fixed.getInt(24), fixed.getInt(28) != 0);
            Shape shape = Shape.under(
                            heaps == 0 ? limits : Board.of(limits).heaps(),
                            Runtime.getRuntime().maxMemory() / 4)
                    .filter(found -> found.boards() == boards)
                    .orElseThrow(() -> new Damaged(path, "its limits do not fit its boards"));
            ByteBuffer[] mappings = new ByteBuffer[(int) ((dataBytes(boards) - 1) >>> MAPPING_SHIFT) + 1];
            for (int i = 0; i < mappings.length; i++) {
                long offset = (long) i << MAPPING_SHIFT;
                mappings[i] =
                        map(file, headerBytes + offset, Math.min(1L << MAPPING_SHIFT, dataBytes(boards) - offset));
            }
            ByteBuffer checksums =
                    header.position(FIXED_HEADER + heaps * Long.BYTES).slice().order(ByteOrder.LITTLE_ENDIAN);
            TableFile table = new TableFile(path, rules, shape, fixed.getLong(40), checksums, mappings);
            if (file.size() <= CHECKED_WHOLE) {
                table.checkWhole();
            }
            return table;
        } catch (BadInputException impossibleRules) {
            throw new Damaged(path, "its header is altered");
        }
    }

    public Path path() {
        return path;
    }

    /** Checks every page now. */
    public void checkWhole() {
        for (int page = 0; page < checked.length; page++) {
            checkPage(page);
        }
    }

    @Override
    public long lost() {
        return lost;
    }

    @Override
    int slices() {
        return shape().topLimit() + 1;
    }

    @Override
    long nextLost(int top, long from, long to) {
        if (from >= to) {
            return to;
        }
        long base = sliceStarts[top];
        long index = (base + from) >>> 6;
        long last = (base + to - 1) >>> 6;
        long found = word(index) & -1L << (base + from);
        while (found == 0 && index < last) {
            found = word(++index);
        }
        return Math.min(to, (index << 6) + Long.numberOfTrailingZeros(found) - base);
    }

    private long word(long index) {
        long at = index * Long.BYTES;
        checkPage((int) (at >>> PAGE_SHIFT));
        return mappings[(int) (at >>> MAPPING_SHIFT)].getLong(offsetInMapping(at));
    }

    private void checkPage(int page) {
        if (checked[page]) {
            return;
        }
        long at = (long) page << PAGE_SHIFT;
        ByteBuffer mapping = mappings[(int) (at >>> MAPPING_SHIFT)];
        ByteBuffer bytes = mapping.slice(offsetInMapping(at), Math.min(PAGE, mapping.capacity() - offsetInMapping(at)));
        require(path, checksum(bytes) == checksums.getInt(page * Integer.BYTES), "its bits fail their checksum");
        checked[page] = true;
    }

    private static int offsetInMapping(long at) {
        return (int) (at & ((1 << MAPPING_SHIFT) - 1));
    }

    private static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static ByteBuffer map(FileChannel file, long offset, long length) throws IOException {
        return file.map(FileChannel.MapMode.READ_ONLY, offset, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static int checksum(ByteBuffer bytes) {
        CRC32C crc = new CRC32C();
        crc.update(bytes.duplicate());
        return (int) crc.getValue();
    }

    private static void require(Path path, boolean holds, String otherwise) {
        if (!holds) {
            throw new Damaged(path, otherwise);
        }
    }
}
