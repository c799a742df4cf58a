package org.nimscope.table.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.PrimitiveIterator;
import org.nimscope.table.VerdictTable;

/**
 * Version 2 of the table file, whose size follows the lost boards.
 *
 * <pre>
 * index:  for each page  firstRank:8  bytes:4  CRC-32C:4
 * pages:  4,096 lost boards each, or fewer in the last. For each but the first, its rank less the one before,
 *         as {@link Gaps} writes it
 * </pre>
 */
final class GapFile extends TableFile {
    static final int VERSION = 2;
    private static final int PAGE_BOARDS = 1 << 12;
    private static final int INDEX_ENTRY = 16;
    /** Nine bytes of seven bits hold any rank. */
    private static final int LONGEST_PAGE = 9 * PAGE_BOARDS;
    /** A gap takes a byte or a little more, so with one board in 16 lost the file is half the size of version 1. */
    private static final int LEAST_MEAN_GAP = 16;

    private final long[] firstRanks;

    GapFile(Path path, TableHeader header) {
        super(path, header, header.index().capacity() / INDEX_ENTRY);
        firstRanks = new long[checksums.length];
        for (int page = 0; page < firstRanks.length; page++) {
            firstRanks[page] = header.index().getLong();
            int bytes = header.index().getInt();
            checksums[page] = header.index().getInt();
            long before = page == 0 ? -1 : firstRanks[page - 1];
            TableHeader.require(
                    path, bytes >= 0 && bytes <= LONGEST_PAGE && firstRanks[page] > before, "its header is altered");
            offsets[page + 1] = offsets[page] + bytes;
        }
    }

    static boolean suits(double boards, double lost) {
        return lost * LEAST_MEAN_GAP <= boards;
    }

    static double bytes(double boards, double lost) {
        return lost * Math.ceil(Math.log(boards / Math.max(1, lost)) / Math.log(Gaps.MORE));
    }

    static long indexBytes(long lost) {
        return (lost + PAGE_BOARDS - 1) / PAGE_BOARDS * INDEX_ENTRY;
    }

    static void writePages(VerdictTable table, ByteBuffer index, FileChannel file) throws IOException {
        ByteBuffer page = TableHeader.buffer(LONGEST_PAGE);
        for (PrimitiveIterator.OfLong ranks = table.lostRanks().iterator(); ranks.hasNext(); ) {
            long rank = ranks.nextLong();
            index.putLong(rank);
            page.clear();
            for (int count = 1; count < PAGE_BOARDS && ranks.hasNext(); count++) {
                long gap = ranks.nextLong() - rank;
                rank += gap;
                Gaps.put(page, gap);
            }
            index.putInt(page.flip().remaining()).putInt(TableHeader.checksum(page));
            writeFully(file, page);
        }
    }

    @Override
    long lostIn(int page, ByteBuffer checked) {
        return Math.min(PAGE_BOARDS, lost() - (long) page * PAGE_BOARDS);
    }

    @Override
    long[] decode(int page, ByteBuffer checked) {
        long[] ranks = new long[(int) lostIn(page, checked)];
        ranks[0] = firstRanks[page];
        for (int i = 1; i < ranks.length; i++) {
            long gap = Gaps.get(checked);
            TableHeader.require(path, gap > 0 && gap < shape().boards() - ranks[i - 1], "a page is altered");
            ranks[i] = ranks[i - 1] + gap;
        }
        return ranks;
    }

    @Override
    long nextRank(long from, long to) {
        int next = firstAtLeast(firstRanks, from);
        if (next > 0) {
            long[] ranks = page(next - 1);
            int index = firstAtLeast(ranks, from);
            if (index < ranks.length) {
                return Math.min(to, ranks[index]);
            }
        }
        return next < firstRanks.length ? Math.min(to, firstRanks[next]) : to;
    }

    private static int firstAtLeast(long[] rising, long value) {
        int index = Arrays.binarySearch(rising, value);
        return index < 0 ? -index - 1 : index;
    }
}
