package org.nimscope.table.store;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32C;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.table.Shape;
import org.nimscope.table.TableStore.Damaged;
import org.nimscope.table.VerdictTable;

/**
 * The start of a table file of either version. All numbers are little-endian; docs/formats.md has the same layout.
 *
 * <pre>
 * "NIMTABLE"  version:4  heaps:4  maxTake:8  maxHeaps:4  misere:4  boards:8  lost:8
 * limits:     8 for each heap, smallest first
 * index:      something for each page, its checksum included; see {@link BitFile} and {@link GapFile}
 * checksum:   a CRC-32C of everything before it
 * </pre>
 *
 * @param length where the pages begin
 */
record TableHeader(int version, Rules rules, Shape shape, long lost, ByteBuffer index, int length) {
    private static final byte[] MAGIC = "NIMTABLE".getBytes(US_ASCII);
    private static final int FIXED = 48;

    /** Returns the length of a header. */
    static long length(int version, long heaps, long boards, long lost) {
        long index = version == BitFile.VERSION ? BitFile.indexBytes(boards) : GapFile.indexBytes(lost);
        return FIXED + heaps * Long.BYTES + index + Integer.BYTES;
    }

    /** Returns a table's header as far as the index, which the caller puts in before it calls {@link #end}. */
    static ByteBuffer begin(int version, VerdictTable table) {
        long[] limits = table.shape().limits();
        ByteBuffer header = buffer(
                Math.toIntExact(length(version, limits.length, table.shape().boards(), table.lost())));
        header.put(MAGIC).putInt(version).putInt(limits.length);
        header.putLong(table.rules().hasCap() ? table.rules().maxTake() : 0);
        header.putInt(table.rules().maxHeaps()).putInt(table.rules().misere() ? 1 : 0);
        header.putLong(table.shape().boards()).putLong(table.lost());
        Arrays.stream(limits).forEach(header::putLong);
        return header;
    }

    static ByteBuffer end(ByteBuffer header) {
        return header.putInt(checksum(header.slice(0, header.position()))).flip();
    }

    /** Reads a header in one piece, and believes none of it but its length before its checksum is checked. */
    static TableHeader read(Path path, RandomAccessFile file) throws IOException {
        require(path, file.length() >= FIXED, "it is cut short");
        ByteBuffer fixed = bytesAt(file, 0, FIXED);
        require(path, fixed.slice(0, MAGIC.length).equals(ByteBuffer.wrap(MAGIC)), "it is not a table file");
        int version = fixed.getInt(8);
        require(
                path,
                version == BitFile.VERSION || version == GapFile.VERSION,
                "it has version " + version + ", and this nimscope reads 1 and 2");
        int heaps = fixed.getInt(12);
        long boards = fixed.getLong(32);
        long lost = fixed.getLong(40);
        require(
                path,
                heaps >= 0 && lost >= 0 && lost <= boards && boards < Long.MAX_VALUE / 2,
                "its header is altered");
        long length = length(version, heaps, boards, lost);
        long memory = Runtime.getRuntime().maxMemory() / 4;
        require(path, length <= Math.min(file.length(), Integer.MAX_VALUE / 2), "it is cut short or altered");
        require(path, length <= memory, "its index does not fit in memory");
        ByteBuffer header = bytesAt(file, 0, (int) length);
        int end = (int) length - Integer.BYTES;
        require(
                path,
                checksum(header.slice(0, end)) == header.getInt(end)
                        && header.slice(0, FIXED).equals(fixed),
                "its header fails its checksum");
        long[] limits = new long[heaps];
        header.position(FIXED).asLongBuffer().get(limits);
        try {
            long maxTake = fixed.getLong(16);
            Rules rules = new Rules(maxTake == 0 ? Rules.NO_CAP : maxTake, fixed.getInt(24), fixed.getInt(28) != 0);
            Shape shape = Shape.under(heaps == 0 ? limits : Board.of(limits).heaps(), memory)
                    .filter(found -> found.boards() == boards)
                    .orElseThrow(() -> new Damaged(path.toString(), "its limits do not fit its boards"));
            int indexStart = FIXED + heaps * Long.BYTES;
            ByteBuffer index = header.slice(indexStart, end - indexStart).order(ByteOrder.LITTLE_ENDIAN);
            return new TableHeader(version, rules, shape, lost, index, (int) length);
        } catch (BadInputException impossibleRules) {
            throw new Damaged(path.toString(), "its header is altered");
        }
    }

    static ByteBuffer bytesAt(RandomAccessFile file, long offset, int length) throws IOException {
        byte[] bytes = new byte[length];
        file.seek(offset);
        file.readFully(bytes);
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    static int checksum(ByteBuffer bytes) {
        CRC32C crc = new CRC32C();
        crc.update(bytes.duplicate());
        return (int) crc.getValue();
    }

    static void require(Path path, boolean holds, String otherwise) {
        if (!holds) {
            throw new Damaged(path.toString(), otherwise);
        }
    }
}
