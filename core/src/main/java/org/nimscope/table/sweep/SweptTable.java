package org.nimscope.table.sweep;

import java.util.Arrays;
import java.util.function.Consumer;
import org.nimscope.rules.Rules;
import org.nimscope.table.Bits;
import org.nimscope.table.GrowingVerdicts;
import org.nimscope.table.Resources;
import org.nimscope.table.Shape;

/** A table that a sweep fills. It is cut into <em>parts</em>, runs of ranks that one stage fills in order. */
public abstract class SweptTable extends GrowingVerdicts {
    /** A {@link LostRanks}, its array of pages and the headers of a first page. */
    private static final long PART_OVERHEAD = 120;

    /** The rank at which each part starts, and then the number of boards. */
    private final long[] partStarts;

    private final LostRanks[] parts;

    protected SweptTable(Rules rules, Shape shape, Resources resources, long[] partStarts) {
        super(rules, shape, resources);
        resources.memory().require((long) emptyBytes(shape, partStarts.length - 1));
        this.partStarts = partStarts;
        PageSupply supply = new PageSupply(resources.memory(), resources.spill());
        parts = new LostRanks[partStarts.length - 1];
        Arrays.setAll(parts, part -> new LostRanks(supply, partStarts[part + 1] - partStarts[part]));
    }

    /** Returns the memory that a table of so many parts takes besides its pages. */
    public static double emptyBytes(Shape shape, long parts) {
        return shape.bytes() + PART_OVERHEAD * (double) parts + (double) shape.boards() / Page.BOARDS * Long.BYTES;
    }

    @Override
    public final void save(WordSink sink) {
        long[] bits = Bits.allocate(Page.BOARDS);
        for (int part = 0; part < parts.length; part++) {
            LostRanks lost = parts[part];
            long size = lost.isClosed() ? partStarts[part + 1] - partStarts[part] : 0;
            for (long from = lost.next(0, size); from < size; from = lost.next(from + Page.BOARDS, size)) {
                Arrays.fill(bits, 0);
                lost.orInto(bits, 0, from, Math.min(size, from + Page.BOARDS));
                for (int word = 0; word < bits.length; word++) {
                    if (bits[word] != 0) {
                        sink.accept(partStarts[part] + from + (long) word * Long.SIZE, bits[word]);
                    }
                }
            }
        }
    }

    @Override
    protected void restoreBoards(int stages, Consumer<WordSink> saved) {
        long[] word = Bits.allocate(Long.SIZE);
        int[] inHand = {0};
        saved.accept((first, bits) -> {
            word[0] = bits;
            // A word may reach from one part into the next.
            for (long at = first, end = first + Bits.highest(bits) + 1; at < end; at = partStarts[inHand[0] + 1]) {
                if (at < partStarts[inHand[0]] || at >= partStarts[inHand[0] + 1]) {
                    parts[inHand[0]].close();
                    inHand[0] = partOf(at);
                }
                long length = Math.min(end, partStarts[inHand[0] + 1]) - at;
                parts[inHand[0]].addRun(at - partStarts[inHand[0]], word, at - first, length);
            }
        });
        parts[inHand[0]].close();
    }

    /** The parts of unfinished stages count as empty, so that no answer depends on how far another thread has got. */
    @Override
    public final long nextLost(int top, long from, long to) {
        long start = shape().sliceStart(top);
        for (int part = partOf(start + from); from < to; from = partStarts[++part] - start) {
            long offset = partStarts[part] - start;
            long end = Math.min(to, partStarts[part + 1] - start);
            long found = parts[part].isClosed() ? offset + parts[part].next(from - offset, end - offset) : end;
            if (found < end) {
                return found;
            }
        }
        return to;
    }

    /** Ors so many boards of one part, from some rank on, into a target. It may be of a stage that is not finished. */
    public final void orInto(long[] target, long at, long rank, long boards) {
        int part = partOf(rank);
        parts[part].orInto(target, at, rank - partStarts[part], rank - partStarts[part] + boards);
    }

    public final LostRanks part(int part) {
        return parts[part];
    }

    private int partOf(long rank) {
        int found = Arrays.binarySearch(partStarts, 0, parts.length, rank);
        return found >= 0 ? found : -found - 2;
    }
}
