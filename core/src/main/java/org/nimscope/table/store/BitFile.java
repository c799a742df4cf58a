package org.nimscope.table.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import org.nimscope.table.Bits;
import org.nimscope.table.VerdictTable;

/**
 * Version 1 of the table file, for tables with many lost boards.
 *
 * <pre>
 * index:  a CRC-32C for each page
 * pages:  64 KiB each; bit r is set when the board of rank r is lost; the last is padded to whole 8-byte words
 * </pre>
 */
final class BitFile extends TableFile {
    static final int VERSION = 1;
    private static final int PAGE_BYTES = 1 << 16;
    private static final int PAGE_BOARDS = PAGE_BYTES * Byte.SIZE;

    BitFile(Path path, TableHeader header) {
        super(path, header, header.index().capacity() / Integer.BYTES);
        header.index().asIntBuffer().get(checksums);
        long end = (shape().boards() + Long.SIZE - 1) / Long.SIZE * Long.BYTES;
        Arrays.setAll(offsets, page -> Math.min((long) page * PAGE_BYTES, end));
    }

    static long indexBytes(long boards) {
        return (boards + PAGE_BOARDS - 1) / PAGE_BOARDS * Integer.BYTES;
    }

    static void writePages(VerdictTable table, ByteBuffer index, FileChannel file) throws IOException {
        long boards = table.shape().boards();
        long[] words = new long[PAGE_BYTES / Long.BYTES];
        ByteBuffer page = TableHeader.buffer(PAGE_BYTES);
        for (long start = 0; start < boards; start += PAGE_BOARDS) {
            long end = Math.min(boards, start + PAGE_BOARDS);
            Arrays.fill(words, 0);
            for (long rank = table.nextLost(start, end); rank < end; rank = table.nextLost(rank + 1, end)) {
                words[(int) (rank - start) / Long.SIZE] |= 1L << rank;
            }
            page.clear().asLongBuffer().put(words);
            index.putInt(TableHeader.checksum(page.limit(Bits.words(end - start) * Long.BYTES)));
            writeFully(file, page);
        }
    }

    @Override
    long[] decode(int page, ByteBuffer checked) {
        long[] words = new long[checked.remaining() / Long.BYTES];
        checked.asLongBuffer().get(words);
        return words;
    }

    @Override
    long lostIn(int page, ByteBuffer checked) {
        long lost = 0;
        while (checked.hasRemaining()) {
            lost += Long.bitCount(checked.getLong());
        }
        return lost;
    }

    @Override
    long nextRank(long from, long to) {
        for (long start = from - from % PAGE_BOARDS; start < to; start += PAGE_BOARDS) {
            long end = Math.min(to - start, PAGE_BOARDS);
            long found = Bits.nextSet(page((int) (start / PAGE_BOARDS)), Math.max(0, from - start), end);
            if (found < end) {
                return start + found;
            }
        }
        return to;
    }
}
